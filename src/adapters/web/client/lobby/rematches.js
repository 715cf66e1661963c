// Rematches that are on offer to the player.

/** @import { View } from "#api" */
import { askToBlock, people } from "../account/blocks.js";
import { decline, rematch, rematchOffers } from "../api/games.js";
import { isProblem } from "../api/http.js";
import { gameAddress, go } from "../ui/address.js";
import { errorLine, form, submit } from "../ui/controls.js";
import { div, h, panel, phrase, redraw, row } from "../ui/dom.js";
import { named } from "../ui/story.js";
import { reasonField } from "./challenges.js";

/** @param {View} offer */
export const offerWords = ({ seats }) => phrase`${named(seats, 0)} offers a rematch.`;

/**
 * Declines `offer` or accepts it, or with none, makes one.
 * @param {string} id The finished game. @param {View | null | false} offer @param {string | null} pressed
 * @param {() => Promise<void>} refresh Shows where the offer stands now.
 * @param {string} [reason] For declining.
 */
export async function answerRematch(id, offer, pressed, refresh, reason) {
	try {
		if (!pressed) return go(gameAddress((await rematch(id, offer)).id));
		await decline(offer ? offer.id : id, reason);
	} catch (error) {
		if (!isProblem(error, "game_not_open")) throw error;
		await refresh();
		return errorLine("That rematch is no longer on offer.");
	}
	await refresh();
}

/** A panel like those of `gameList`. It hides if it has nothing to say. */
export function rematchList() {
	const list = div("stack");
	/** @type {View[]} */
	let offers = [];
	const reason = reasonField();
	const element = panel("Rematches", form(answer, list, reason.element));

	/** @param {string | null} pressed */
	async function answer(pressed) {
		const [id, no] = `${pressed}`.split(" ");
		const offer = offers.find((other) => other.id === id);
		if (no === "block") return offer && block(offer);
		const failure = await answerRematch(
			`${offer?.rematch_of}`,
			offer ?? null,
			no,
			load,
			reason.get(),
		);
		element.hidden = false;
		return failure ?? (no && "Declined.");
	}

	/** @param {View} offer */
	async function block({ seats }) {
		const [host] = people(seats.slice(0, 1));
		if (!host || !(await askToBlock(host))) return;
		await load();
		element.hidden = false;
		return "Blocked. You can undo that in your profile.";
	}

	/** @param {View} offer */
	const item = (offer) =>
		row(
			h("p", { class: "grow words" }, offerWords(offer), h("small", {}, offer.title)),
			div(
				"actions",
				submit("Accept", { value: offer.id, class: "primary", "data-key": offer.id }),
				submit("Decline", { value: `${offer.id} no`, "data-key": `no${offer.id}` }),
				submit("Block", { value: `${offer.id} block`, "data-key": `block${offer.id}` }),
			),
		);

	async function load() {
		offers = await rematchOffers();
		redraw(list, offers.map(item));
		element.hidden = reason.element.hidden = offers.length === 0;
	}
	return { element, load };
}
