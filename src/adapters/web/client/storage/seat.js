// The seat that a mailed link has opened in this tab. Its key is not kept beyond the tab, since the
// device may be somebody else's.

const KEY = "tikis.seat";

/** @typedef {{game: string, key: string}} Seat */

/** @type {Seat | null} */
let held = null;
try {
	held = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
} catch {
	// Where storage is forbidden, the seat lasts until a reload.
}

/** @param {Seat | null} seat */
export function holdSeat(seat) {
	held = seat;
	try {
		sessionStorage.setItem(KEY, JSON.stringify(seat));
	} catch {
		// As above.
	}
}

/** @param {string | undefined} game */
export const seatKey = (game) => (held?.game === game ? held?.key : undefined);
