// Events, told in sentences.

/** @import { Card, GameEvent, GameResult, Sitter, View } from "#api" */
/** @import { Leaf } from "./dom.js" */
import { cardName, parts } from "../game/cards.js";
import { seatName, sittersAt } from "../game/seats.js";
import { duration, span } from "../game/time.js";
import { h, person, phrase } from "./dom.js";

/** @type {Record<string, string>} */
export const REFUSALS = {
	slap_window_open: "others could still slap",
	discard_empty: "the pile was empty",
	discard_changed: "another card was on top",
	discard_is_wild: "it was wild",
	discard_locked: "it was locked",
};

/** @type {Record<string, string>} */
const MADE_BY = { orders: ", by standing orders", timeout: ", out of time" };

const UNTOLD = ["game_created", "player_joined", "player_left", "entropy_set", "turn_started"];

/** Whether the table's log shows an event. @param {GameEvent} event */
export const isTold = ({ type }) => !UNTOLD.includes(type);

/** A seat’s name, for a sentence. @param {Sitter[]} sitters @param {number | null} seat */
export const named = (sitters, seat) => person(seatName(sitters, seat));

export const unsignedNames = () =>
	h("p", { class: "warning" }, "The names are not signed: they may have been changed or swapped.");

/** @param {Card} card */
export function cardWord(card) {
	const { colour, wild } = parts(card);
	return h("span", { class: `card-word ${wild ? "wild" : colour}` }, cardName(card));
}

/** @param {GameResult} result @param {Sitter[]} sitters @param {number} [me] */
export function tellResult({ winner, reason }, sitters, me) {
	if (winner === null) return phrase`The last turn has been played: it is a draw.`;
	const how =
		reason === "family_complete" ? "with a complete family" : "as the last one at the table";
	return winner === me ? phrase`You win, ${how}!` : phrase`${named(sitters, winner)} wins, ${how}.`;
}

/** @param {GameEvent} event @param {Sitter[]} sitters @param {number} [me] The seat to call "you". @returns {Leaf[]} */
export function tell({ type, data }, sitters, me) {
	const mine = data.seat === me;
	const who =
		data.by === "bot" && !sitters[data.seat]?.bot
			? phrase`${mine ? "Your" : [named(sitters, data.seat), "’s"]} stand-in`
			: mine
				? "You"
				: named(sitters, data.seat);
	const card = data.card ? cardWord(data.card) : "a card";
	const by = MADE_BY[data.by];
	switch (type) {
		case "cards_dealt":
			return phrase`The cards were dealt.`;
		case "turn_started":
			return phrase`${who} began turn ${data.turn}.`;
		case "card_drawn":
			return data.from === "deck"
				? phrase`${who} drew ${card} from the deck${by}.`
				: phrase`${who} took ${card} from the discard pile${by}.`;
		case "card_played": {
			const own = mine ? "your" : "their";
			const other = data.to_seat === me ? "your" : phrase`${named(sitters, data.to_seat)}’s`;
			const whose = data.to_seat === data.seat ? own : other;
			if (!data.replaced) return phrase`${who} added ${card} to ${whose} family${by}.`;
			const lock = data.free_on_turn && ` That locked it until turn ${data.free_on_turn}.`;
			return phrase`${who} replaced ${cardWord(data.replaced)} with ${card} in ${whose} family.${lock}`;
		}
		case "card_discarded":
			return phrase`${who} discarded ${card}${by}.`;
		case "pickup_refused":
			return phrase`${who} asked for ${card} in vain: ${REFUSALS[data.code]}.`;
		case "deck_reshuffled":
			return phrase`The discard pile was shuffled into a new deck.`;
		case "slapped":
			return phrase`${who} slapped with ${card} and took ${data.wild ? cardWord(data.wild) : "a wild"}${by}!`;
		case "passed":
			return phrase`${who} passed${by}.`;
		case "orders_set":
			return phrase`${who} set standing orders.`;
		case "turn_timed_out":
			return phrase`${who} ran out of time.`;
		case "clock_extended":
			return phrase`The server was down, so the clock got ${duration(Math.ceil(data.ms / 1000))} more.`;
		case "seat_out":
			return phrase`${who} ${data.reason}.`;
		case "player_removed":
			return phrase`The host emptied a seat in the lobby.`;
		case "lobby_closed":
			return phrase`The game started with the ${data.seats.length} who were there.`;
		case "time_given":
			return phrase`${data.seat === data.to_seat ? "The organiser" : who} gave ${data.to_seat === me ? "you" : named(sitters, data.to_seat)} ${span(1000 * data.secs)} more.`;
		case "stand_in_started":
			return phrase`${who} left the seat to a stand-in, the ${data.bot} bot${by}.`;
		case "stand_in_ended":
			return phrase`${who} took the seat back.`;
		case "seat_handed_over":
			return phrase`${who} took over the seat.`;
		case "game_finished":
			return tellResult({ winner: data.winner, reason: data.reason }, sitters, me);
		default:
			return phrase`Something happened that this page cannot describe: ${type}.`;
	}
}

/** Tells an event at the present table, where seats may have changed hands since. @param {GameEvent} event @param {View} view @param {GameEvent[]} events */
export function recount(event, { seats, you }, events) {
	const then = sittersAt(seats, events, event.seq);
	return tell(event, then, you && then[you.seat] === seats[you.seat] ? you.seat : undefined);
}
