import assert from "node:assert/strict";
import { button, link, sees } from "./support/clicks.js";
import { deal } from "./support/games.js";
import { openMailbox } from "./support/mailbox.js";
import { stage } from "./support/stage.js";

const mailbox = await openMailbox();
const test = stage([
  "--smtp-url",
  mailbox.url,
  "--mail-from",
  "tikis@example.com",
  "--inbound-mail-secret",
  "a-secret-for-these-tests-only",
]);

async function confirm(player, email) {
  await player.call("PATCH", "me", { email });
  assert.ok(
    (await fetch(await mailbox.linkFor(email, "this is my address"), { method: "POST" })).ok,
  );
}

test("an address is confirmed from the profile, signs in another browser, and can be removed", async ({
  players,
  open,
  playerOf,
}) => {
  const [alana] = await players("Alana");
  const email = "alana@example.com";
  const page = await open(alana, "/#/me");
  await page.getByLabel("Address").fill(email);
  await button(page, "Save address").click();
  await sees(page, "Not confirmed yet.");
  await page.goto(await mailbox.linkFor(email, "this is my address"));
  await button(page, "Confirm").click();
  await link(page, "Go to Tikis").click();
  await link(page, "Profile").click();
  await sees(page, "Your turns are mailed here.");

  const phone = await open(null, "/#/sign-in");
  await phone.getByLabel("Address").fill(email);
  await button(phone, "Mail me a link").click();
  await sees(phone, "a link is on its way");
  await phone.goto(await mailbox.linkFor(email, "Sign in as Alana"));
  await button(phone, "Sign in").click();
  await link(phone, "Go to my games").click();
  await sees(phone, "Nobody is waiting on you.");
  assert.equal((await playerOf(phone)).id, alana.id);

  await button(page, "Remove").click();
  await sees(page, "With an address you can play by mail");
  assert.equal((await alana.call("GET", "me")).email, null);
});

test("an invitation mailed from the lobby needs a confirmed address, and leads a newcomer to a seat", async ({
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/status of 403 .*\/invitations$/);
  const [bo] = await players("Bo");
  const { id } = await bo.call("POST", "games");
  const lobby = await open(bo, `/#/games/${id}`);
  await lobby.getByLabel("Invite by mail").fill("cy@example.com");
  await button(lobby, "Send").click();
  await sees(lobby.getByRole("alert"), "Set yours in your profile.");
  await confirm(bo, "bo@example.com");
  await button(lobby, "Send").click();
  const page = await open(null, await mailbox.linkFor("cy@example.com", "in a browser"));
  await page.getByLabel("Your name").fill("Cy");
  await button(page, "Take a seat").click();
  await sees(lobby, "Turn 1");
});

test("a turn's mail opens the table from the player's seat, or else offers to sign in", async ({
  players,
  open,
}) => {
  const [di, eha] = await players("Di", "Eha");
  await confirm(di, "di@example.com");
  const id = await deal([di, eha]);
  const address = await mailbox.linkFor("di@example.com", id);
  await sees(await open(di, address), "Your turn.");
  await sees(await open(null, address), "If a seat here is yours, sign in.");
});
