// Builds elements. Strings only ever become text, so no name can become markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {Element} parent @param {Child[]} children */
export function fill(parent, ...children) {
	const present = children.flat(2).filter((child) => child || child === 0);
	parent.replaceChildren(...present.map((child) => (child instanceof Node ? child : `${child}`)));
}

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function build(element, attributes, children) {
	for (const [name, value] of Object.entries(attributes)) {
		if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
		else if (value === true) element.setAttribute(name, "");
		else if (value || value === 0 || value === "") element.setAttribute(name, `${value}`);
	}
	fill(element, ...children);
	return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
	build(document.createElement(tag), attributes, children);

/** @param {string} kind Its class. @param {Child[]} children */
export const div = (kind, ...children) => h("div", { class: kind }, ...children);

/** @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export const svg = (tag, attributes, ...children) =>
	build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Somebody's name, kept from reordering the words around it. @param {string} name */
export const person = (name) => h("bdi", { class: "person", title: name }, name);

/** A tag for sentences with elements in them. @param {TemplateStringsArray} words @param {(Leaf | Leaf[])[]} values @returns {Leaf[]} */
export const phrase = (words, ...values) => words.flatMap((word, i) => [word, values[i]].flat());

/** "a, b and c" @param {Leaf[]} items @param {string} [last] @returns {Leaf[]} */
export const listed = (items, last = "and") =>
	items.flatMap((item, i) => [i > 0 && (i === items.length - 1 ? ` ${last} ` : ", "), item]);

/** @param {string} title @param {Child[]} children */
export const panel = (title, ...children) =>
	h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), ...children);

/** @param {string} title @param {Child[]} children */
export const messagePage = (title, ...children) =>
	h("section", { class: "narrow panel", "aria-label": title }, h("h1", {}, title), ...children);

/** @param {Child[]} children */
export const hint = (...children) => h("p", { class: "hint" }, ...children);

/** @param {Child[]} children */
export const row = (...children) => div("row", ...children);

/** Like `fill`, but an element with a `data-key` keeps the focus and the scroll of the one that it replaces. @param {Element} parent @param {Child[]} children */
export function redraw(parent, ...children) {
	const states = Array.from(parent.querySelectorAll("[data-key]"), (old) => ({
		key: old.getAttribute("data-key"),
		focused: old === document.activeElement,
		scroll: old.scrollTop,
	}));
	fill(parent, ...children);
	for (const { key, focused, scroll } of states.filter((old) => old.focused || old.scroll)) {
		const heir = parent.querySelector(`[data-key="${key}"]`);
		if (!(heir instanceof HTMLElement)) continue;
		heir.scrollTop = scroll;
		if (focused) heir.focus({ preventScroll: true });
	}
}

/** Like `fill`, but only if the text differs, so that a screen reader does not repeat it. @param {Element} parent @param {Child[]} children */
export function reword(parent, ...children) {
	const draft = h("div", {}, ...children);
	if (draft.textContent !== parent.textContent) fill(parent, [...draft.childNodes]);
}

/** @param {string} title */
export function setTitle(title) {
	document.title = `${title} · Tikis`;
}

/** @param {Child[]} items */
export const bullets = (items) =>
	h(
		"ul",
		{},
		items.map((item) => h("li", {}, item)),
	);

/** Tells `report` whenever half of `element` comes on the screen or leaves it. @param {Element} element @param {AbortSignal} signal @param {(inSight: boolean) => void} report */
export function watchSight(element, signal, report) {
	const observer = new IntersectionObserver(
		(entries) => report(entries[entries.length - 1].intersectionRatio >= 0.5),
		{ threshold: 0.5 },
	);
	observer.observe(element);
	signal.addEventListener("abort", () => observer.disconnect());
}
