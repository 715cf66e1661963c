// What is kept about the player, and when an operator has reached it.

/** @import { Profile } from "#api" */
import { exportMe } from "../api/players.js";
import { dateAndTime, msUntil } from "../game/time.js";
import { downloadLink, form, submit } from "../ui/controls.js";
import { h, hint, panel, row } from "../ui/dom.js";

const NEWS_MS = 7 * 86_400_000;

/** @type {Record<string, string | undefined>} */
const DEEDS = {
	sign_in: "An operator made a link that signs in as you.",
	export: "An operator exported your data, which includes your hands.",
};

/** @param {string} action */
const deed = (action) => DEEDS[action] ?? `An operator acted on your account: ${action}.`;

/** Without mail, a player would not otherwise think to look. @param {Profile} me */
export function operatorNews({ operator_actions: [latest] }) {
	if (!latest || -msUntil(latest.at) > NEWS_MS) return null;
	return hint(deed(latest.action), " ", h("a", { href: "#/me" }, "Your profile"), " says when.");
}

/** @param {Profile} me */
export function operatorActionsPanel({ operator_actions }) {
	if (operator_actions.length === 0) return null;
	const items = operator_actions.map(({ action, at }) =>
		h("li", {}, row(h("span", {}, deed(action), h("small", {}, dateAndTime(at))))),
	);
	return panel(
		"What operators have done",
		h("ul", { class: "list" }, items),
		hint(
			"If you did not ask for this, talk to the operator, and revoke any token that is not yours.",
		),
	);
}

/** @param {AbortSignal} signal */
export function exportPanel(signal) {
	async function download() {
		const file = new File([await exportMe()], "tikis-export.json", { type: "application/json" });
		const link = downloadLink("Save it again", file, signal, "");
		link.click();
		return [`Your browser has been given ${file.name}. `, link];
	}
	return panel(
		"Your data",
		hint(
			"One JSON file has all that is kept about you. It shows your hands, so do not pass it on.",
		),
		form(download, row(submit("Download my data"))),
	);
}
