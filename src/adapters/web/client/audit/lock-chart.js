// One lock, as bars across the turns and in words. Every mark leads into the replay.

/** @import { Lockout } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Span } from "./spans.js" */
import { padlock } from "../art/emblems.js";
import { face } from "../art/faces.js";
import { cardName } from "../game/cards.js";
import { div, h, phrase } from "../ui/dom.js";
import { cardWord, REFUSALS } from "../ui/story.js";
import { spansOf } from "./spans.js";

/** @typedef {{who: (seat: number | null, seq: number) => HTMLElement, turnStarts: number[], replayAt: (seq: number) => string}} Setting */
/** @typedef {{seq: number, label: Child}} Mark */

/**
 * A row of the chart. Neighbouring spans with a mark for the same event share one bar.
 * @param {string} title @param {Span[]} spans @param {Setting} setting
 * @param {(span: Span) => Mark[]} marksOf
 */
function lane(title, spans, { replayAt }, marksOf) {
	/** @type {HTMLTableCellElement[]} */
	const cells = [];
	let before;
	for (const marks of spans.map(marksOf)) {
		const seq = marks.at(0)?.seq;
		if (seq && seq === before) cells[cells.length - 1].colSpan += 1;
		else
			cells.push(
				h(
					"td",
					{},
					marks.map(({ seq, label }) =>
						h("a", { class: `bar ${title.toLowerCase()}`, href: replayAt(seq) }, label),
					),
				),
			);
		before = seq;
	}
	return h("tr", {}, h("th", { scope: "row" }, title), cells);
}

/** @param {Lockout} lock @param {Setting} setting */
function chart(lock, setting) {
	const spans = spansOf(lock, setting.turnStarts);
	const heads = spans.map(({ from, to, seq }) =>
		h(
			"th",
			{ scope: "col" },
			h("a", { href: setting.replayAt(seq) }, from === to ? from : `${from}–${to}`),
		),
	);
	return h(
		"table",
		{},
		h("tr", {}, h("th", { scope: "row" }, "Turn"), heads),
		lane("Locked", spans, setting, ({ locked }) =>
			locked ? [{ seq: lock.seq, label: [padlock(), `until ${lock.free_on_turn}`] }] : [],
		),
		lane("Buried", spans, setting, ({ buried }) => {
			const cover = lock.timeline.find(({ seq }) => seq === buried)?.covered_by;
			return buried && cover ? [{ seq: buried, label: `under ${cardName(cover)}` }] : [];
		}),
		lane("Takeable", spans, setting, ({ takeable }) =>
			takeable
				? [{ seq: takeable.seq, label: ["by ", setting.who(takeable.takeable_by, takeable.seq)] }]
				: [],
		),
		lock.refused.length > 0 &&
			lane("Refused", spans, setting, ({ refused }) =>
				refused.map(({ seq, seat }) => ({ seq, label: ["✕ ", setting.who(seat, seq)] })),
			),
		lock.ended &&
			lane("Gone", spans, setting, ({ ended }) =>
				ended
					? [
							{
								seq: ended.seq,
								label:
									ended.seat === null ? "reshuffled" : ["to ", setting.who(ended.seat, ended.seq)],
							},
						]
					: [],
			),
	);
}

/** @param {Lockout} lock @param {Setting} setting */
export function lockChart(lock, setting) {
	const { card, wild, by_seat, from_seat, turn, refused, ended, timeline } = lock;
	const when = (/** @type {{seq: number, turn: number}} */ { seq, turn }) =>
		h("a", { href: setting.replayAt(seq) }, `turn\u00a0${turn}`);
	const whose = by_seat === from_seat ? "their own" : phrase`${setting.who(from_seat, lock.seq)}’s`;
	const fate = !ended
		? "It is still in the pile."
		: ended.seat === null
			? phrase`It went into the new deck on ${when(ended)}.`
			: phrase`${setting.who(ended.seat, ended.seq)} took it on ${when(ended)}.`;
	const title = `Turn ${turn}: ${cardName(card)}`;
	return h(
		"section",
		{ class: "panel lockout", "aria-label": title },
		face(card),
		h(
			"div",
			{},
			h("h2", {}, title),
			h(
				"p",
				{},
				phrase`${setting.who(by_seat, lock.seq)} pushed it out of ${whose} family with ${cardWord(wild)} on ${when(lock)}. `,
				refused.map(
					(refusal) =>
						phrase`${setting.who(refusal.seat, refusal.seq)} was refused on ${when(refusal)}: ${REFUSALS[refusal.code]}. `,
				),
				timeline.every(({ takeable_by }) => takeable_by === null) &&
					"At no time could anyone take it. ",
				fate,
			),
		),
		div("chart", chart(lock, setting)),
	);
}
