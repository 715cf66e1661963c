// After a move in a slow game, a link to the next game that waits on the player.

/** @import { View } from "#api" */
import { myGames } from "../api/games.js";
import { isLive } from "../game/options.js";
import { seatKey } from "../storage/seat.js";
import { gameAddress } from "../ui/address.js";
import { linkButton } from "../ui/controls.js";

/** Null if there is none, or this game still needs the player. @param {View} view */
export async function nextGameLink({ id, options, you }) {
	if (isLive(options) || seatKey(id) || you?.legal_actions.length) return null;
	// The move was made, so a failure to offer more is not worth showing.
	const list = await myGames({ waiting_on_me: true, limit: 2 }).catch(() => null);
	const next = list?.games.find((game) => game.id !== id);
	return next ? linkButton("Next game", gameAddress(next.id), "primary") : null;
}
