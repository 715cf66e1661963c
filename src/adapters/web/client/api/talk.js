// The routes of the table talk, and following it.

/** @import { Message } from "./types.js" */
import { blockEvents } from "./blocks.js";
import { attempt, pause, Problem, write } from "./http.js";

const WAIT_SECS = 25;
const POLL_MS = 4000;

/**
 * Calls `show` with all the messages whenever they change.
 * @param {string} id @param {AbortSignal} signal @param {(messages: Message[], muted: boolean) => void} show
 */
export function followTalk(id, signal, show) {
	const path = `games/${id}/messages`;
	/** @type {Message[]} */
	let messages = [];
	/** @type {boolean | undefined} */
	let muted;
	let [after, round] = [0, new AbortController()];
	const wake = () => round.abort();

	/** Muting and blocking change which of the earlier messages are listed. */
	function startAgain() {
		[messages, after, muted] = [[], 0, undefined];
		wake();
	}

	/** @param {boolean} waits @param {AbortSignal} signal */
	async function poll(waits, signal) {
		const page = await attempt("GET", path, {
			query: { after, wait: waits ? WAIT_SECS : 0 },
			signal,
		});
		const switched = page.muted !== muted;
		muted = page.muted;
		if (switched && after > 0) return startAgain();
		after = page.next_after;
		const known = messages.length;
		messages = [...messages, ...page.messages].filter(
			({ number }) => !page.deleted.includes(number),
		);
		if (switched || page.messages.length > 0 || messages.length !== known)
			show(messages, page.muted);
	}

	async function follow() {
		for (let waits = false; !signal.aborted;) {
			round = new AbortController();
			const now = AbortSignal.any([signal, round.signal]);
			try {
				if (!document.hidden) await poll(waits, now);
				// The game's feed holds one of the browser's six connections, so only one window holds another.
				waits = !document.hidden && document.hasFocus();
			} catch (error) {
				// The feed reports a lost connection or a lost seat.
				if (!(error instanceof Problem)) throw error;
				waits = false;
			}
			if (!waits) await pause(POLL_MS, now);
			waits &&= !now.aborted;
		}
	}

	document.addEventListener("visibilitychange", wake, { signal });
	blockEvents.addEventListener("change", startAgain, { signal });
	follow();
	return {
		say: (/** @type {string} */ text) => write("POST", path, { text }).then(wake),
		remove: (/** @type {number} */ number) => write("DELETE", `${path}/${number}`).then(wake),
		/** @param {number} number @param {string} [reason] */
		report: (number, reason) => write("POST", `${path}/${number}/report`, { reason }),
		toggleMute: () => write(muted ? "DELETE" : "PUT", `${path}/mute`).then(wake),
	};
}
