// What a finished game offers: a rematch, the replay and the audit.

/** @import { Keys, View } from "../api/types.js" */
import { offeredRematch, rematch } from "../api/games.js";
import { pause, Problem } from "../api/http.js";
import { seatName } from "../game/seats.js";
import { seatKey } from "../storage/seat.js";
import { gameAddress, go, signInAddress } from "../ui/address.js";
import { form, linkButton, submit } from "../ui/controls.js";
import { fill, h, person, phrase, row } from "../ui/dom.js";

const FIRST_LOOK_MS = 2000;
const LAST_LOOK_MS = 30_000;

/** A finished game's log gets no more events, so an offer has to be asked after. @param {string} id @param {AbortSignal} signal */
async function awaitOffer(id, signal) {
	for (let ms = FIRST_LOOK_MS; !signal.aborted; ms = Math.min(1.2 * ms, LAST_LOOK_MS)) {
		try {
			const offer = !document.hidden && (await offeredRematch(id));
			if (offer) return offer;
		} catch (error) {
			if (!(error instanceof Problem)) throw error;
		}
		await pause(ms, signal);
	}
	return null;
}

/** @param {View} view @param {Keys} keys @param {AbortSignal} signal */
export function ending({ id, you, seats }, { watch }, signal) {
	const again = submit("Rematch", { class: "primary" });
	const news = h("div", { class: "outcome", role: "status" });
	const mayRematch = you && !seatKey(id);
	if (mayRematch && seats.some(({ seat, bot }) => !bot && seat !== you.seat)) {
		awaitOffer(id, signal).then((offer) => {
			if (!offer || offer.status === "cancelled") return;
			again.textContent = offer.you ? "Go to the rematch" : "Accept the rematch";
			if (!offer.you) fill(news, phrase`${person(seatName(offer.seats, 0))} offers a rematch.`);
		});
	}
	return form(
		async () => go(gameAddress((await rematch(id)).id)),
		news,
		row(
			mayRematch && again,
			you && !mayRematch && linkButton("Sign in for a rematch", signInAddress()),
			linkButton("Replay", gameAddress(id, "/replay", { watch })),
			linkButton("Audit", gameAddress(id, "/audit", { watch })),
		),
	);
}
