// The results of checks: each in a line, and all of them as one verdict.

/** @import { Finding } from "../proof/checks.js" */
import { div, h } from "../ui/dom.js";

/** @typedef {Finding & {name: string}} Check */

const MARKS = { passed: "✓", failed: "✕", "not checked": "–" };

/** @param {Finding["verdict"]} verdict @param {string} title @param {string} detail */
export const finding = (verdict, title, detail) =>
	div(
		`finding ${verdict}`,
		h("span", { class: "mark", "aria-hidden": "true" }, MARKS[verdict]),
		h("div", {}, h("strong", {}, title), h("small", {}, detail)),
	);

/** @param {Check[]} checks */
export const findings = (checks) =>
	checks.map(({ verdict, name, detail }) => finding(verdict, `${name}: ${verdict}`, detail));

/** @param {Check[]} checks */
export function overall(checks) {
	const those = (/** @type {string} */ wanted) =>
		checks.filter(({ verdict }) => verdict === wanted);
	const names = (/** @type {Check[]} */ some) => some.map(({ name }) => name).join(", ");
	const [passed, failed, skipped] = ["passed", "failed", "not checked"].map(those);
	if (failed.length > 0)
		return finding("failed", `Checks failed: ${names(failed)}`, failed[0].detail);
	const details = `Passed: ${names(passed)}.`;
	return skipped.length > 0
		? finding(
				"not checked",
				"No check failed, but not all were made",
				`${details} Not checked: ${names(skipped)}.`,
			)
		: finding("passed", "Every check passed", details);
}
