// What a player can take to a referee: the record, the receipts, and the command that checks them.

/** @import { GameRecord } from "#api" */
import { savedGame, signedReceipts } from "../storage/saved-games.js";
import { copyBox, downloadLink } from "../ui/controls.js";
import { h, hint, panel } from "../ui/dom.js";

/** @param {string} id */
const recordName = (id) => `tikis-${id}.json`;

/** @param {string} id */
const receiptsName = (id) => `tikis-${id}-receipts.txt`;

/** Unsigned receipts add nothing where there are signed ones for the log. @param {string} id */
function receiptsOf(id) {
	const saved = savedGame(id);
	const unsigned = saved.signed ? [] : saved.receipts.map((receipt) => receipt.join(":"));
	return [...signedReceipts(saved), ...unsigned];
}

/** @param {string} id @param {GameRecord} record @param {AbortSignal} signal */
export function recordDownload(id, record, signal) {
	const file = new File([JSON.stringify(record)], recordName(id), { type: "application/json" });
	return downloadLink("Download the record", file, signal, "button primary");
}

/** Null if this browser has none. @param {string} id @param {AbortSignal} signal */
export function receiptsDownload(id, signal) {
	const lines = receiptsOf(id).map((receipt) => `${receipt}\n`);
	const file = new File(lines, receiptsName(id), { type: "text/plain" });
	return lines.length > 0 ? downloadLink("Save my receipts", file, signal) : null;
}

/** @param {string} id @param {string[] | null} keys Those that this server publishes, if one of them signed. */
export function commandPanel(id, keys) {
	const trusted = (keys ?? ["KEY"]).map((key) => ` --key ${key}`).join("");
	const receipts = receiptsOf(id).length > 0 ? ` --receipt ${receiptsName(id)}` : "";
	const commands = [
		`tikis verify ${recordName(id)}${trusted}${receipts}`,
		`tikis audit ${recordName(id)}${trusted}`,
	];
	return panel(
		"For a second opinion",
		hint(
			"This page came from the server that it checks. These commands work offline, and also judge every move and every refusal.",
			!keys && " For KEY, put the key that the game’s own server publishes.",
		),
		copyBox("Command to verify", commands[0], true),
		copyBox("Command to audit", commands[1], true),
		hint(
			"With only a phone, ",
			h("a", { href: "#/open" }, "open the record"),
			" on this or another Tikis server.",
		),
	);
}
