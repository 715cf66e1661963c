// What an audit reports: the discard at any moment, every refusal, and every lock.

/** @import { Audit, AuditMoment, Lookup } from "#api" */
/** @import { Source } from "../replay/source.js" */
/** @import { Line } from "./wording.js" */
import { exactTime } from "../game/moments.js";
import { lookupForm } from "../replay/lookup.js";
import { fill, h, hint, panel, phrase } from "../ui/dom.js";
import { cardWord, REFUSALS } from "../ui/story.js";
import { legend } from "./lock-chart.js";
import { lockPanel } from "./lock.js";
import { refusalLine, timedList, who } from "./wording.js";

/** @param {Source} source @param {AuditMoment} moment @returns {Line} */
function momentLine(source, moment) {
	const { seq, top, slapped_by, to_draw, takeable_by, obstacle, free_on_turn } = moment;
	const slap = slapped_by !== null && phrase`, slapped there by ${who(source, slapped_by, seq)}`;
	const pile = top ? phrase`${cardWord(top)} was on top${slap}.` : "The pile was empty.";
	if (takeable_by !== null)
		return [moment, phrase`${pile} ${who(source, takeable_by, seq)} could take it.`];
	if (to_draw === null) return [moment, phrase`${pile} Nobody was to draw.`];
	const drawer = phrase`${pile} ${who(source, to_draw, seq)} was to draw`;
	if (!top || !obstacle) return [moment, phrase`${drawer}.`];
	const until = obstacle === "discard_locked" && ` until turn ${free_on_turn}`;
	return [moment, phrase`${drawer}, and could not take it: ${REFUSALS[obstacle]}${until}.`];
}

/**
 * @typedef {object} Asking
 * @property {Lookup} [lookup] What the audit's `moments` answer.
 * @property {(lookup: Lookup) => void} [onLookup]
 */

/** @param {Source} source @param {AuditMoment[]} first @param {Asking} asking */
function lookupPanel(source, first, { lookup = {}, onLookup }) {
	const answer = h("div", { class: "stack outcome", role: "status" });
	/** @param {AuditMoment[]} moments @param {Lookup} asked */
	const show = (moments, { time }) =>
		fill(
			answer,
			time && hint(`The last event at or before ${exactTime(time)}:`),
			moments.length > 0 &&
				timedList(
					source,
					moments.map((moment) => momentLine(source, moment)),
				),
		);
	show(first, lookup);
	const form = lookupForm(source.events, async (_seq, asked) => {
		fill(answer);
		show((await source.auditAt(asked)).moments, asked);
		onLookup?.(asked);
	});
	return panel("Could the discard be taken?", form, answer);
}

/** @param {Audit} audit @param {Source} source @param {Asking} [asking] */
export function auditReport({ lockouts, refusals, moments, game_over }, source, asking = {}) {
	return [
		source.events.some(({ type }) => type === "turn_started") &&
			lookupPanel(source, moments, asking),
		panel(
			"Refusals",
			refusals.length > 0
				? timedList(
						source,
						refusals.map((refusal) => refusalLine(source, refusal)),
					)
				: hint("The log has no refused draw from the discard pile."),
			source.view.status === "playing" &&
				!source.reveal &&
				hint(
					"What standing orders wanted, and whether a card would have helped, is secret until the game is over.",
				),
		),
		lockouts.length > 0
			? legend(lockouts, source)
			: panel("No locks", hint("No wild has pushed a regular card out of a family in this game.")),
		...lockouts.map((lock) => lockPanel(lock, source, game_over)),
	];
}
