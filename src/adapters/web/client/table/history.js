// What has happened, with what the player has not yet seen set apart.

/** @import { GameEvent, View } from "../api/types.js" */
import { saveLastSeen, savedGame } from "../storage/saved-games.js";
import { button } from "../ui/controls.js";
import { h, hint, panel, redraw } from "../ui/dom.js";
import { tell } from "../ui/story.js";

const PAGE = 40;
const MOVES = ["card_played", "card_discarded"];
const UNTOLD = ["game_created", "player_joined", "player_left", "entropy_set", "turn_started"];

/** The latest event that is worth a glance. @param {GameEvent[]} events */
export const headline = (events) =>
  events.findLast(
    ({ type }) => ![...UNTOLD, "passed", "orders_set", "game_finished"].includes(type),
  );

/** @param {{view: View, events: GameEvent[]}} game @param {AbortSignal} signal */
export function history(game, signal) {
  const log = h("div", {
    class: "log",
    tabindex: 0,
    role: "group",
    "aria-label": "Moves, latest first",
  });
  let looked = savedGame(game.view.id).looked;
  let shown = PAGE;

  function update() {
    const { view, events } = game;
    const me = view.you?.seat;
    // Whoever ends a turn has seen what led up to it.
    const moved = events.findLast(
      ({ type, data }) => MOVES.includes(type) && data.seat === me && data.by === "player",
    );
    const known = Math.max(looked, moved?.seq ?? 0);
    const told = events.filter(({ type }) => !UNTOLD.includes(type)).reverse();
    const page = told.slice(0, shown);
    /** @param {string} title @param {string} kind @param {GameEvent[]} part */
    const section = (title, kind, part) =>
      part.length > 0 && [
        h("h3", {}, title),
        h(
          "ol",
          { class: kind },
          part.map((event) => h("li", {}, tell(event, view.seats, me))),
        ),
      ];
    const news = section(
      "Since you last looked",
      "news",
      page.filter(({ seq }) => seq > known),
    );
    redraw(
      log,
      news || hint("Nothing new since you last looked."),
      section(
        "Earlier",
        "old",
        page.filter(({ seq }) => seq <= known),
      ),
      told.length > shown && button("Show more", showMore, { "data-key": "more" }),
    );
    if (!document.hidden) saveLastSeen(view.id, events.length);
  }

  function showMore() {
    shown += PAGE;
    update();
  }

  document.addEventListener(
    "visibilitychange",
    () => {
      if (document.hidden) looked = game.events.length;
      else update();
    },
    { signal },
  );
  return { element: panel("What happened", log), update };
}
