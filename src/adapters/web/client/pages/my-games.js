// The player's games, with those that wait on them first.

/** @import { Visit } from "../ui/address.js" */
import { myGames } from "../api/games.js";
import { gameList, waitsOnMe } from "../lobby/game-list.js";
import { errorLine, linkButton } from "../ui/controls.js";
import { fill, h, hint, panel, row, setTitle } from "../ui/dom.js";
import { explain } from "../ui/errors.js";

const REFRESH_MS = 20_000;

async function unfinished() {
  const [waiting, playing, open] = await Promise.all([
    gameList((cursor) => myGames({ waiting_on_me: true, cursor })),
    gameList(
      (cursor) => myGames({ status: "playing", cursor }),
      (game) => !waitsOnMe(game),
    ),
    gameList((cursor) => myGames({ status: "open", cursor })),
  ]);
  return [
    panel(
      "Waiting on you",
      waiting ?? [hint("Nobody is waiting on you."), row(linkButton("Start a game", "#/new"))],
    ),
    playing && panel("Waiting on others", playing),
    open && panel("Not yet dealt", open),
  ];
}

/** @param {Visit} visit */
export async function myGamesPage({ signal }) {
  setTitle("My games");
  const [sections, finished] = await Promise.all([
    unfinished(),
    gameList((cursor) => myGames({ status: "finished", limit: 10, cursor })),
  ]);
  const current = h("div", { class: "stack" }, sections);
  const failure = h("div", { class: "outcome" });
  async function refresh() {
    // Redrawing would take the keyboard's place in the list away.
    if (document.hidden || signal.aborted || current.contains(document.activeElement)) return;
    try {
      fill(current, await unfinished());
      fill(failure);
    } catch (error) {
      fill(failure, errorLine(explain(error)));
    }
  }
  const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : refresh()), REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal });
  return h(
    "div",
    { class: "narrow" },
    h("h1", {}, "My games"),
    failure,
    current,
    finished && panel("Finished", finished),
  );
}
