// Says when a game has gone on since its replay or its audit was loaded.

/** @import { View } from "#api" */
import { follow } from "../api/changes.js";
import { attempt } from "../api/http.js";
import { reload } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { h, reword } from "../ui/dom.js";

const LOOK_MS = 5000;

/** @param {View} shown @param {string | undefined} watch @param {AbortSignal} signal */
export function staleNotice({ id, status, hash }, watch, signal) {
	if (status === "finished" || status === "cancelled") return null;
	const notice = h("div", { class: "stale", role: "status" });
	const stale = new AbortController();
	const say = (/** @type {string} */ words) =>
		reword(notice, h("span", {}, words), button("Update", reload));

	async function look() {
		if ((await attempt("GET", `games/${id}`, { query: { watch } })).hash === hash) return;
		stale.abort();
		say("The game has gone on since this page was loaded.");
	}
	follow(look, { game: id, everyMs: LOOK_MS }, AbortSignal.any([signal, stale.signal]), () =>
		say("This link no longer opens the game."),
	);
	return notice;
}
