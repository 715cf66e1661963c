// A whole game and its record, in what differs between browsers. scripts/test-firefox runs it too.

import assert from "node:assert/strict";
import { button, clickMove, link, sees } from "./support/clicks.js";
import { DRAW, ownMoves, slapOf } from "./support/games.js";
import { ESSENTIALS, inSight, SHORT } from "./support/screens.js";
import { PLAIN_HOST, stage } from "./support/stage.js";

const test = stage();

for (const [host, signature] of [
  ["127.0.0.1", "passed"],
  [PLAIN_HOST, "not checked"],
]) {
  test(`a game is played to its end and its record checked, at http://${host}`, async ({
    server,
    open,
    playerOf,
  }) => {
    const baseURL = server.url.replace("127.0.0.1", host);
    const page = await open(null, "/#/new", { ...SHORT, baseURL });
    assert.equal(await page.evaluate(() => Boolean(crypto.subtle)), host !== PLAIN_HOST);
    await page.getByLabel("Your name").fill("Alana");
    await page.getByLabel("Ill-tempered").check();
    await page.getByText("House options").click();
    // In Firefox, Playwright's `fill` adds to a number in place of replacing it.
    await page.getByLabel("Turns until the game is a draw").press("ControlOrMeta+a");
    await page.keyboard.type("14");
    await button(page, "Create the game").click();
    await button(page, "Add a bot").click();
    await sees(page, "Your turn.");
    await inSight(page, `at-${host}`, ...ESSENTIALS, ".far .place");

    const [alana, id] = [await playerOf(page), page.url().split("/").at(-1)];
    for (let view = await alana.view(id); !view.result; view = await alana.view(id)) {
      if (view.active_seat !== view.you.seat) continue;
      await sees(page, `Turn ${view.turn} ·`);
      await clickMove(
        page,
        view,
        view.phase === "play" ? ownMoves(view).at(-1) : (slapOf(view) ?? DRAW),
      );
    }
    await link(page, "Audit").click();
    for (const check of ["Commitment", "Chain", "Deal", "Receipts", "Rules"])
      await sees(page, `${check}: passed`);
    await sees(page, "randomness that this browser added");
    await sees(page, `Signature: ${signature}`);
    await link(page, "Download the record").waitFor();
    await link(page, "Replay").click();
    await button(page, "Forward").click();
    await sees(page, /Turn 1 went to\s+(Alana|Normal bot)/);
  });
}
