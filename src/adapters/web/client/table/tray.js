// The player's own edge of the table: what to do now, the hand, and the slap.

/** @import { Action, View } from "../api/types.js" */
/** @import { Leaf } from "../ui/dom.js" */
import { face } from "../art/faces.js";
import { cardName, GODS } from "../game/cards.js";
import { seatName } from "../game/seats.js";
import { signInAddress } from "../ui/address.js";
import { button, countdown } from "../ui/controls.js";
import { h, hint, listed, person, phrase, row } from "../ui/dom.js";
import { tellResult } from "../ui/story.js";

/** The moves that the card at `index` in the hand can make. @param {View} view @param {number | null} index */
export function movesOf({ you }, index) {
  if (!you || index === null) return [];
  return you.legal_actions.filter(
    ({ type, card }) => (type === "play" || type === "discard") && card === you.hand[index],
  );
}

/** @param {View} view @param {number | null} picked @returns {Leaf[]} */
export function instruction(view, picked) {
  const { you, seats, result, active_seat, slap_window } = view;
  const named = (/** @type {number | null} */ seat) => person(seatName(seats, seat));
  if (result) return tellResult(result, seats, you?.seat);
  if (slap_window?.holds_until) {
    const deciding = slap_window.waiting_for.filter((seat) => seat !== active_seat);
    if (you && deciding.includes(you.seat)) return phrase`Slap or pass: the table is waiting.`;
    return phrase`Waiting for ${listed(deciding.map(named))} to slap or pass.`;
  }
  if (you?.seat !== active_seat) return phrase`${named(active_seat)} is playing.`;
  if (view.phase === "draw") return phrase`Your turn. Draw a card.`;
  if (picked === null) return phrase`Pick a card from your hand.`;
  return phrase`Where does ${cardName(you.hand[picked])} go?`;
}

/** @param {View} view */
export function clock({ turn, deadline, slap_window }) {
  const due = slap_window?.holds_until ?? deadline;
  return turn !== null && [`Turn ${turn}`, due && " · ", due && countdown(due)];
}

/** @param {View} view @param {(action: Action) => (event: MouseEvent) => void} mover */
export function slapBar({ you, slap_window, active_seat }, mover) {
  const pass = you?.legal_actions.find(({ type }) => type === "pass");
  if (!you || !slap_window || !pass) return null;
  const slaps = you.legal_actions.filter(({ type }) => type === "slap");
  const god = GODS[slap_window.god];
  const until =
    active_seat === you.seat
      ? "before you draw"
      : slap_window.holds_until
        ? "now"
        : "before the next draw";
  return h(
    "div",
    { class: "slap", role: "group", "aria-label": "Slap or pass" },
    h(
      "p",
      {},
      slaps.length > 0
        ? `${god} was discarded. Slap ${until} to win a wild.`
        : `You hold no ${god} to slap with.`,
    ),
    row(
      slaps.map((slap) =>
        button(`Slap with ${cardName(slap.card ?? "")}`, mover(slap), {
          class: "primary",
          "data-key": `slap-${slap.card}`,
        }),
      ),
      button("Pass", mover(pass), { "data-key": "pass" }),
    ),
  );
}

/** @param {View} view @param {number | null} picked @param {(index: number, event: MouseEvent) => void} pick */
export function hand(view, picked, pick) {
  if (view.result) return null;
  const cards = view.you?.hand.map((card, index) =>
    movesOf(view, index).length === 0
      ? h("div", { class: "place" }, face(card))
      : button(face(card), (event) => pick(index, event), {
          class: "place",
          "aria-pressed": `${index === picked}`,
          "data-key": `hand-${index}`,
        }),
  );
  return cards && h("div", { class: "hand", role: "group", "aria-label": "Your hand" }, cards);
}

/** A watch link opens as a spectator in a browser that does not know the player. */
export const spectatorHint = () =>
  hint(
    "You are watching. If a seat here is yours, ",
    h("a", { href: signInAddress() }, "sign in"),
    ".",
  );
