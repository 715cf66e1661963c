// What only the host can do with those who are seated: remove one, or deal to them all.

/** @import { Feed } from "../api/feed.js" */
import { removeSeat, start } from "../api/games.js";
import { seatName } from "../game/seats.js";
import { errorLine, form, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { redraw, row } from "../ui/dom.js";
import { named } from "../ui/story.js";

/** @param {Feed} feed */
export function hostControls(feed) {
	const buttons = row();
	/** @param {number} seat */
	const playerIn = (seat) => feed.view.seats.find((other) => other.seat === seat)?.player_id;

	/** @param {string | null} pressed */
	async function work(pressed) {
		const { id, seats } = feed.view;
		if (!pressed) return feed.accept(await start(id));
		const seat = Number(pressed);
		const player = playerIn(seat);
		const question = `Remove ${seatName(seats, seat)}?`;
		const then =
			"They cannot join this game again. Its invite link and watch link are replaced, so send the new ones to anybody who is still to come.";
		if (player && !(await confirmed(question, then, "Remove"))) return;
		if (player !== playerIn(seat)) return errorLine("They have left already.");
		feed.accept(await removeSeat(id, seat));
	}

	function update() {
		const { seats } = feed.view;
		redraw(
			buttons,
			seats.length > 1 &&
				submit(`Start now with ${seats.length} players`, { class: "primary", "data-key": "start" }),
			seats
				.slice(1)
				.map(({ seat }) =>
					submit(["Remove\u00a0", named(seats, seat)], { value: seat, "data-key": seat }),
				),
		);
		element.hidden = seats.length < 2;
	}
	const element = form(work, buttons);
	return { element, update };
}
