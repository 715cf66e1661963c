// Does in a page what a player would.

import { cardName } from "../../../src/adapters/web/client/game/cards.js";

export const button = (scope, name) => scope.getByRole("button", { name, exact: true });
export const link = (scope, name) => scope.getByRole("link", { name, exact: true });
export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const hand = (page) => page.getByRole("group", { name: "Your hand" });

/** Waits for words to be on the screen. */
export const sees = (scope, words) =>
  scope.getByText(words).filter({ visible: true }).first().waitFor();

/** Waits until the table has had the answer to its last move. */
export const settled = (page) => page.locator(".table:not([aria-busy])").waitFor();

/** The names of the cards that are drawn within `scope`. */
export const cardsIn = (scope) =>
  scope.locator("svg.card").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** Makes a legal action of `view` with the mouse. */
export async function clickMove(page, view, { type, from, card, seat, replace }) {
  if (type === "draw") {
    await button(page, from === "deck" ? "Draw from the deck" : `Take ${cardName(card)}`).click();
  } else if (type === "slap") {
    await button(page, `Slap with ${cardName(card)}`)
      .first()
      .click();
  } else {
    await button(hand(page), cardName(card)).first().click();
    const whose = seat === view.you.seat ? "your" : `${view.seats[seat]?.name}’s`;
    const onFamily = replace ? `Replace ${cardName(replace)} in` : "Add to";
    await button(page, type === "discard" ? "Discard it" : `${onFamily} ${whose} family`)
      .first()
      .click();
  }
  await settled(page);
}
