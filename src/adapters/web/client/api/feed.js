// Keeps one game's view and log up to date.

/** @import { GameEvent, Keys, View } from "./types.js" */
import { saveReceipt } from "../storage/saved-games.js";
import { attempt, isProblem, once, pause, Problem } from "./http.js";
import { onNews } from "./stream.js";

const WAIT_SECS = 25;
const HIDDEN_POLL_MS = 15_000;
const MAX_BACKOFF_MS = 10_000;
/** Refusals that asking again will not change. */
const FINAL = ["not_found", "banned", "game_damaged", "game_set_aside"];

/** What can change with no event. @param {View} view */
const unlogged = ({ seats, rematch, challenged, invite, watch_key }) =>
	JSON.stringify([
		invite,
		watch_key,
		rematch,
		challenged,
		seats.map((seat) => [seat.name, seat.away_until]),
	]);

/** The answer to a write says neither who is away nor whom a lobby awaits. @param {View} view @param {View} known */
function carryOver(view, known) {
	for (const seat of view.seats)
		seat.away_until = known.seats.find((old) => old.player_id === seat.player_id)?.away_until;
	if (view.status === "open") [view.rematch, view.challenged] = [known.rematch, known.challenged];
	return view;
}

/** Fires `change` when the view, the log or the connection has changed. */
export class Feed extends EventTarget {
	connected = true;
	#keys;
	#round = new AbortController();
	/** @type {Promise<unknown>} */
	#resumed = Promise.resolve();
	#isSuspended = false;

	/** @param {View} view @param {GameEvent[]} events @param {Keys} keys */
	constructor(view, events, keys) {
		super();
		this.view = view;
		this.events = events;
		this.#keys = keys;
		saveReceipt(view);
	}

	/** Takes the answer to a write. @param {View} view */
	accept(view) {
		this.#take(carryOver(view, this.view));
	}

	/** Answers can overtake each other. @param {View} view */
	#take(view) {
		saveReceipt(view);
		const { seq } = this.view;
		if (view.seq < seq || (view.seq === seq && unlogged(view) === unlogged(this.view))) return;
		this.view = view;
		this.dispatchEvent(new Event("change"));
	}

	/** Drops the request that is waiting, and asks afresh. */
	wake() {
		this.#round.abort();
	}

	/** Counts the connection as lost until the server next answers. */
	reconnect() {
		if (this.#isComplete()) return;
		this.#setConnected(false);
		this.wake();
	}

	/** Fetches the present view, without waiting for an event to announce it. */
	async catchUp() {
		if (this.#isSuspended) return;
		this.wake();
		try {
			this.#take(await once("GET", `games/${this.view.id}`, { query: this.#keys }));
		} catch (error) {
			// `follow` reports what is wrong.
			if (!(error instanceof Problem)) throw error;
		}
	}

	/** Asks nothing during `work`, which changes what this browser may see. @param {() => Promise<void>} work */
	async suspendedFor(work) {
		this.wake();
		this.#isSuspended = true;
		const done = work().finally(() => (this.#isSuspended = false));
		this.#resumed = Promise.allSettled([done]);
		await done;
	}

	/** Follows the game until it is over. Throws if it can no longer be seen. @param {AbortSignal} signal */
	async follow(signal) {
		addEventListener("online", () => this.wake(), { signal });
		addEventListener("offline", () => this.reconnect(), { signal });
		const onVisibility = () => (document.hidden ? this.wake() : this.catchUp());
		document.addEventListener("visibilitychange", onVisibility, { signal });
		const hear = (/** @type {string} */ game) => {
			// A hidden tab keeps no request waiting, and a refusal to join is no event.
			const { id, challenged, rematch } = this.view;
			if (game === id && (document.hidden || challenged || rematch)) this.catchUp();
		};
		let hears = false;
		let failures = 0;
		while (!this.#isComplete()) {
			await this.#resumed;
			if (signal.aborted) return;
			const { you, challenged, rematch } = this.view;
			if (!hears && (challenged || (you && (document.hidden || rematch)))) {
				hears = true;
				onNews(hear, signal);
			}
			this.#round = new AbortController();
			const round = AbortSignal.any([signal, this.#round.signal]);
			try {
				// A server with no room for waiting requests still answers the others.
				if (await this.#poll(round)) failures = 0;
			} catch (error) {
				if (round.aborted) continue;
				if (isProblem(error, "history_changed")) return location.reload();
				if (!(error instanceof Problem) || FINAL.includes(error.code)) throw error;
				this.#setConnected(false);
				await pause(Math.min(500 * 2 ** failures++, MAX_BACKOFF_MS), round);
			}
		}
		this.#setConnected(true);
	}

	#isComplete() {
		const { status, seq } = this.view;
		return (status === "finished" || status === "cancelled") && this.events.length >= seq;
	}

	/** Whether it was a request that waits. @param {AbortSignal} signal */
	async #poll(signal) {
		const path = `games/${this.view.id}`;
		const after = this.events.length;
		// Browsers allow a host six connections, so tabs in the background must not each hold one.
		const waits = this.connected && !document.hidden && after === this.view.seq;
		const hash = this.events.at(-1)?.hash;
		const query = { ...this.#keys, after, hash, wait: waits ? WAIT_SECS : 0 };
		const page = await attempt("GET", `${path}/events`, { query, signal });
		this.events.push(...page.events);
		// A restore from a backup means a lost connection, and perhaps a log that has gone back.
		// After a wait with no event, the view may still have changed.
		const idle = waits && page.events.length === 0;
		if (this.events.length > this.view.seq || !this.connected || idle) {
			const known = this.view;
			const view = await attempt("GET", path, { query: this.#keys, signal });
			if (view.seq < known.seq || (view.seq === known.seq && view.hash !== known.hash)) {
				location.reload();
			}
			this.#take(view);
		}
		this.#setConnected(true);
		if (page.events.length > 0) this.dispatchEvent(new Event("change"));
		if (document.hidden && !page.has_more) await pause(HIDDEN_POLL_MS, signal);
		return waits;
	}

	/** @param {boolean} connected */
	#setConnected(connected) {
		if (connected === this.connected) return;
		this.connected = connected;
		this.dispatchEvent(new Event("change"));
	}
}
