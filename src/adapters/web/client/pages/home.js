// The start: a game against a bot at once, or a seat at a public table.

/** @import { Visit } from "../ui/address.js" */
import { newcomer } from "../account/newcomer.js";
import { follow } from "../api/changes.js";
import { create, myGames, publicGames } from "../api/games.js";
import { isMembersOnly, mailIsOn } from "../api/server.js";
import { face } from "../art/faces.js";
import { BOT_LEVELS } from "../game/options.js";
import { challengeList } from "../lobby/challenges.js";
import { gameList } from "../lobby/game-list.js";
import { rematchList } from "../lobby/rematches.js";
import { session } from "../storage/session.js";
import { gameAddress, go } from "../ui/address.js";
import { field, form, linkButton, select, submit } from "../ui/controls.js";
import { h, hint, panel, row } from "../ui/dom.js";

const FAN = ["blue-kane", "red-ku", "green-laka", "purple-lono", "yellow-maui", "any-any"];

function quickGame() {
	const player = newcomer();
	const level = select(BOT_LEVELS, "normal");
	const mode = select(
		[
			["even_tempered", "Even-tempered"],
			["ill_tempered", "Ill-tempered"],
		],
		"even_tempered",
	);
	/** @param {string | null} pressed */
	async function start(pressed) {
		await player.signUp();
		if (pressed) return go("#/me");
		const { id } = await create({ mode: mode.value }, level.value);
		go(gameAddress(id));
	}
	return form(
		start,
		player.field,
		row(field("Bot", level), field("Game", mode)),
		row(submit("Play a bot", { class: "primary" }), linkButton("Play with friends", "#/new")),
		// An invite expires, so it must be usable by somebody who has no time for a game now.
		isMembersOnly() &&
			!session() &&
			row(submit("Join now, and play later", { value: "join", class: "link" })),
	);
}

/** @param {Visit} visit */
export async function homePage({ signal }) {
	document.title = "Ill-Tempered Tikis";
	const empty = hint("No public game is waiting for players just now.");
	const open = gameList("Open tables", publicGames, { status: "open", limit: 10 }, { empty });
	const waiting =
		session() && gameList("Waiting on you", myGames, { waiting_on_me: true, limit: 5 });
	const offers = session() ? [challengeList(), rematchList()] : [];
	const load = () => Promise.all([open, waiting, ...offers].map((list) => list?.load()));
	await load();
	if (session()) follow(load, {}, signal);
	return [
		h(
			"section",
			{ class: "hero mat" },
			h(
				"div",
				{},
				h("h1", {}, "Ill-Tempered Tikis"),
				h(
					"p",
					{},
					`Gather five gods in one colour, and spoil everyone else’s family on the way. For two to six, live or ${mailIsOn() ? "by mail" : "over days"}.`,
				),
				h("div", { class: "fan", "aria-hidden": "true" }, FAN.map(face)),
			),
			panel("Take a seat", quickGame()),
		),
		offers.map((list) => list.element),
		waiting?.element,
		open.element,
		hint(
			"Settling a dispute? ",
			h("a", { href: "#/open" }, "Open a record"),
			" to check, replay and audit a game. You need no account.",
		),
	];
}
