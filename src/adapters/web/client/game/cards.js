// Cards and their names.

/** @import { Card } from "#api" */

export const COLOURS = ["blue", "green", "purple", "red", "yellow"];

/** @type {Record<string, string>} */
export const GODS = { kane: "Kāne", ku: "Kū", laka: "Laka", lono: "Lono", maui: "Māui" };

export const FAMILY_SIZE = 5;

/** @param {string} word */
export const capital = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {Card} card */
export function parts(card) {
	const [colour, god] = card.split("-");
	return { colour, god, wild: colour === "any" || god === "any" };
}

/** @param {Card} card */
export function cardName(card) {
	const { colour, god } = parts(card);
	if (card === "any-any") return "king of wilds";
	if (colour === "any") return `wild ${GODS[god]}`;
	return god === "any" ? `wild ${colour}` : `${colour} ${GODS[god]}`;
}

/** A card's name as standing orders read it. @param {Card} pattern */
export function patternName(pattern) {
	const { colour, god } = parts(pattern);
	if (pattern === "any-any") return "any card";
	if (colour === "any") return `any ${GODS[god]}`;
	return god === "any" ? `any ${colour} card` : cardName(pattern);
}

/** The 87 cards. @returns {Card[]} */
export function pack() {
	const copies = (/** @type {Card} */ card) => (card === "any-any" ? 2 : parts(card).wild ? 1 : 3);
	return [...COLOURS, "any"]
		.flatMap((colour) => [...Object.keys(GODS), "any"].map((god) => `${colour}-${god}`))
		.flatMap((card) => Array(copies(card)).fill(card));
}
