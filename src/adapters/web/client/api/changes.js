// How every page hears of a change: by the player's stream, by a long poll, or else by a timer.

import { session, sessionEvents } from "../storage/session.js";
import { setLost } from "./connection.js";
import { pause, Problem } from "./http.js";

const WAIT_SECS = 25;
const TIMER_MS = 20_000;
/** Changes come in bursts, and a list can be several requests. */
const SETTLE_MS = 2000;
const MAX_BACKOFF_MS = 10_000;
const RECONNECT_MS = 5000;
/** Three heartbeats. A connection can die without ever failing. */
const SILENCE_MS = 45_000;
/** Refusals that asking again will not change. */
const FINAL = ["not_found", "forbidden", "banned", "game_damaged", "game_set_aside"];

/** @typedef {"events" | "messages"} Log What a long poll can wait on. */
/** @typedef {{game?: string, log?: Log}} News With no `log`, anything may have changed. */
/** @typedef {(signal: AbortSignal, waitSecs: number) => Promise<unknown>} Look Reads, and redraws. */
/** @typedef {{game?: string, log?: Log, everyMs?: number}} Interest With no `game`, all the player's. */

/** @type {Set<(news: News) => void>} */
const hearers = new Set();
// Browsers allow a host six connections, so one tab holds the stream and tells the others.
const tabs = new BroadcastChannel("tikis.changes");
tabs.onmessage = (/** @type {MessageEvent} */ { data }) => hearers.forEach((hear) => hear(data));
/** @type {{token: string, stop: AbortController} | undefined} */
let stream;
/** @type {Promise<unknown>} */
let resumed = Promise.resolve();

/** @param {News} news */
function announce(news) {
	tabs.postMessage(news);
	hearers.forEach((hear) => hear(news));
}

/** Gives the stream's status once it has ended. @param {string} token @param {AbortSignal} signal */
async function relay(token, signal) {
	const silent = new AbortController();
	let timer = setTimeout(() => silent.abort(), SILENCE_MS);
	const { ok, body, status } = await fetch(new URL("../../v1/me/stream", import.meta.url), {
		headers: { Authorization: `Bearer ${token}` },
		signal: AbortSignal.any([signal, silent.signal]),
	});
	if (!ok || !body) return status;
	const reader = body.pipeThrough(new TextDecoderStream()).getReader();
	/** @type {Map<string, number>} */
	const seqs = new Map();
	for (let rest = ""; ;) {
		const { value, done } = await reader.read();
		if (done) return status;
		clearTimeout(timer);
		timer = setTimeout(() => silent.abort(), SILENCE_MS);
		const lines = (rest + value).split("\n");
		rest = lines.pop() ?? "";
		for (const line of lines.filter((line) => line.startsWith("data: "))) {
			const { id, game_id: game = id, seq, text } = JSON.parse(line.slice(6));
			if (!game) continue;
			const hasMoved = seq && seq !== seqs.get(game);
			if (seq) seqs.set(game, seq);
			announce({ game, log: text ? "messages" : hasMoved ? "events" : undefined });
		}
	}
}

function openStream() {
	const token = session()?.token;
	if (token === stream?.token) return;
	stream?.stop.abort();
	const own = (stream = token ? { token, stop: new AbortController() } : undefined);
	if (!own) return;
	const { signal } = own.stop;
	const hold = async () => {
		while (!signal.aborted) {
			const status = await relay(own.token, signal).catch(() => 0);
			const isRefused = status === 401 || status === 403;
			// A ban or a revoked token ends the stream. The pages' own requests find out which.
			if (status === 200 || isRefused) announce({});
			if (isRefused && stream === own) stream = undefined;
			if (isRefused) return;
			await pause(RECONNECT_MS, signal);
		}
	};
	// Over plain HTTP there are no locks, and so no stream.
	navigator.locks?.request("tikis.changes", { signal }, hold).catch(() => {});
}

sessionEvents.addEventListener("change", () => stream && openStream());

/** Keeps one part of a page up to date. Fires `change` when `connected` does. */
export class Follower extends EventTarget {
	connected = true;
	/** Whether to look again without waiting. */
	#isDue = false;
	#round = new AbortController();

	/** Drops the request that is under way, and looks afresh. */
	wake() {
		this.#isDue = true;
		this.#round.abort();
	}

	/** Counts the connection as lost until the server next answers. */
	reconnect() {
		this.#setConnected(false);
		this.wake();
	}

	/** No follower asks anything during `work`, which changes what this browser may see. @param {() => Promise<void>} work */
	async suspendedFor(work) {
		this.wake();
		const done = work();
		resumed = Promise.allSettled([done]);
		await done;
	}

	/**
	 * Calls `look`, once at a time, whenever something may have changed. Throws a final refusal.
	 * @param {Look} look @param {Interest} interest @param {AbortSignal} signal
	 */
	async run(look, { game, log, everyMs = TIMER_MS }, signal) {
		/** @type {"idle" | "waiting" | "reading"} */
		let state = "idle";
		let [failures, hasNews] = [0, false];
		// Of the six connections, a tab in sight takes one, and the tab with the focus one more.
		const mayWait = () => log && !document.hidden && (log === "events" || document.hasFocus());
		/** @param {News} news */
		const hear = (news) => {
			if (game && news.game && news.game !== game) return;
			// A long poll brings its own log's news, and nothing but the talk shows messages.
			if (news.log && (news.log === log ? state === "waiting" : log || news.log === "messages"))
				return;
			this.#isDue = hasNews = true;
			if (state !== "reading") this.#round.abort();
		};
		hearers.add(hear);
		openStream();
		addEventListener("online", () => this.wake(), { signal });
		addEventListener("offline", () => document.hidden || this.reconnect(), { signal });
		document.addEventListener("visibilitychange", () => this.wake(), { signal });
		try {
			while (!signal.aborted) {
				const waits = !this.#isDue && this.connected && mayWait();
				const backoffMs = Math.min(250 * 2 ** failures, MAX_BACKOFF_MS);
				state = "idle";
				if (!waits && !this.#isDue)
					await pause(this.connected ? everyMs : backoffMs, this.#newRound(signal));
				if (!game && hasNews) await pause(SETTLE_MS, signal);
				await resumed;
				const waitSecs = waits && !this.#isDue ? WAIT_SECS : 0;
				this.#isDue = hasNews = false;
				state = waitSecs ? "waiting" : "reading";
				// A hidden tab shows only its title, which says whose turn it is.
				if (signal.aborted || (document.hidden && log !== "events")) continue;
				const round = this.#newRound(signal);
				try {
					await look(round, waitSecs);
					this.#setConnected(true);
					// A server with no room for waiting requests still answers the others.
					if (waitSecs || !mayWait()) failures = 0;
				} catch (error) {
					if (round.aborted) continue;
					if (!(error instanceof Problem) || FINAL.includes(error.code)) throw error;
					this.#setConnected(false);
					failures += 1;
				}
			}
		} finally {
			hearers.delete(hear);
			this.#setConnected(true);
		}
	}

	/** @param {AbortSignal} signal */
	#newRound(signal) {
		this.#round = new AbortController();
		return AbortSignal.any([signal, this.#round.signal]);
	}

	/** @param {boolean} connected */
	#setConnected(connected) {
		if (connected === this.connected) return;
		this.connected = connected;
		setLost(this, !connected);
		this.dispatchEvent(new Event("change"));
	}
}

/** @param {Look} look @param {Interest} interest @param {AbortSignal} signal @param {() => void} [onRefusal] */
export function follow(look, interest, signal, onRefusal) {
	const follower = new Follower();
	follower.run(look, interest, signal).catch((error) => {
		if (!(error instanceof Problem)) throw error;
		if (!signal.aborted) onRefusal?.();
	});
	return follower;
}
