// How far a family is from winning.

/** @import { Card } from "#api" */
import { capital, COLOURS, GODS, parts } from "./cards.js";

/** The gods that `family` lacks in `colour`, and how many of them no wild stands for. @param {Card[]} family @param {string} colour */
function lacking(family, colour) {
	const gods = family
		.map(parts)
		.flatMap((card) => ([colour, "any"].includes(card.colour) ? card.god : []));
	const missing = Object.keys(GODS).filter((god) => !gods.includes(god));
	return { colour, missing, count: missing.length - gods.filter((god) => god === "any").length };
}

/** What the colour that is nearest to winning still needs, or null if nothing. @param {Card[]} family */
export function needs(family) {
	if (family.length === 0) return "Needs five gods in one colour";
	const ranked = COLOURS.map((colour) => lacking(family, colour)).sort((a, b) => a.count - b.count);
	const { colour, missing, count } = ranked[0];
	if (count === 0) return null;
	const names = missing.length === 5 ? "the gods" : missing.map((god) => GODS[god]).join(", ");
	const gods = count < missing.length ? `${count} of ${names}` : names;
	return family.every((card) => parts(card).colour === "any")
		? `Needs ${gods} in one colour`
		: `${capital(colour)} needs ${gods}`;
}
