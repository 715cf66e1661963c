// A link with a key in it, which can be copied and may be replaced.

import { shareable } from "./address.js";
import { copyBox, form, submit } from "./controls.js";
import { confirmed } from "./dialog.js";
import { div, fill, h } from "./dom.js";

/**
 * `show` gives it its present address.
 * @param {"Invite link" | "Watch link"} label
 * @param {false | (() => Promise<unknown>)} replace Replaces the key, and has `show` called.
 * @param {string} consequence
 */
export function keyLink(label, replace, consequence) {
	const [box, name] = [h("div"), label.toLowerCase()];
	let shown = "";
	async function confirmAndReplace() {
		if (!replace || !(await confirmed(`Replace the ${name}?`, consequence, "Replace it"))) return;
		await replace();
		return "Replaced. The old link no longer works.";
	}
	const button = submit(`Replace the ${name}`, { class: "link" });
	return {
		element: div("key-link", box, replace && form(confirmAndReplace, button)),
		/** @param {string} address */
		show(address) {
			if (address !== shown) fill(box, copyBox(label, shareable((shown = address))));
		},
	};
}
