// Lists of games, a page at a time.

/** @import { GameList, Summary } from "../api/types.js" */
import { modeName } from "../game/options.js";
import { seatName } from "../game/seats.js";
import { counted } from "../game/time.js";
import { session } from "../storage/session.js";
import { gameAddress } from "../ui/address.js";
import { countdown, form, submit } from "../ui/controls.js";
import { h, listed, person, phrase } from "../ui/dom.js";
import { tellResult } from "../ui/story.js";

/** @param {Summary} game */
const mySeat = (game) => game.players.find(({ player_id }) => player_id === session()?.id)?.seat;

/** @param {Summary} game */
export const waitsOnMe = (game) => game.waiting_for.some((seat) => seat === mySeat(game));

/** @param {Summary} game */
function standing(game) {
  const { players, status, result, active_seat } = game;
  if (result) return tellResult(result, players, mySeat(game));
  if (status === "cancelled") return "Cancelled before the deal.";
  if (status === "open") return `${counted(game.options.seats - players.length, "seat")} free.`;
  if (!waitsOnMe(game))
    return phrase`Turn ${game.turn}: ${person(seatName(players, active_seat))} to play.`;
  return h("strong", {}, active_seat === mySeat(game) ? "Your turn." : "Slap or pass.");
}

/** @param {Summary} game */
function item(game) {
  const others = game.players.filter(({ seat }) => seat !== mySeat(game));
  const names = others.map(({ seat }) => person(seatName(game.players, seat)));
  const due = game.holds_until ?? game.deadline;
  return h(
    "li",
    {},
    h(
      "a",
      { class: "row", href: gameAddress(game.id) },
      h(
        "span",
        { class: "grow" },
        game.title && h("b", {}, h("bdi", {}, game.title), h("br")),
        names.length > 0 ? phrase`With ${listed(names)}` : "Only you so far",
        h("small", {}, `${modeName(game.options)}. `, standing(game)),
      ),
      due && countdown(due),
    ),
  );
}

/**
 * @param {(cursor: string | null) => Promise<GameList>} load
 * @param {(game: Summary) => boolean} [wanted]
 * @returns {Promise<HTMLElement | null>} Null if there are none.
 */
export async function gameList(load, wanted = () => true) {
  const list = h("ul", { class: "list" });
  const more = form(addPage, submit("Show more"));
  /** @type {string | null} */
  let cursor = null;
  async function addPage() {
    const page = await load(cursor);
    list.append(...page.games.filter(wanted).map(item));
    cursor = page.next;
    more.hidden = !cursor;
  }
  await addPage();
  return list.hasChildNodes() || cursor ? h("div", {}, list, more) : null;
}
