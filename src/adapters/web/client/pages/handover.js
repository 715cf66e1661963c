// The offer of a seat in a game that is being played.

/** @import { Visit } from "../ui/address.js" */
import { newcomer } from "../account/newcomer.js";
import { seatOnOffer, takeOver } from "../api/games.js";
import { Problem } from "../api/http.js";
import { houseRules } from "../game/options.js";
import { holdSeat } from "../storage/seat.js";
import { session } from "../storage/session.js";
import { gameAddress, reload, rewrite } from "../ui/address.js";
import { errorLine, form, linkButton, submit } from "../ui/controls.js";
import { h, hint, listed, messagePage, phrase, row, setTitle } from "../ui/dom.js";
import { named } from "../ui/story.js";

const TITLE = "Take over a seat";

/** @param {Visit} visit */
export async function handoverPage({ id, query }) {
	setTitle(TITLE);
	const invite = `${query.get("handover")}`;
	const toGame = row(linkButton("Go to the game", gameAddress(id)));
	let seat, game;
	try {
		({ seat, game } = await seatOnOffer(id, invite));
	} catch (error) {
		if (!(error instanceof Problem) || error.passing) throw error;
		return messagePage(TITLE, errorLine(error.message), session() && toGame);
	}
	if (game.seats.some(({ player_id }) => player_id === session()?.id))
		return messagePage(
			TITLE,
			hint("You have a seat here. Send this link to somebody new."),
			toGame,
		);

	const player = newcomer();
	async function sit() {
		await player.signUp();
		holdSeat(null);
		await takeOver(id, invite);
		rewrite(gameAddress(id));
		reload();
	}
	const names = game.seats.map((other) => named(game.seats, other.seat));
	const [old] = names.splice(seat, 1);
	return messagePage(
		TITLE,
		h(
			"p",
			{},
			phrase`You would get ${old}’s cards and clock, and play on from turn ${game.turn} against ${listed(names)}.`,
		),
		form(sit, row(player.field, submit("Take the seat", { class: "primary" }))),
		player.hint,
		hint(houseRules(game).join(" ")),
	);
}
