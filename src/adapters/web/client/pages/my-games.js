// The player's games, with those that wait on them first.

/** @import { Visit } from "../ui/address.js" */
import { mailProblem } from "../account/address.js";
import { awayPanel } from "../account/away.js";
import { operatorNews } from "../account/own-data.js";
import { myGames } from "../api/games.js";
import { pause } from "../api/http.js";
import { profile } from "../api/players.js";
import { onNews } from "../api/stream.js";
import { challengeList } from "../lobby/challenges.js";
import { amOut, gameList, waitsOnMe } from "../lobby/game-list.js";
import { rematchList } from "../lobby/rematches.js";
import { errorLine, linkButton } from "../ui/controls.js";
import { div, fill, h, hint, row, setTitle } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { keepFresh } from "../ui/refresh.js";

const REFRESH_MS = 20_000;
const SETTLE_MS = 2000;

/** @param {Visit} visit */
export async function myGamesPage({ signal }) {
	setTitle("My games");
	const ended = { sort: "updated", limit: 10 };
	const lists = [
		challengeList(),
		rematchList(),
		gameList(
			"Waiting on you",
			myGames,
			{ waiting_on_me: true },
			{ empty: [hint("Nobody is waiting on you."), row(linkButton("Start a game", "#/new"))] },
		),
		gameList(
			"Waiting on others",
			myGames,
			{ status: "playing" },
			{ wanted: (game) => !waitsOnMe(game) && !amOut(game) },
		),
		gameList("Not yet dealt", myGames, { status: "open" }),
		gameList("Going on without you", myGames, { status: "playing" }, { wanted: amOut }),
		gameList("Finished", myGames, { status: "finished", ...ended }),
		gameList("Cancelled", myGames, { status: "cancelled", ...ended }),
	];
	const load = () => Promise.all(lists.map((list) => list.load()));
	const failure = div("outcome");
	const [me, away] = await Promise.all([profile(), awayPanel(), load()]);
	const refresh = () =>
		load().then(
			() => fill(failure),
			(error) => fill(failure, errorLine(explain(error))),
		);
	keepFresh(refresh, REFRESH_MS, signal);
	let isDue = false;
	onNews(async () => {
		if (isDue || document.hidden) return;
		// Changes come in bursts, and each refresh is several requests.
		isDue = true;
		await pause(SETTLE_MS, signal);
		isDue = false;
		if (!signal.aborted) refresh();
	}, signal);
	return div(
		"narrow",
		row(h("h1", { class: "grow" }, "My games"), linkButton("Leagues", "#/leagues")),
		mailProblem(me),
		operatorNews(me),
		failure,
		lists.map((list) => list.element),
		away,
	);
}
