// A table whose server goes back to an earlier point.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deal, DRAW, idleMove, playUntil } from "./support/games.js";
import { sees } from "./support/clicks.js";
import { stage } from "./support/stage.js";

const test = stage();
const TABLES = ["events", "summaries", "seats"];

function sql(server, statements) {
  const about = readFileSync(join(server.folder, "data/postgres/postmaster.pid"), "utf8");
  const flags = ["-h", about.split("\n")[4], "-U", "tikis", "-v", "ON_ERROR_STOP=1"];
  execFileSync("psql", [...flags, "-qc", statements.join(";"), "postgres"]);
}

test("an open table goes back with its server, says so, and misses no later move", async ({
  server,
  players,
  open,
  expectFailure,
}) => {
  expectFailure(/status of 409 .*\/events/);
  const [alana, bo] = await players("Alana", "Bo");
  const id = await deal([alana, bo]);
  sql(
    server,
    TABLES.map((table) => `CREATE TABLE old_${table} AS TABLE ${table}`),
  );
  await playUntil([alana, bo], id, ({ turn }) => turn === 3);
  const page = await open(bo, `/#/games/${id}`, { viewport: { width: 375, height: 667 } });
  await sees(page, "Alana");

  sql(server, [
    "ALTER TABLE events DISABLE TRIGGER events_are_append_only",
    ...TABLES.map((table) => `DELETE FROM ${table}; INSERT INTO ${table} TABLE old_${table}`),
  ]);
  await sees(page, "This game has gone back");
  await alana.act(id, idleMove(await alana.act(id, DRAW)));
  await sees(page, "Your turn.");
  await page.reload();
  await sees(page, "Your turn.");
  assert.equal(await page.getByText("This game has gone back").count(), 0);
});
