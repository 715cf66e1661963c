// Keeps one game's view and log up to date.

/** @import { GameEvent, Keys, View } from "#api" */
import { saveReceipt } from "../storage/saved-games.js";
import { Follower } from "./changes.js";
import { attempt, isProblem, once, Problem } from "./http.js";

/** What can change with no event. @param {View} view */
const unlogged = ({ seats, rematch, challenged, invite, watch_key }) =>
	JSON.stringify([
		invite,
		watch_key,
		rematch,
		challenged,
		seats.map((seat) => [seat.name, seat.away_until]),
	]);

/** The answer to a write says neither who is away nor whom a game awaits. @param {View} view @param {View} known */
function carryOver(view, known) {
	for (const seat of view.seats)
		seat.away_until =
			known.seats.find((old) => old.player_id === seat.player_id)?.away_until ?? null;
	if (view.status === known.status)
		[view.rematch, view.challenged] = [known.rematch, known.challenged];
	return view;
}

/** Fires `change` when the view, the log or the connection has changed. */
export class Feed extends Follower {
	#keys;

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

	/** A game that is over is no longer followed, so nothing would find the connection again. */
	reconnect() {
		if (!this.#isComplete()) super.reconnect();
	}

	/** Fetches the present view, without waiting for an event to announce it. */
	async catchUp() {
		this.wake();
		try {
			this.#take(await once("GET", `games/${this.view.id}`, { query: this.#keys }));
		} catch (error) {
			// `follow` reports what is wrong.
			if (!(error instanceof Problem)) throw error;
		}
	}

	/** Follows the game until it is over. Throws if it can no longer be seen. @param {AbortSignal} signal */
	async follow(signal) {
		if (this.#isComplete()) return;
		const over = new AbortController();
		await this.run(
			async (round, waitSecs) => {
				await this.#look(round, waitSecs).catch((error) => {
					if (isProblem(error, "history_changed")) location.reload();
					throw error;
				});
				if (this.#isComplete()) over.abort();
			},
			{ game: this.view.id, log: "events" },
			AbortSignal.any([signal, over.signal]),
		);
	}

	#isComplete() {
		const { status, seq } = this.view;
		return (status === "finished" || status === "cancelled") && this.events.length >= seq;
	}

	/** @param {AbortSignal} signal @param {number} waitSecs */
	async #look(signal, waitSecs) {
		const path = `games/${this.view.id}`;
		const after = this.events.length;
		const wait = after === this.view.seq ? waitSecs : 0;
		const hash = this.events.at(-1)?.hash;
		const query = { ...this.#keys, after, hash, wait, sentences: true };
		const page = await attempt("GET", `${path}/events`, { query, signal });
		this.events.push(...page.events);
		// The answer to a write spares a read, unless `carryOver` had to guess who is awaited.
		const isGuessed = this.view.challenged || this.view.rematch;
		if (isGuessed || !waitSecs || page.events.length === 0 || this.events.length > this.view.seq) {
			const known = this.view;
			const view = await attempt("GET", path, { query: this.#keys, signal });
			// The server has been restored from a backup.
			if (view.seq < known.seq || (view.seq === known.seq && view.hash !== known.hash))
				location.reload();
			this.#take(view);
		}
		if (page.events.length > 0) this.dispatchEvent(new Event("change"));
		if (page.has_more) this.wake();
	}
}
