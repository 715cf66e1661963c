// The form that finds a moment by its turn or its clock time.

/** @import { GameEvent, Lookup } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { findEvent, readLookup } from "../game/moments.js";
import { errorLine, field, form, submit } from "../ui/controls.js";
import { h, row } from "../ui/dom.js";

/** @param {GameEvent[]} events @param {(seq: number, lookup: Lookup) => Promise<Child | void>} show */
export function lookupForm(events, show) {
	const input = h("input", { required: true, placeholder: "12, or 14:03:20" });
	async function find() {
		const lookup = readLookup(input.value, events);
		if ("problem" in lookup) return errorLine(lookup.problem);
		const found = findEvent(lookup, events);
		return "problem" in found ? errorLine(found.problem) : show(found.seq, lookup);
	}
	return form(find, row(field("Turn or time", input), submit("Look up")));
}
