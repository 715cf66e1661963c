import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash, createHmac, randomBytes } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import { spansOf } from "../../src/adapters/web/client/audit/spans.js";
import { cardName } from "../../src/adapters/web/client/game/cards.js";
import { checkRecord } from "../../src/adapters/web/client/proof/checks.js";
import { digest, hmac } from "../../src/adapters/web/client/proof/sha256.js";
import { button, cardsIn, link, region, sees } from "./support/clicks.js";
import { deal, idleMove, playToLock, playUntil } from "./support/games.js";
import { stage } from "./support/stage.js";

const test = stage();

const FIXTURES = new URL("../records/fixtures/", import.meta.url);
const fixture = async (name) => JSON.parse(await readFile(new URL(name, FIXTURES)));

async function failedChecks(record, notes) {
  const keys = { public_key: "", retired_keys: [(await fixture("slaps.json")).public_key] };
  const findings = await checkRecord(record, { receipts: [], ...notes }, keys);
  return findings.filter(({ verdict }) => verdict === "failed").map(({ name }) => name);
}

async function finishedGame(pair) {
  const id = await deal(pair, { max_turns: 10 });
  await playUntil(pair, id, ({ result }) => result);
  return id;
}

test("the replay steps by keys and scrubber, through any eyes, with a link to each position", async ({
  players,
  open,
}) => {
  const [alana, bo] = await players("Alana", "Bo");
  const id = await finishedGame([alana, bo]);
  const { events } = await alana.call("GET", `games/${id}/record`);
  const dealt = events.find(({ type }) => type === "cards_dealt");
  const drawn = events.find(({ type }) => type === "card_drawn");
  const page = await open(alana, `/#/games/${id}`);
  await link(page, "Replay").click();
  await sees(page, `Event ${dealt.seq} of ${events.length}`);
  assert.deepEqual(
    await cardsIn(region(page, "Bo’s seat")),
    dealt.data.hands[1].toSorted().map(cardName),
  );

  await page.keyboard.press("End");
  await sees(page, "it is a draw");
  await page.keyboard.press("ArrowLeft");
  await sees(page, `Event ${events.length - 1} of`);
  await page.getByLabel("Position", { exact: true }).fill(`${drawn.seq}`);
  await sees(page, `Alana drew ${cardName(drawn.data.card)} from the deck.`);
  await page.getByLabel("Through the eyes of").selectOption("Bo");
  await sees(page, "Alana drew a card from the deck.");
  assert.ok(page.url().endsWith(`/replay?at=${drawn.seq}&eyes=1`));

  const stranger = await open(
    null,
    await page.getByRole("textbox", { name: "Link to this position" }).inputValue(),
  );
  await sees(stranger, "Alana drew a card from the deck.");
  assert.deepEqual(
    await cardsIn(region(stranger, "Alana’s seat")),
    Array(4).fill("a face-down card"),
  );
  await button(stranger, "Forward").click();
  await sees(stranger, "Alana added");
});

test("the audit of a game in play draws a lock and its burial, and links into the replay", async ({
  players,
  open,
}) => {
  const pair = await players("Alana", "Bo");
  const id = await deal(pair);
  const { victim, card, turn } = await playToLock(pair, id);
  const { discard } = await victim.act(
    id,
    idleMove(await victim.act(id, { type: "draw", from: "deck" })),
  );
  const page = await open(victim, `/#/games/${id}/audit`);
  const lock = region(page, `Turn ${turn}: ${cardName(card)}`);
  await sees(lock, "At no time could anyone take it.");
  await link(lock, `under ${cardName(discard.top)}`).waitFor();
  await sees(page, "once the game is over");
  await link(lock, `until ${turn + 2}`).click();
  await sees(page, `That locked it until turn ${turn + 2}.`);
  await sees(page, "Other hands stay hidden");
});

test("a lock's chart gives each locked or eventful turn a column, and folds the rest", () => {
  const row = (seq, turn, covered_by, takeable_by) => ({ seq, turn, covered_by, takeable_by });
  const lock = {
    seq: 32,
    turn: 3,
    free_on_turn: 5,
    refused: [{ seq: 41, turn: 4, seat: 1 }],
    ended: { seq: 91, turn: 9, seat: null },
    timeline: [
      row(32, 3, null, null),
      row(50, 5, null, 0),
      row(51, 5, null, null),
      row(52, 5, "red-ku", null),
    ],
  };
  const spans = spansOf(lock, [10, 20, 30, 40, 50, 60, 70, 80, 90, 100]);
  assert.deepEqual(
    spans.map((span) => [
      span.from,
      span.to,
      span.locked,
      span.buried,
      span.takeable?.takeable_by,
      span.refused.length,
    ]),
    [
      [3, 3, true, null, undefined, 0],
      [4, 4, true, null, undefined, 1],
      [5, 5, false, 52, 0, 0],
      [6, 8, false, 52, undefined, 0],
      [9, 9, false, 52, undefined, 0],
    ],
  );
});

test("the downloaded record passes tikis verify", async ({ players, open }) => {
  const pair = await players("Alana", "Bo");
  const page = await open(pair[0], `/#/games/${await finishedGame(pair)}/audit`);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    link(page, "Download the record").click(),
  ]);
  assert.match(
    `${execFileSync(process.env.TIKIS_BIN, ["verify", await download.path()])}`,
    /\bvalid/,
  );
});

test("a record that differs from what the browser saw is shown to fail", async ({
  players,
  open,
}) => {
  const pair = await players("Alana", "Bo");
  const id = await deal(pair, { max_turns: 10 });
  const other = await pair[0].call("GET", `games/${await finishedGame(pair)}/record`);
  const page = await open(pair[0], `/#/games/${id}`);
  await sees(page, "Your turn.");
  await playUntil(pair, id, ({ result }) => result);
  await sees(page, "it is a draw");
  await page.route("**/record", (route) => route.fulfill({ json: other }));
  await link(page, "Audit").click();
  for (const words of ["Commitment: failed", "Receipts: failed", "Chain: passed"])
    await sees(page, words);
});

test("a browser that first sees a game after its end claims no receipts", async ({
  players,
  open,
}) => {
  const pair = await players("Alana", "Bo");
  const page = await open(pair[0], `/#/games/${await finishedGame(pair)}`);
  await link(page, "Audit").click();
  for (const words of ["Receipts: not checked", "the one that the first event promised"])
    await sees(page, words);
});

test("another server's signature fails only for a browser that saw the game played here", async () => {
  const record = await fixture("slaps.json");
  const verdict = async (receipts) =>
    (await checkRecord(record, { receipts }, { public_key: "", retired_keys: [] })).at(-1).verdict;
  assert.equal(await verdict([]), "not checked");
  assert.equal(await verdict([[1, record.events[0].hash]]), "failed");
});

test("the SHA-256 and HMAC for plain HTTP agree with Node's, at every length of padding", () => {
  for (let length = 0; length < 200; length++) {
    const [key, message] = [randomBytes(length), randomBytes(199 - length)];
    assert.deepEqual(Buffer.from(digest(message)), createHash("sha256").update(message).digest());
    assert.deepEqual(
      Buffer.from(hmac(key, message)),
      createHmac("sha256", key).update(message).digest(),
    );
  }
});

test("the browser's checks pass every saved record", async () => {
  const names = (await readdir(FIXTURES)).filter((name) => name.endsWith(".json"));
  assert.ok(names.includes("reshuffle.json"));
  for (const name of names) assert.deepEqual(await failedChecks(await fixture(name)), [], name);
});

test("each of the browser's checks catches its own kind of cheating", async () => {
  const data = (record, wanted) => record.events.find(({ type }) => type === wanted).data;
  const cheats = [
    [(record) => (record.events[9].at = "2030-01-01T00:00:00.000Z"), ["Chain"]],
    [(record) => data(record, "cards_dealt").deck.reverse(), ["Chain", "Deal"]],
    [(record) => data(record, "deck_reshuffled").deck.reverse(), ["Chain", "Deal"]],
    [(record) => (data(record, "turn_started").seat += 1), ["Chain", "Deal"]],
    [(record) => (record.secret = "ab".repeat(32)), ["Commitment", "Chain", "Deal"]],
    [(record) => record.events.pop(), ["Signature"]],
    [(_, notes) => (notes.entropy = "left-out"), ["Deal"]],
    [(_, notes) => (notes.commitment = "0".repeat(64)), ["Commitment"]],
    [(_, notes) => (notes.receipts = [[7, "0".repeat(64)]]), ["Receipts"]],
  ];
  for (const [cheat, caughtBy] of cheats) {
    const [record, notes] = [await fixture("reshuffle.json"), {}];
    cheat(record, notes);
    assert.deepEqual(await failedChecks(record, notes), caughtBy, `${cheat}`);
  }
});
