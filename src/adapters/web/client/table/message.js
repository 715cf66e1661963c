// One message of the table talk, with what its writer or a reader can do about it.

/** @import { Message } from "#api" */
/** @import { followTalk } from "../api/talk.js" */
import { askToBlock, mayBlock } from "../account/blocks.js";
import { dateAndTime } from "../game/time.js";
import { button, field, form, submit } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { h, hint, person, phrase, row } from "../ui/dom.js";

/** @typedef {ReturnType<typeof followTalk>} Routes */

/** @param {Message} message @param {Routes} talk */
function askToReport({ number, name, text }, talk) {
	const reason = h("input", { name: "reason", autocomplete: "off" });
	async function report() {
		await talk.report(number, reason.value.trim() || undefined);
		const close = button("Done", () => dialog.close());
		asking.replaceWith(h("p", { role: "alert" }, "It has been reported."), row(close));
		close.focus();
	}
	const asking = form(
		report,
		hint(
			phrase`The server’s operator is shown this one message, and that you reported it. ${person(name)} is not told.`,
		),
		row(field("Reason, if you like", reason), submit("Report it", { class: "primary" })),
	);
	const dialog = openDialog("Report a message", h("blockquote", {}, h("bdi", {}, text)), asking);
}

/** @param {Message} message @param {Routes} talk @param {string} game @param {boolean} isOwn */
export function messageItem(message, talk, game, isOwn) {
	const { number, name, at, text } = message;
	/** @param {string | null} pressed */
	async function work(pressed) {
		if (pressed === "Report") askToReport(message, talk);
		else if (pressed === "Block") await askToBlock(message);
		else {
			const then =
				"It goes from the talk for everybody, but not from what has been sent on already.";
			if (await confirmed("Delete this message?", then, "Delete it")) await talk.remove(number);
		}
	}
	const verbs = isOwn ? ["Delete"] : mayBlock(game) ? ["Report", "Block"] : ["Report"];
	const byline = row(
		h("small", { class: "grow" }, person(name), ` ${dateAndTime(at)}`),
		verbs.map((verb) => submit(verb, { value: verb, class: "link" })),
	);
	return h("li", {}, form(work, byline), h("bdi", {}, text));
}
