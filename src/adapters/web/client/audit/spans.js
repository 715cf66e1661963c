// Lays a lock's timeline out by turns.

/** @import { Lockout } from "../api/types.js" */

/**
 * A run of turns in which nothing changed for a card. A turn can be both takeable and buried,
 * since a slap may cover the card partway through.
 * @typedef {object} Span
 * @property {number} from
 * @property {number} to
 * @property {number} seq Where it starts in the log.
 * @property {boolean} locked
 * @property {number | null} buried The event that covered the card, if it was covered.
 * @property {Lockout["timeline"][number] | undefined} takeable
 * @property {Lockout["refused"]} refused
 * @property {Lockout["ended"]} ended
 */

/** @param {Span} span */
const isQuiet = ({ takeable, refused, ended }) => !takeable && refused.length === 0 && !ended;

/** @param {Lockout} lock @param {number[]} turnStarts The `seq` at which each turn began, from turn 1. */
export function spansOf(lock, turnStarts) {
	/** @type {Span[]} */
	const spans = [];
	/** @type {number | null} */
	let cover = null;
	for (let turn = lock.turn; turn <= (lock.ended?.turn ?? turnStarts.length); turn++) {
		const rows = lock.timeline.filter((row) => row.turn === turn);
		/** @type {number | null} */
		let buried = cover;
		for (const row of rows) {
			cover = row.covered_by ? (cover ?? row.seq) : null;
			buried ??= cover;
		}
		/** @type {Span} */
		const span = {
			from: turn,
			to: turn,
			seq: turn === lock.turn ? lock.seq : turnStarts[turn - 1],
			locked: turn < lock.free_on_turn,
			buried,
			takeable: rows.find((row) => row.takeable_by !== null),
			refused: lock.refused.filter((refusal) => refusal.turn === turn),
			ended: lock.ended?.turn === turn ? lock.ended : null,
		};
		const last = spans.at(-1);
		const same = last && last.locked === span.locked && last.buried === buried;
		// The turns of the lock itself each keep a column, so that they can be counted.
		if (same && !span.locked && isQuiet(last) && isQuiet(span)) last.to = turn;
		else spans.push(span);
	}
	return spans;
}
