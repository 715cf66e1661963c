// Word of changes to the player's games. Browsers allow a host six connections, so one tab holds the
// stream and tells the others.

import { session, sessionEvents } from "../storage/session.js";
import { pause } from "./http.js";

const RETRY_MS = 5000;
/** Three heartbeats. A connection can die without ever failing. */
const SILENCE_MS = 45_000;

const news = new EventTarget();
const tabs = new BroadcastChannel("tikis.stream");
tabs.onmessage = (/** @type {MessageEvent} */ { data }) =>
	news.dispatchEvent(new CustomEvent("game", { detail: data }));
/** @type {{token: string, stop: AbortController} | undefined} */
let listening;

/** @param {string} token @param {AbortSignal} signal */
async function relay(token, signal) {
	const silent = new AbortController();
	let timer = setTimeout(() => silent.abort(), SILENCE_MS);
	const response = await fetch(new URL("../../v1/me/stream", import.meta.url), {
		headers: { Authorization: `Bearer ${token}` },
		signal: AbortSignal.any([signal, silent.signal]),
	});
	if (!response.ok || !response.body) return response.status;
	const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
	for (let rest = ""; ;) {
		const { value, done } = await reader.read();
		if (done) return response.status;
		clearTimeout(timer);
		timer = setTimeout(() => silent.abort(), SILENCE_MS);
		const lines = (rest + value).split("\n");
		rest = lines.pop() ?? "";
		for (const line of lines.filter((line) => line.startsWith("data: "))) {
			const { id, game_id = id } = JSON.parse(line.slice(6));
			if (!game_id) continue;
			tabs.postMessage(game_id);
			news.dispatchEvent(new CustomEvent("game", { detail: game_id }));
		}
	}
}

function listen() {
	const token = session()?.token;
	if (token === listening?.token) return;
	listening?.stop.abort();
	listening = token ? { token, stop: new AbortController() } : undefined;
	if (!listening) return;
	const { token: own, stop } = listening;
	async function follow() {
		// Pages also look for themselves, and report a lost connection or a lost token.
		while (!stop.signal.aborted) {
			const status = await relay(own, stop.signal).catch(() => 0);
			if (status === 401 || status === 403) return;
			await pause(RETRY_MS, stop.signal);
		}
	}
	// Over plain HTTP there are no locks, and so no stream.
	navigator.locks?.request("tikis.stream", { signal: stop.signal }, follow).catch(() => {});
}

sessionEvents.addEventListener("change", () => listening && listen());

/** Calls `hear` with the id of each game that has changed. @param {(game: string) => void} hear @param {AbortSignal} signal */
export function onNews(hear, signal) {
	listen();
	news.addEventListener("game", (event) => hear(/** @type {CustomEvent} */ (event).detail), {
		signal,
	});
}
