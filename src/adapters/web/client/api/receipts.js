// Collects signed receipts while a player is at the table.

/** @import { Feed } from "./feed.js" */
import { lastMove } from "../game/log.js";
import { readReceipt } from "../proof/receipt.js";
import { savedGame, saveSigned } from "../storage/saved-games.js";
import { attempt, Problem } from "./http.js";

/** Asks on arrival, at the deal, after each of the player's turns, and at the end. @param {Feed} feed @param {AbortSignal} signal */
export function keepReceipts(feed, signal) {
	/** @type {string | undefined} */
	let askedAt;

	/** @param {string} receipt */
	function isInLog(receipt) {
		const claims = readReceipt(receipt);
		return claims !== null && feed.events[claims.seq - 1]?.hash === claims.hash;
	}

	async function ask() {
		const { id, status, you } = feed.view;
		// A game that was first seen after its end has no commitment saved, and needs no receipt.
		if (!you || !feed.connected || !savedGame(id).commitment) return;
		const stage = `${status} ${lastMove(feed.events, you.seat)}`;
		if (stage === askedAt) return;
		askedAt = stage;
		try {
			saveSigned(id, (await attempt("GET", `games/${id}/receipt`)).receipt, isInLog);
		} catch (error) {
			if (!(error instanceof Problem)) throw error;
			// Play does not wait for a receipt. The next change asks again.
			askedAt = undefined;
		}
	}
	feed.addEventListener("change", ask, { signal });
	ask();
}
