// The replay's list of events, each of which jumps to its position.

/** @import { GameEvent } from "#api" */
/** @import { Child } from "../ui/dom.js" */
import { exactTime } from "../game/moments.js";
import { button, choice } from "../ui/controls.js";
import { div, h, hint, panel, redraw } from "../ui/dom.js";

/** A game can have tens of thousands of events, so the list holds this many at a time. */
const PAGE = 100;

/** @param {GameEvent} event */
const isContested = ({ type, data }) =>
	["pickup_refused", "slapped", "turn_timed_out"].includes(type) ||
	(type === "card_played" && data.free_on_turn !== null);

/** @param {GameEvent[]} events @param {(event: GameEvent) => Child} describe @param {(seq: number) => void} jump */
export function eventList(events, describe, jump) {
	const only = h("input", { type: "checkbox", onchange: () => update(current) });
	const list = div("log events");
	let current = 0;

	const listed = () => (only.checked ? events.filter(isContested) : events);

	/** @param {GameEvent} event */
	const item = (event) =>
		h(
			"li",
			{},
			button(
				[h("small", {}, `${event.seq} · ${exactTime(event.at)}`), h("span", {}, describe(event))],
				() => jump(event.seq),
				{ "aria-current": event.seq === current && "step", "data-key": `event-${event.seq}` },
			),
		);

	/** @param {number} page */
	function draw(page) {
		const all = listed();
		/** @param {string} label @param {number} to */
		const turnTo = (label, to) =>
			button(label, () => {
				draw(to);
				[...list.querySelectorAll("button")].at(to < page ? -1 : 0)?.focus();
			});
		redraw(
			list,
			all.length === 0 && hint("There were none."),
			page > 0 && turnTo("Earlier events", page - 1),
			h("ol", {}, all.slice(page * PAGE, (page + 1) * PAGE).map(item)),
			all.length > (page + 1) * PAGE && turnTo("Later events", page + 1),
		);
	}

	/** Marks event `seq`, and scrolls the list, but not the page, to it. @param {number} seq */
	function update(seq) {
		current = seq;
		const index = listed().findLastIndex((event) => event.seq <= seq);
		draw(Math.floor(Math.max(0, index) / PAGE));
		// At the first draw, the list is not yet in the page.
		requestAnimationFrame(() => {
			const marked = list.querySelector("[aria-current]");
			if (!(marked instanceof HTMLElement)) return;
			const top = marked.offsetTop - list.scrollTop;
			if (top < 0 || top + marked.offsetHeight > list.clientHeight)
				list.scrollTop = marked.offsetTop - list.clientHeight / 3;
		});
	}
	const element = panel("Events", choice(only, "Only locks, refusals, slaps and timeouts"), list);
	return { element, update };
}
