// Plays a game through openapi-typescript's types and openapi-fetch, and prints its record.

import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import type { paths } from "./tikis";

async function register(name: string) {
  const baseUrl = process.argv[2];
  const { data } = await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name } });
  return createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${data!.token}` } });
}

async function main() {
  const seats = [await register("Alice"), await register("Bob")];
  const lobby = await seats[0].POST("/v1/games", { body: { mode: "ill_tempered", max_turns: 30 } });
  const { id, invite } = lobby.data!;
  const params = { path: { id } };
  let game = (await seats[1].POST("/v1/games/{id}/join", { params, body: { invite } })).data!;
  while (game.status === "playing") {
    const seat = seats[game.active_seat!];
    const body = (await seat.GET("/v1/games/{id}", { params })).data!.you!.legal_actions.at(-1)!;
    game = (await seat.POST("/v1/games/{id}/actions", { params, body })).data!;
  }
  const late = await seats[0].POST("/v1/games/{id}/actions", { params, body: { type: "pass" } });
  assert.ok(late.error?.code === "game_not_playing");
  // @ts-expect-error A code that does not exist must not compile.
  assert.ok(late.error.code !== "no_such_code");
  const record = (await seats[0].GET("/v1/games/{id}/record", { params })).data!;
  const first: (typeof record.events)[0]["data"] = { seat: 0 };
  assert.equal(record.events[1].data.seat, first.seat);
  console.log(JSON.stringify(record));
}

void main();
