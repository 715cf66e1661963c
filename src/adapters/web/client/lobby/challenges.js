// Challenges: choosing whom to send them to, and listing those that have come.

/** @import { Sitter, View } from "#api" */
import { challenges, myGames } from "../api/games.js";
import { modeName } from "../game/options.js";
import { plainName } from "../game/seats.js";
import { duration } from "../game/time.js";
import { session } from "../storage/session.js";
import { gameAddress } from "../ui/address.js";
import { choice } from "../ui/controls.js";
import { h, panel, person, phrase, redraw } from "../ui/dom.js";
import { named } from "../ui/story.js";

const MAX_OPPONENTS = 8;

/** @param {View} lobby */
export const isChallenged = ({ challenged }) =>
	challenged?.awaiting.some(({ player_id }) => player_id === session()?.id);

/** Check boxes for the latest opponents. @param {string | null} linked A player whom the address names. @param {() => void} onchange */
export async function opponentPicker(linked, onchange) {
	const games = session() ? (await myGames({ sort: "updated" })).games : [];
	/** @type {Map<string, Sitter>} */
	const known = new Map();
	for (const sitter of games.flatMap((game) => (game.turn || game.result ? game.players : [])))
		if (sitter.player_id && sitter.name) known.set(sitter.player_id, sitter);
	const ids = [...new Set([linked, ...known.keys()])].filter((id) => id && id !== session()?.id);
	const boxes = ids.slice(0, MAX_OPPONENTS).map((id) => {
		const sitter = known.get(`${id}`);
		/** @type {HTMLInputElement} */
		const box = h("input", { type: "checkbox", value: id, checked: id === linked, onchange });
		return {
			box,
			label: choice(box, sitter ? person(plainName(sitter)) : "The player whose link you opened"),
		};
	});
	const labels = boxes.map(({ label }) => label);
	return {
		element:
			boxes.length > 0 && h("fieldset", { class: "pairs" }, h("legend", {}, "Challenge"), labels),
		chosen: () => boxes.filter(({ box }) => box.checked).map(({ box }) => box.value),
	};
}

/** It leads to the lobby, so that nobody accepts without seeing the pace. @param {View} lobby */
function item({ id, title, seats, options }) {
	const pace = options.turn_secs ? `${duration(options.turn_secs)} a turn` : "no clock";
	const words = h(
		"span",
		{ class: "grow" },
		title && h("b", {}, h("bdi", {}, title), h("br")),
		seats[0]?.seat === 0 ? phrase`Play with ${named(seats, 0)}` : "A seat is held for you",
		h("small", {}, `${modeName(options)} · ${options.seats} seats · ${pace}`),
	);
	return h("li", {}, h("a", { class: "row", href: gameAddress(id), "data-key": id }, words));
}

/** A panel like those of `gameList`. It hides if it has nothing to say. */
export function challengeList() {
	const list = h("ul", { class: "list" });
	const element = panel("Challenges", list);
	async function load() {
		const lobbies = await challenges();
		redraw(list, lobbies.map(item));
		element.hidden = lobbies.length === 0;
	}
	return { element, load };
}
