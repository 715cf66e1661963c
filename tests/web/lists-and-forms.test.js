import assert from "node:assert/strict";
import { needs } from "../../src/adapters/web/client/game/family.js";
import { splitName } from "../../src/adapters/web/client/game/seats.js";
import { button, link, region, sees } from "./support/clicks.js";
import { deal } from "./support/games.js";
import { inSight, SHORT } from "./support/screens.js";
import { stage } from "./support/stage.js";

const test = stage();

const comeBack = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("my games moves a game that ends to the top of Finished, with its date, and lists cancelled ones", async ({
  players,
  open,
}) => {
  const [alana, bo] = await players("Alana", "Bo");
  const ids = [
    await deal([alana, bo]),
    await deal([alana, bo]),
    await deal([alana, bo]),
    await deal([alana, bo]),
  ];
  await bo.act(ids[1], { type: "resign" });
  const { id: lobby } = await alana.call("POST", "games", { title: "Called off" });
  await alana.call("POST", `games/${lobby}/leave`);
  const page = await open(alana, "/#/games", SHORT);
  await sees(region(page, "Cancelled"), "Called off");
  const waiting = await region(page, "Waiting on you").getByRole("link").allTextContents();
  waiting.forEach((row) => assert.match(row, /#\w{4}/));
  assert.equal(waiting.length, 3);

  await bo.act(ids[0], { type: "resign" });
  await comeBack(page);
  const finished = region(page, "Finished").getByRole("link");
  await finished.nth(1).waitFor();
  const rows = await finished.allTextContents();
  assert.deepEqual(
    rows.map((row) => row.match(/#(\w{4})/)[1]),
    ids.slice(0, 2).map((id) => id.slice(-4)),
  );
  assert.match(rows[0], /\w{3} \d+, \d{4}, \d+:\d\d/);
  await inSight(page, "my-games", "h1");
});

test("my games shows no clock for a game that the player is out of", async ({ players, open }) => {
  const three = await players("Alana", "Bo", "Cy");
  await three[0].act(await deal(three), { type: "resign" });
  const page = await open(three[0], "/#/games", SHORT);
  await sees(region(page, "Going on without you"), "you are out");
  assert.equal(await page.getByRole("listitem").count(), 1);
  assert.equal(await page.locator(".countdown").count(), 0);
});

test("a typed name follows to the new game, whose pace and first turn are shown as set", async ({
  open,
}) => {
  const page = await open(null, "/");
  await page.getByLabel("Your name").fill("Alana");
  await link(page, "Play with friends").click();
  await page.getByText("House options").click();
  assert.equal(await page.getByLabel("Your name").inputValue(), "Alana");
  const [live, time] = [
    page.getByRole("radio", { name: "Live" }),
    page.getByRole("spinbutton", { name: "Time for a turn" }),
  ];
  await time.fill("2");
  assert.ok(!(await live.isChecked()));
  await time.fill("1");
  assert.ok(await live.isChecked());
  await page.getByLabel("First turn").selectOption("Me");
  await button(page, "Create the game").click();
  await sees(region(page, "House rules"), "The host goes first.");
});

test("a game against a bot that cannot be seated leaves no lobby", async ({
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/status of 409 .*\/bots$/);
  const [alana] = await players("Alana");
  const page = await open(alana, "/");
  const json = { code: "limit_reached", detail: "No more bots." };
  await page.route("**/bots", (route) => route.fulfill({ status: 409, json }));
  await Promise.all([page.waitForResponse("**/leave"), button(page, "Play a bot").click()]);
  await sees(page.getByRole("alert"), "No more bots.");
  const { games } = await alana.call("GET", "me/games");
  assert.deepEqual(
    games.map(({ status }) => status),
    ["cancelled"],
  );
});

test("revoking one token leaves a new one on the screen", async ({ players, open }) => {
  const [alana] = await players("Alana");
  await alana.call("POST", "me/tokens", { label: "Old" });
  const page = await open(alana, "/#/me");
  await page.getByLabel("Label").fill("Tablet");
  await button(page, "Make a token").click();
  await sees(page, "Tablet");
  for (const [label, shown] of [
    ["Old", 1],
    ["Tablet", 0],
  ]) {
    const item = page.getByRole("listitem").filter({ hasText: label });
    await button(item, "Revoke").click();
    await button(page, "Revoke it").click();
    await item.waitFor({ state: "detached" });
    assert.equal(await page.getByRole("textbox", { name: "New token" }).count(), shown);
  }
});

test("a rename reaches an open table with no reload and no move", async ({ players, open }) => {
  const [alana, bo] = await players("Alana", "Bo");
  const page = await open(bo, `/#/games/${await deal([alana, bo])}`);
  await sees(page, "Alana is playing.");
  await alana.call("PATCH", "me", { name: "Lani" });
  await comeBack(page);
  await sees(page, "Lani is playing.");
});

test("a family's needs count wilds, and go by its best colour", () => {
  for (const [family, words] of [
    ["red-ku red-ku blue-laka red-maui", "Red needs Kāne, Laka, Lono"],
    ["green-ku any-laka green-any", "Green needs 2 of Kāne, Lono, Māui"],
    ["any-ku any-any", "Needs 3 of Kāne, Laka, Lono, Māui in one colour"],
    ["yellow-any", "Yellow needs 4 of the gods"],
    ["red-kane red-ku any-laka red-any any-any", null],
  ]) {
    assert.equal(needs(family.split(" ")), words);
  }
});

test("a name is split before what tells it from the others", () => {
  const split = (...names) =>
    splitName(
      names.map((name, seat) => ({ name, seat })),
      0,
    );
  assert.deepEqual(split("Christopher Anderson", "Christopher Andrews"), [
    "Christopher ",
    "Anderson",
  ]);
  assert.deepEqual(split("Alana", "Alani"), ["", "Alana"]);
  assert.deepEqual(split("WWWWWWWWa", "WWWWWWWWb"), ["WWWWWWWW", "a"]);
  assert.deepEqual(split("Bo", "Bo"), ["Bo ", "(1)"]);
});
