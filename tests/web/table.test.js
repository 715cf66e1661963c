import assert from "node:assert/strict";
import { cardName } from "../../src/adapters/web/client/game/cards.js";
import { button, cardsIn, clickMove, hand, region, sees, settled } from "./support/clicks.js";
import { deal, DRAW, holdsUp, idleMove, isWild, playUntil, slapOf } from "./support/games.js";
import { stage } from "./support/stage.js";

const test = stage();

const ILL = { mode: "ill_tempered" };

test("picking a card lights its legal targets and no others", async ({ players, open }) => {
  const pair = await players("Alana", "Bo");
  const id = await deal(pair);
  const mixed = ({ you }) => you.hand.some(isWild) && !you.hand.every(isWild);
  const { player, view } = await playUntil(
    pair,
    id,
    (view) => view.turn > 10 && view.you.hand.length === 4 && mixed(view),
  );
  const page = await open(player, `/#/games/${id}`);
  const lit = async () =>
    (await page.locator(".lit").evaluateAll((all) => all.map((one) => one.ariaLabel))).sort();
  const replacing = ({ family }, whose) =>
    family.map((card) => `Replace ${cardName(card)} in ${whose} family`);
  const own = ["Discard it", ...replacing(view.seats[view.you.seat], "your")];
  const other = view.seats[1 - view.you.seat];

  await sees(page, "Pick a card from your hand.");
  assert.deepEqual(await lit(), []);
  await button(hand(page), cardName(view.you.hand.find((card) => !isWild(card))))
    .first()
    .click();
  assert.deepEqual(await lit(), own.toSorted());
  await button(hand(page), cardName(view.you.hand.find(isWild)))
    .first()
    .click();
  assert.deepEqual(await lit(), [...own, ...replacing(other, `${other.name}’s`)].sort());
});

test("a turn can be played with the keyboard alone", async ({ players, open }) => {
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  const page = await open(alana, `/#/games/${id}`);
  await sees(page, "Your turn.");
  await page.keyboard.press("Tab");
  for (const next of ["Pick a card", "Where does", "Bo is playing."]) {
    await page.keyboard.press("Enter");
    await sees(page, next);
    await settled(page);
  }
  assert.equal((await alana.view(id)).seats[0].family.length, 1);
});

test("the second half of a double click does not take the move that has appeared under it", async ({
  players,
  open,
}) => {
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo], ILL);
  const { view } = await playUntil(
    [alana, bo],
    id,
    ({ turn, phase }) => turn === 11 && phase === "play",
  );
  const page = await open(alana, `/#/games/${id}`);
  await clickMove(page, view, { type: "discard", card: view.you.hand[0] });
  const [card] = (await bo.act(id, DRAW)).you.hand;
  const { seq } = await bo.act(id, { type: "discard", card });

  const take = button(page, `Take ${cardName(card)}`);
  await take.hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await settled(page);
  assert.equal((await alana.view(id)).seq, seq);
  await take.click();
  await sees(page, "Pick a card");
});

test("a stale tab's move is refused in a sentence, and the tab catches up", async ({
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/status of 409 .*\/actions$/);
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  const page = await open(alana, "/");
  let asleep = true;
  await page.route(/wait=[1-9]/, (route) => asleep || route.continue());
  await Promise.all([page.waitForRequest(/wait=[1-9]/), page.goto(`/#/games/${id}`)]);
  const { view } = await playUntil([alana, bo], id, ({ turn }) => turn === 3);

  asleep = false;
  await button(page, "Draw from the deck").click();
  await sees(page.getByRole("alert"), "The table changed before your move arrived");
  assert.equal((await alana.view(id)).seq, view.seq);
  await sees(page, "Turn 3");
});

test("a move whose answer is lost is sent again with the same key, and made once", async ({
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/ERR_CONNECTION_RESET .*\/actions$/);
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  const page = await open(alana, `/#/games/${id}`);
  const keys = [];
  await page.route("**/actions", async (route) => {
    if (keys.push(route.request().headers()["idempotency-key"]) > 1) return route.continue();
    await route.fetch();
    await route.abort("connectionreset");
  });
  await clickMove(page, null, DRAW);
  assert.match(keys[0], /^\w{32}$/);
  assert.deepEqual(keys, [keys[0], keys[0]]);
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal((await alana.events(id, "card_drawn")).length, 1);
});

test("the table says that its connection has dropped, and recovers by itself", async ({
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/ERR_CONNECTION_REFUSED/);
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  const page = await open(bo, `/#/games/${id}`);
  await sees(page, "Alana is playing.");
  await page.route("**/v1/**", (route) => route.abort("connectionrefused"));
  await alana.act(id, idleMove(await alana.act(id, DRAW)));
  await sees(page, "The connection was lost.");
  await page.unroute("**/v1/**");
  await sees(page, "Your turn.");
  await page.getByText("The connection was lost.").waitFor({ state: "hidden" });
});

test("a table goes back with a server that is restored from a backup", async ({
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/ERR_CONNECTION_REFUSED/);
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  // The page is shown a view from a future that the restore has undone.
  const lost = await bo.call("GET", `games/${id}`);
  const page = await open(bo, "/#/games");
  await page.route(
    `**/v1/games/${id}`,
    (route) => route.fulfill({ json: { ...lost, seq: 99, turn: 40 } }),
    { times: 1 },
  );
  await page.route("**/events?*wait=0*", (route) => route.abort("connectionrefused"), { times: 1 });
  const reloaded = page.waitForEvent("load");
  await page.goto(`/#/games/${id}`);
  await reloaded;
  await alana.act(id, idleMove(await alana.act(id, DRAW)));
  await sees(page, "Your turn.");
});

test("coming back shows what happened since the last look", async ({ players, open }) => {
  const three = await players("Alana", "Bo", "Cy");
  const id = await deal(three);
  await playUntil(three, id, ({ turn }) => turn === 2);
  const page = await open(three[2], `/#/games/${id}`);
  await sees(page.locator(".news"), "Alana added");
  await page.goto("/#/games");
  await sees(page, "Waiting on others");
  await playUntil(three, id, ({ turn }) => turn === 3);
  await page.goto(`/#/games/${id}`);
  await sees(page.locator(".old"), "Alana added");
  assert.match(
    await page.locator(".news").innerText(),
    /^Bo added .*\nBo drew a card from the deck\.$/,
  );
});

test("a slap hold shows its time left, and a pass lets the next seat draw", async ({
  players,
  open,
}) => {
  const three = await players("Alana", "Bo", "Cy");
  const id = await deal(three, { ...ILL, slap_window_secs: 3 * 3600 + 1800 });
  const { player, view } = await playUntil(three, id, holdsUp);
  const page = await open(player, `/#/games/${id}`);
  const next = await open(three[view.active_seat], `/#/games/${id}`);
  await sees(next, `Waiting for ${player.name} to slap or pass.`);
  await sees(page, /3 h \d+ min left/);
  await button(page, "No slap").click();
  await button(next, "Draw from the deck").waitFor();
});

test("standing orders are set and shown in plain words, and act at once", async ({
  players,
  open,
}) => {
  const pair = await players("Alana", "Bo");
  const id = await deal(pair, ILL);
  const { player } = await playUntil(pair, id, slapOf);
  const page = await open(player, `/#/games/${id}`);
  await button(page, "Change orders").click();
  await page.getByLabel("Slap whenever I can").check();
  const drawing = page.getByRole("group", { name: "Drawing" });
  await drawing.getByLabel("Take the discard only if it is").check();
  await drawing.getByLabel("Colour").selectOption("Red");
  await button(drawing, "Add another").click();
  await drawing.getByLabel("God").last().selectOption("Kū");
  await button(page, "Save orders").click();
  await sees(
    page,
    "Take the discard only if it is any red card or any Kū, and otherwise draw from the deck.",
  );
  await sees(page, /You slapped with .*, by standing orders!/);
  assert.deepEqual((await player.view(id)).you.orders, {
    slap: ["any-any"],
    draw: ["red-any", "any-ku"],
  });
});

test("a watch link shows the families and no hand, as the game goes on", async ({
  players,
  open,
}) => {
  const pair = await players("Alana", "Bo");
  const id = await deal(pair);
  const seated = await open(pair[0], `/#/games/${id}`);
  const address = await seated.getByRole("textbox", { name: "Watch link" }).inputValue();
  assert.match(address, /:\d+\/#\/games\/[\w-]+\?watch=\w+$/);
  const page = await open(null, address);
  const { view } = await playUntil(pair, id, ({ turn }) => turn === 2);
  await sees(page, "Bo is playing.");
  const hidden = Array(3).fill("a face-down card");
  assert.deepEqual(await cardsIn(region(page, "Alana’s seat")), [
    cardName(view.seats[0].family[0]),
    ...hidden,
  ]);
  assert.equal(await hand(page).count(), 0);
});

test("the rules open over the table, and resigning asks first", async ({ players, open }) => {
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  const page = await open(alana, `/#/games/${id}`);
  await sees(page, "Your turn.");
  await button(page, "Rules").click();
  await sees(page.getByRole("dialog"), "The lockout");
  await page.keyboard.press("Escape");
  await button(page, "Resign").click();
  await button(page, "Go back").click();
  assert.equal((await alana.view(id)).status, "playing");
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await sees(page, "Bo wins, as the last one at the table.");
});

test("a rematch that one player offers appears at the other's table, and deals when accepted", async ({
  players,
  open,
}) => {
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  await alana.act(id, { type: "resign" });
  const [loser, winner] = [await open(alana, `/#/games/${id}`), await open(bo, `/#/games/${id}`)];
  await button(loser, "Rematch").click();
  await sees(loser, "Waiting for Bo");
  await sees(winner, "Alana offers a rematch.");
  await button(winner, "Accept the rematch").click();
  await sees(winner, "Your turn.");
  await sees(loser, "Bo is playing.");
  const next = await alana.call("GET", `games/${id}/rematch`);
  assert.equal((await alana.events(next.id, "entropy_set")).length, 1);
});
