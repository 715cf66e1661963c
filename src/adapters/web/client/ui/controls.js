// Forms, fields and buttons that report how they fared beside themselves.

/** @import { Attributes, Child } from "./dom.js" */
import { signInAddress } from "./address.js";
import { fill, h, row } from "./dom.js";
import { explain, faultyField } from "./errors.js";

/** @param {Child} label @param {(event: MouseEvent) => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes) =>
	h("button", { type: "button", onclick, ...attributes }, label);

/** @param {Child} label @param {Attributes} [attributes] */
export const submit = (label, attributes) => h("button", attributes, label);

/** @param {string} label @param {string} href @param {string} [kind] */
export const linkButton = (label, href, kind = "") =>
	h("a", { href, class: `button ${kind}` }, label);

/** @param {string} label @param {File} file @param {AbortSignal} signal @param {string} [kind] Its class. */
export function downloadLink(label, file, signal, kind = "button") {
	const href = URL.createObjectURL(file);
	signal.addEventListener("abort", () => URL.revokeObjectURL(href));
	return h("a", { class: kind, href, download: file.name }, label);
}

/** @param {string} words */
export const signInLink = (words) => h("a", { href: signInAddress() }, words);

/** @param {string} label @param {Child[]} controls */
export const field = (label, ...controls) =>
	h("label", { class: "field" }, h("span", {}, label), ...controls);

/** @param {[value: string | number, label: string][]} choices @param {string | number} chosen @param {Attributes} [attributes] */
export const select = (choices, chosen, attributes) =>
	h(
		"select",
		attributes,
		choices.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
	);

/** A radio button or a check box. @param {HTMLInputElement} input @param {Child} label @param {string} [detail] */
export const choice = (input, label, detail) =>
	h("label", { class: "choice" }, input, h("span", {}, label, detail && h("small", {}, detail)));

/** @param {Child} sentence */
export const errorLine = (sentence) => h("p", { class: "error", role: "alert" }, sentence);

/**
 * A form that runs `work` once at a time, and shows under itself what that returns or throws.
 * @param {(pressed: string | null) => Promise<Child | void>} work Gets the `value` of the button.
 * @param {Child[]} children
 */
export function form(work, ...children) {
	const outcome = h("div", { class: "outcome", role: "status" });
	const element = h("form", { onsubmit }, ...children, outcome);
	/** @param {SubmitEvent} event */
	async function onsubmit(event) {
		event.preventDefault();
		if (element.ariaBusy) return;
		element.ariaBusy = "true";
		fill(outcome);
		for (const control of element.elements) control.ariaInvalid = null;
		try {
			fill(outcome, (await work(event.submitter?.getAttribute("value") ?? null)) ?? null);
		} catch (error) {
			const control = element.querySelector(`[name="${faultyField(error)}"]`);
			const label = control?.closest(".field")?.firstChild?.textContent;
			fill(outcome, errorLine(explain(error, label)));
			if (control instanceof HTMLElement) {
				control.ariaInvalid = "true";
				control.focus();
			}
		}
		element.ariaBusy = null;
	}
	// A fast answer can arrive between the two halves of a double click.
	element.addEventListener("click", (event) => {
		if (event.detail > 1 && event.target instanceof HTMLButtonElement) event.preventDefault();
	});
	return element;
}

/** @param {string} label @param {string} text @param {boolean} [whole] Whether to wrap it, so that all of it shows. */
export function copyBox(label, text, whole) {
	/** @type {Attributes} */
	const attributes = { readonly: true, onfocus: () => box.select() };
	const box = whole
		? h("textarea", { ...attributes, rows: 7 }, text)
		: h("input", { ...attributes, value: text });
	const copy = async () => {
		try {
			await navigator.clipboard.writeText(text);
			return "Copied.";
		} catch {
			// Over plain HTTP a page has no clipboard.
			box.focus();
			return "It is selected. This browser needs you to copy it yourself.";
		}
	};
	return form(
		copy,
		row(field(label, box), submit("Copy", { "aria-label": `Copy ${label.toLowerCase()}` })),
	);
}
