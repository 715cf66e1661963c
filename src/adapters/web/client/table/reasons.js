// Why a tapped card or spot cannot be used, and why a move was not made. These only explain:
// what is allowed comes from the view's `legal_actions`.

/** @import { Feed } from "../api/feed.js" */
/** @import { Action, View } from "#api" */
/** @import { Place } from "./board.js" */
import { isProblem, Problem } from "../api/http.js";
import { cardName, FAMILY_SIZE, GODS, parts } from "../game/cards.js";
import { isIllTempered } from "../game/options.js";
import { phrase } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { named } from "../ui/story.js";

const FILL_FIRST = "Fill your family’s open spots first.";

/** @param {View} view @param {string} card The picked one. @param {number} seat @param {number} index */
function whyNotInFamily({ you, seats, options }, card, seat, index) {
	const { family, out } = seats[seat];
	if (out) return "That player is out, so their family stays as it is.";
	const own = seat === you?.seat;
	const mayFill = own || parts(card).wild || isIllTempered(options);
	if (index > family.length && mayFill) return "Spots fill from the left.";
	if (own) return FILL_FIRST;
	if (index >= family.length) return "Only a wild can go in an opponent’s open spot.";
	if (!parts(card).wild) return "Only a wild can push out an opponent’s card.";
	return family.length < FAMILY_SIZE
		? "No card can be pushed out of a family with an open spot."
		: FILL_FIRST;
}

/** @param {View} view @param {number | null} picked @param {Place} place */
export function whyNot(view, picked, place) {
	const { you, seats, active_seat, slap_window, phase } = view;
	if (view.result) return "The game is over.";
	if (!you || seats[you.seat].out) return "You are only watching this game.";
	if (seats[you.seat].stand_in) return "Take your seat back first.";
	if (place === "wilds") return "Wilds are won by slapping a discard.";
	if (
		place === "hand" &&
		slap_window?.waiting_for.includes(you.seat) &&
		(slap_window.holds_until || you.seat !== active_seat)
	)
		return `Only a regular ${GODS[slap_window.god]} can slap this discard.`;
	if (you.seat !== active_seat) return "It is not your turn.";
	if (slap_window?.holds_until) return "You can draw once the others have slapped or passed.";
	if (phase === "draw")
		return place === "discard" ? "The discard pile is empty." : "Draw a card first.";
	if (place === "deck") return "You have drawn already.";
	if (picked === null || place === "hand") return "Pick a card from your hand first.";
	if (place === "discard") return "You can discard only once your family is full.";
	return whyNotInFamily(view, you.hand[picked], place.seat, place.index);
}

/** Whether the game had moved on before the move arrived. @param {unknown} error */
export const cameTooLate = (error) =>
	["stale_view", "no_slap_window", "game_not_playing"].some((code) => isProblem(error, code));

/** @param {Feed} feed @param {View} seen The view that offered the move. @param {Action} action @param {unknown} error */
export function whyRefused({ view, events, connected }, seen, action, error) {
	if (error instanceof Problem && error.passing && connected)
		return "Your move did not get through. Make it again.";
	if (!cameTooLate(error) || (action.type !== "slap" && action.type !== "pass"))
		return explain(error);
	const closer = events
		.slice(seen.seq)
		.find(({ type }) => type === "slapped" || type === "card_drawn");
	const what = action.card ? `Your slap with ${cardName(action.card)}` : "Your pass";
	if (!closer) return `${what} came too late.`;
	const who = closer.data.seat === view.you?.seat ? "you" : named(view.seats, closer.data.seat);
	return phrase`${what} came too late: ${who} ${closer.type === "slapped" ? "slapped" : "drew"} first.`;
}
