// The clocks as they stood at a past event.

/** @import { View } from "#api" */
import { span, timeLeft } from "../game/time.js";
import { phrase } from "../ui/dom.js";
import { named } from "../ui/story.js";

/** @param {string} deadline @param {string} at */
const msLeft = (deadline, at) => Math.max(0, Date.parse(deadline) - Date.parse(at));

/** The clock that was running, if any. @param {View} view @param {string} at The time of its event. */
export function runningClock({ slap_window, deadline, seats, active_seat }, at) {
	if (slap_window?.holds_until)
		return `The slap hold had ${span(msLeft(slap_window.holds_until, at))} to run.`;
	if (!deadline || active_seat === null) return null;
	const time = timeLeft(msLeft(deadline, at), seats[active_seat].reserve_ms);
	return phrase`${named(seats, active_seat)} had ${time}.`;
}

/** Each seat's reserve, or none if the game has no clock. @param {View} view @param {string} at */
export function reserves({ options, seats, deadline, active_seat }, at) {
	if (options.turn_secs === null) return [];
	return seats.map(({ seat, reserve_ms }) => {
		const left = deadline && seat === active_seat ? msLeft(deadline, at) : Infinity;
		return phrase`${named(seats, seat)} had ${span(Math.min(reserve_ms, left))} in reserve.`;
	});
}
