// The messages that readers have reported.

/** @import { Report } from "#api" */
import { closeReport, reports } from "../api/operator.js";
import { dateAndTime } from "../game/time.js";
import { form, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { div, fill, h, hint, panel, person, phrase } from "../ui/dom.js";
import { askToBan } from "./players.js";

/** @param {Report} report @param {() => Promise<void>} refresh */
function item(report, refresh) {
	const { id, text, reason, writer_id, writer_name, reporter_name, reported_at } = report;
	/** @param {string | null} pressed */
	async function rule(pressed) {
		if (pressed === "ban" && writer_name) {
			if (!(await askToBan(writer_id, writer_name))) return;
			await refresh();
			return "They are banned. The message stays until you delete it.";
		}
		const deletes = pressed === "delete";
		const then = "It goes from the table’s talk for everybody. This cannot be undone.";
		if (deletes && !(await confirmed("Delete this message?", then, "Delete it"))) return;
		await closeReport(id, deletes);
		await refresh();
	}
	return h(
		"li",
		{ class: "reported" },
		form(
			rule,
			h("p", {}, writer_name ? phrase`${person(writer_name)} wrote:` : "An erased player wrote:"),
			h("blockquote", {}, h("bdi", {}, text)),
			hint(
				phrase`Reported by ${person(reporter_name)}, ${dateAndTime(reported_at)}`,
				reason && [": ", h("bdi", {}, reason)],
			),
			report.sponsor_name && hint(phrase`${person(report.sponsor_name)} admitted the writer.`),
			div(
				"actions",
				writer_name && submit("Delete the message", { value: "delete", class: "danger" }),
				writer_name && submit("Ban the writer", { value: "ban", class: "danger" }),
				submit("Dismiss"),
			),
		),
	);
}

/** @param {() => Promise<void>} refresh Loads the whole page again. */
export function reportsPanel(refresh) {
	const list = h("ul", { class: "list" });
	const none = hint("No report is open.");
	/** Kept from one load to the next, with what each has to say. @type {Map<string, Element>} */
	let items = new Map();
	async function load() {
		const open = await reports();
		items = new Map(
			open.map((report) => [report.id, items.get(report.id) ?? item(report, refresh)]),
		);
		fill(list, [...items.values()]);
		none.hidden = open.length > 0;
	}
	return { element: panel("Reported messages", none, list), load };
}
