// Sentences for a record's events, which the server words only while they are in a game's log.

/** @import { GameEvent } from "#api" */
import { capital } from "../game/cards.js";
import { span } from "../game/time.js";
import { MADE_BY } from "../ui/story.js";

/** `tell` puts a name in place of each "Seat N". @param {GameEvent} event */
export function recordSentence({ type, data }) {
	const who = `Seat ${data.seat}`;
	const by = MADE_BY[data.by] ?? "";
	const giver = type === "time_given" && data.seat !== data.to_seat ? who : "The organiser";
	const gift = `${giver} gave Seat ${data.to_seat} ${span(1000 * data.secs)} more.`;
	const sentence = {
		turn_started: `Turn ${data.turn} went to ${who}.`,
		passed: `${who} passed on the slap${by}.`,
		orders_set: `${who} changed standing orders.`,
		turn_timed_out: `${who} ran out of time.`,
		clock_extended: `The clock gained ${span(data.ms)}, in which the server took no moves.`,
		seat_out: `${who} ${data.reason}.`,
		time_given: gift,
		time_granted: gift,
		stand_in_started: `${who} left the seat to a stand-in, the ${data.bot} bot${by}.`,
		stand_in_ended: `${who} took the seat back.`,
		seat_handed_over: `${who} took over the seat.`,
	}[type];
	return sentence ?? `${capital(type.replaceAll("_", " "))}.`;
}
