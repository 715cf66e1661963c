// The table in play: turns clicks into moves, and redraws as the game goes on.

/** @import { Feed } from "../api/feed.js" */
/** @import { Action, Keys, View } from "../api/types.js" */
import { act } from "../api/games.js";
import { errorLine } from "../ui/controls.js";
import { fill, h, redraw, setTitle } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { tell } from "../ui/story.js";
import { aboutPanel } from "./about.js";
import { watchArrivals } from "./arrivals.js";
import { board, hiddenHand } from "./board.js";
import { ending } from "./ending.js";
import { headline, history } from "./history.js";
import { ordersPanel } from "./orders.js";
import { clock, hand, instruction, movesOf, slapBar, spectatorHint } from "./tray.js";

/** @param {View} view */
function title({ you, active_seat, result }) {
  if (result) return "Game over";
  if (you?.seat === active_seat) return "● Your turn";
  return you?.legal_actions.length ? "● Slap or pass" : "At the table";
}

/** @param {Feed} feed @param {Keys} keys @param {AbortSignal} signal */
export function liveTable(feed, keys, signal) {
  const [story, orders, about] = [history(feed, signal), ordersPanel(feed), aboutPanel(feed, keys)];
  const cloth = h("div", { class: "mat" });
  const prompt = h("h1", { class: "prompt", "aria-live": "polite", tabindex: -1 });
  const [time, choices, cards, after] = [h("p", { class: "hint" }), h("div"), h("div"), h("div")];
  const latest = h("p", { "aria-hidden": "true" });
  // A screen reader announces changes only within an element that outlives them.
  const spoken = h("p", { class: "spoken", "aria-live": "polite" });
  const errors = { piles: h("div", { class: "outcome" }), tray: h("div", { class: "outcome" }) };
  const tray = h(
    "div",
    { class: "tray" },
    h("div", { class: "stack" }, h("div", {}, prompt, time), errors.tray, choices, after),
    cards,
  );
  const table = h("div", { class: "table", onkeydown }, spoken, cloth, tray);
  const markArrivals = watchArrivals(table);

  /** The place in the hand of the card that is picked up. @type {number | null} */
  let picked = null;
  let drawn = { view: /** @type {View | null} */ (null), moment: "", headline: 0 };

  /** @param {KeyboardEvent} event */
  function onkeydown(event) {
    // A key that is held down would otherwise play on by itself.
    if (event.repeat && event.key === "Enter") event.preventDefault();
    if (event.key === "Escape" && picked !== null) {
      picked = null;
      draw();
      focusOn(".hand button");
    }
  }

  /** Takes the keyboard to what comes next. @param {string} selector */
  function focusOn(selector) {
    const next = table.querySelector(selector);
    if (next instanceof HTMLElement) next.focus();
    else prompt.focus({ preventScroll: true });
  }

  /** @param {number} index @param {MouseEvent} event */
  function pick(index, { detail }) {
    if (detail > 1) return;
    picked = index === picked ? null : index;
    draw();
    if (picked === null) return;
    table.querySelector(".near .place")?.scrollIntoView({ block: "nearest" });
    if (detail === 0) focusOn(".near .lit");
  }

  /** A move is bound to the view that offered it, and the server refuses it if that is stale. @param {View} view */
  const moverFor =
    (view) => (/** @type {Action} */ action) => async (/** @type {MouseEvent} */ event) => {
      // The answer to a double click's first half can put another move under the pointer.
      if (table.ariaBusy || event.detail > 1) return;
      table.ariaBusy = "true";
      clearErrors();
      try {
        feed.accept(await act(view, action));
        if (event.detail === 0) focusOn(".hand button, .lit");
      } catch (error) {
        const beside = action.type === "draw" ? errors.piles : errors.tray;
        fill(beside, errorLine(explain(error)));
        beside.scrollIntoView({ block: "nearest" });
        feed.wake();
      }
      table.ariaBusy = null;
    };

  function clearErrors() {
    Object.values(errors).forEach((place) => fill(place));
  }

  function draw() {
    const { view } = feed;
    const me = view.you?.seat;
    const mover = moverFor(view);
    const draws = view.you?.legal_actions.filter(({ type }) => type === "draw") ?? [];
    redraw(
      cloth,
      board(view, {
        near: me,
        hand: (seat) => seat.seat !== me && hiddenHand(seat),
        targets: [...draws, ...movesOf(view, picked)],
        mover,
        caption: [errors.piles, latest],
      }),
    );
    const words = h("span", {}, instruction(view, picked));
    if (words.textContent !== prompt.textContent) fill(prompt, words);
    fill(time, clock(view));
    redraw(choices, view.you ? slapBar(view, mover) : spectatorHint());
    redraw(cards, hand(view, picked, pick));
    markArrivals();
    tray.classList.toggle("due", Boolean(view.you?.legal_actions.length));
  }

  function update() {
    const { view, events } = feed;
    const seated = view.status === "playing" && view.you && !view.seats[view.you.seat].out;
    orders.element.hidden = about.resignButton.hidden = !seated;
    about.whilePlaying.hidden = view.status !== "playing";
    story.update();
    const news = headline(events);
    if (news && news.seq !== drawn.headline) {
      fill(latest, tell(news, view.seats, view.you?.seat));
      spoken.textContent = latest.textContent;
    }
    const moment = `${view.turn} ${view.phase}`;
    if (moment !== drawn.moment) picked = null;
    if (view !== drawn.view) {
      setTitle([title(view), view.title].filter(Boolean).join(" · "));
      orders.update();
      draw();
    }
    if (view.result && !after.hasChildNodes()) {
      clearErrors();
      fill(after, ending(view, keys, signal));
    }
    drawn = { view, moment, headline: news?.seq ?? 0 };
  }

  const side = h("aside", { class: "stack" }, story.element, orders.element, about.element);
  return { element: h("div", { class: "room" }, table, side), update };
}
