// Says when a game has gone on since its replay or its audit was loaded.

/** @import { View } from "../api/types.js" */
import { attempt, isProblem, Problem } from "../api/http.js";
import { reload } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { h, reword } from "../ui/dom.js";
import { keepFresh } from "../ui/refresh.js";

const LOOK_MS = 5000;

/** @param {View} shown @param {string | undefined} watch @param {AbortSignal} signal */
export function staleNotice({ id, status, hash }, watch, signal) {
	if (status === "finished" || status === "cancelled") return null;
	const notice = h("div", { class: "stale", role: "status" });
	const stale = new AbortController();
	const say = (/** @type {string} */ words) =>
		reword(notice, h("span", {}, words), button("Update", reload));

	async function look() {
		try {
			const now = await attempt("GET", `games/${id}`, { query: { watch } });
			if (now.hash === hash) return reword(notice);
			stale.abort();
			say("The game has gone on since this page was loaded.");
		} catch (error) {
			if (!(error instanceof Problem)) throw error;
			say(
				isProblem(error, "not_found")
					? "This link no longer opens the game."
					: "This page could not check whether the game has gone on.",
			);
		}
	}
	keepFresh(look, LOOK_MS, AbortSignal.any([signal, stale.signal]));
	return notice;
}
