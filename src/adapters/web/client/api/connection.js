// The state of the connection to the server.

const SLOW_MS = 1200;

let [slowRequests, lost] = [0, false];

/** Fires `change` when `connectionState` may have. */
export const connectionEvents = new EventTarget();

const announce = () => connectionEvents.dispatchEvent(new Event("change"));

export const connectionState = () => (lost ? "lost" : slowRequests > 0 ? "slow" : "good");

/** @param {boolean} value */
export function setLost(value) {
	lost = value;
	announce();
}

/** Counts the connection as slow while `request` is overdue. @template T @param {Promise<T>} request */
export async function timed(request) {
	let slow = 0;
	const timer = setTimeout(() => {
		slowRequests += slow = 1;
		announce();
	}, SLOW_MS);
	try {
		return await request;
	} finally {
		clearTimeout(timer);
		slowRequests -= slow;
		announce();
	}
}
