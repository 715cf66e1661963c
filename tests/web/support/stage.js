// One browser, a server for each file of tests, and pages that may not misbehave.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium, firefox } from "playwright-core";
import { Player } from "./player.js";
import { startServer } from "./server.js";

const PATIENCE_MS = 60_000;
const QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];

/** A made-up name for 127.0.0.1. Browsers do not count it as secure, as they do localhost. */
export const PLAIN_HOST = "tikis.test";

/** Chromium, or the Firefox that scripts/test-firefox names. */
function launch() {
  const { TIKIS_FIREFOX, TIKIS_CHROMIUM } = process.env;
  if (TIKIS_FIREFOX) {
    // This channel drives an ordinary Firefox, by WebDriver BiDi.
    const firefoxUserPrefs = { "network.dns.localDomains": PLAIN_HOST, "network.proxy.type": 0 };
    return firefox.launch({
      channel: "moz-firefox",
      executablePath: TIKIS_FIREFOX,
      firefoxUserPrefs,
    });
  }
  const args = [...QUIET, "--no-proxy-server", `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`];
  return chromium.launch({ executablePath: TIKIS_CHROMIUM, args });
}

let browser;
after(() => browser?.close());

/** The API says that no rematch is on offer with a 404, which Chromium logs as an error. */
const NO_REMATCH = /status of 404 .*\/rematch$/;

/** Notes each error, breach of the security policy, and request to another origin. */
async function watch(context, origin, faults) {
  context.on("weberror", (error) => faults.push(`${error.error().stack}`));
  context.on("console", (message) => {
    if (message.type() === "error") faults.push(`${message.text()} ${message.location().url}`);
  });
  context.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) faults.push(`A request to ${request.url()}`);
  });
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", (event) =>
      console.error(`Violated ${event.violatedDirective}`),
    );
  });
}

/** Gives a `test` whose body gets the means to make players and open pages. */
export function stage(serverFlags = []) {
  let server;
  before(async () => {
    server = await startServer(serverFlags);
    browser ??= await launch();
  });
  after(() => server?.stop());

  return (name, body) =>
    test(name, async (running) => {
      const [contexts, faults, expected] = [[], [], [NO_REMATCH]];

      /** Opens `address` in a browser of its own, signed in as `player` unless that is null. */
      async function open(player, address, options) {
        const origin = options?.baseURL ?? server.url;
        const session = player && { id: player.id, name: player.name, token: player.token };
        const localStorage = player
          ? [{ name: "tikis.session", value: JSON.stringify(session) }]
          : [];
        const context = await browser.newContext({
          baseURL: origin,
          storageState: { cookies: [], origins: [{ origin, localStorage }] },
          reducedMotion: "reduce",
          viewport: { width: 1280, height: 900 },
          ...options,
        });
        contexts.push(context);
        context.setDefaultTimeout(PATIENCE_MS);
        await watch(context, origin, faults);
        const page = await context.newPage();
        await page.goto(address);
        return page;
      }

      try {
        await body({
          server,
          open,
          note: (words) => running.diagnostic(words),
          players: (...names) =>
            Promise.all(names.map((name) => Player.register(server.url, name))),
          playerOf: async (page) =>
            new Player(
              server.url,
              JSON.parse(await page.evaluate(() => localStorage["tikis.session"])),
            ),
          /** Allows the console's complaint about a request that the test means to fail. */
          expectFailure: (pattern) => expected.push(pattern),
        });
        assert.deepEqual(
          faults.filter((fault) => !expected.some((pattern) => pattern.test(fault))),
          [],
        );
      } catch (error) {
        error.message += `\nThe pages reported: ${JSON.stringify(faults)}`;
        throw error;
      } finally {
        await Promise.all(contexts.map((context) => context.close()));
      }
    });
}
