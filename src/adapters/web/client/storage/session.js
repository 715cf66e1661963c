// Who is signed in on this browser.

import { dropInvites } from "./invites.js";
import { load, save } from "./local.js";

/** @typedef {{id: string, name: string, token: string}} Session */

const KEY = "tikis.session";

/**
 * Fires `change` at a sign-in or out, `swap` if another tab did it, `lost` at a dead token, `banned`
 * at a ban, and `seat-lost` at a mailed link that no longer opens its seat.
 */
export const sessionEvents = new EventTarget();

/** @returns {Session | null} */
export const session = () => load(KEY);

/** @param {Session | null} player */
export function setSession(player) {
	save(KEY, player && { id: player.id, name: player.name, token: player.token });
	if (player) dropInvites();
	sessionEvents.dispatchEvent(new Event("change"));
}

export function loseSession() {
	setSession(null);
	sessionEvents.dispatchEvent(new Event("lost"));
}

addEventListener("storage", ({ key }) => {
	if (key === KEY) sessionEvents.dispatchEvent(new Event("swap"));
});
