// The record: what the browser makes of it, and the file itself.

/** @import { GameRecord, Keys } from "../api/types.js" */
import * as games from "../api/games.js";
import { checkRecord } from "../proof/checks.js";
import { savedGame } from "../storage/saved-games.js";
import { h, hint, panel, row } from "../ui/dom.js";

const MARKS = { passed: "✓", failed: "✕", "not checked": "–" };

/** @param {keyof MARKS} verdict @param {string} name @param {string} detail */
export const finding = (verdict, name, detail) =>
	h(
		"li",
		{ class: verdict },
		h("span", { class: "mark", "aria-hidden": "true" }, MARKS[verdict]),
		h("span", {}, h("strong", {}, `${name}: ${verdict}`), h("small", {}, detail)),
	);

/** @param {string} id @param {GameRecord} record */
async function findings(id, record) {
	const found = await checkRecord(record, savedGame(id), await games.serverKeys());
	return h(
		"ul",
		{ class: "findings" },
		found.map(({ verdict, name, detail }) => finding(verdict, name, detail)),
	);
}

/** @param {string} id @param {Keys} keys @param {AbortSignal} signal */
export async function recordPanel(id, keys, signal) {
	const record = await games.record(id, keys);
	const file = URL.createObjectURL(
		new Blob([JSON.stringify(record)], { type: "application/json" }),
	);
	signal.addEventListener("abort", () => URL.revokeObjectURL(file));
	return panel(
		"Checked by your browser",
		await findings(id, record),
		row(
			h(
				"a",
				{ class: "button primary", href: file, download: `tikis-${id}.json` },
				"Download the record",
			),
		),
		hint(
			"This page came from the same server. For a second opinion that also judges every move, run ",
			h("code", {}, "tikis verify"),
			" on the file.",
		),
	);
}
