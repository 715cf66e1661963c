import { button, hand, link, sees } from "./support/clicks.js";
import { attack, deal, playToLock, playUntil, slapOf } from "./support/games.js";
import { fits } from "./support/screens.js";
import { stage } from "./support/stage.js";

const test = stage();

test("the pages around the table fit a phone and a desktop, even with the longest name", async ({
  players,
  open,
}) => {
  const [alana, wide, ...others] = await players("Alana", "W".repeat(64), "Bo", "Cy", "Di", "Eha");
  const { id: lobby } = await others[0].call("POST", "games", { seats: 4, public: true });
  await wide.call("POST", `games/${lobby}/join`, {});
  const crowded = await deal([alana, wide, ...others]);
  await playUntil([alana, wide, ...others], crowded, ({ turn }) => turn === 19);
  await deal([wide, alana]);

  const page = await open(null, "/");
  const visit = async (page, address, words, name) => {
    await page.goto(address);
    await sees(page, words);
    await fits(page, name);
  };
  await visit(page, "/#/", "Open tables", "home");
  await visit(page, "/#/sign-in", "With a token", "sign-in");
  await visit(page, `/#/games/${lobby}`, "Take a seat", "invitation");
  await visit(page, "/#/nowhere", "There is nothing here", "missing");
  await link(page, "New game").click();
  await page.getByText("House options").click();
  await fits(page, "new-game");
  await button(page, "Rules").click();
  await fits(page, "rules");

  await visit(await open(others[0], "/"), `/#/games/${lobby}`, "Bring people", "lobby");
  const mine = await open(alana, "/");
  await visit(mine, "/#/games", "Waiting on you", "my-games");
  await visit(mine, "/#/me", "Tokens", "profile");
  await visit(mine, `/#/games/${crowded}`, "Your turn.", "six-seats");
});

test("the table, the replay and the audit fit a phone and a desktop", async ({
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/status of 409 .*\/actions$/);
  const three = await players("Alana", "Keoni", "Malia");
  const id = await deal(three, { early_attacks: true });
  await playToLock(three, id);
  await playUntil(three, id, ({ turn }) => turn > 15);
  const { victim } = await playToLock(three, id);
  const page = await open(victim, `/#/games/${id}`);
  await page.getByRole("button", { name: "Locked until turn" }).click();
  await page.getByRole("alert").waitFor();
  await fits(page, "locked");

  await playUntil(three, id, (view) => view.you.seat === three.indexOf(victim) && attack(view));
  const { turn } = await victim.view(id);
  await page.reload();
  await sees(page, `Turn ${turn} ·`);
  await hand(page).getByRole("button", { name: "wild" }).first().click();
  await fits(page, "table");

  for (const other of three.filter((player) => player !== victim))
    await other.act(id, { type: "resign" });
  await link(page, "Replay").waitFor();
  await fits(page, "finished");
  await link(page, "Audit").click();
  await sees(page, "Chain: passed");
  await fits(page, "audit");
  await page.locator(".bar.refused").click();
  await sees(page, "in vain");
  await fits(page, "replay");
});

test("a slap and the standing orders fit a phone and a desktop", async ({ players, open }) => {
  const three = await players("Alana", "Keoni", "Malia");
  const id = await deal(three, { mode: "ill_tempered", slap_window_secs: 3600 });
  const { player } = await playUntil(three, id, slapOf);
  const page = await open(player, `/#/games/${id}`);
  await page.getByRole("button", { name: "Slap with" }).first().waitFor();
  await fits(page, "slap");
  await button(page, "Change orders").click();
  await page.getByLabel("Slap only with").check();
  await button(page, "Add another").click();
  await fits(page, "orders");
});
