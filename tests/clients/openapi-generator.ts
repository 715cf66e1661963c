// Plays a game through openapi-generator's typescript-fetch client, and prints its record.

import assert from "node:assert/strict";
import * as tikis from "./typescript-fetch";

async function register(name: string) {
  const basePath = process.argv[2];
  const players = new tikis.PlayersApi(new tikis.Configuration({ basePath }));
  const { token } = await players.register({ registration: { name } });
  return new tikis.Configuration({ basePath, accessToken: token });
}

async function main() {
  const seats = [await register("Alice"), await register("Bob")];
  const choices = { mode: tikis.Mode.IllTempered, maxTurns: 30 };
  const { id, invite } = await new tikis.LobbyApi(seats[0]).createGame({ choices });
  let game = await new tikis.LobbyApi(seats[1]).joinGame({ id, join: { invite } });
  while (game.status === tikis.Status.Playing) {
    const play = new tikis.PlayApi(seats[game.activeSeat!]);
    const { you } = await play.getGame({ id });
    game = await play.act({ id, actionRequest: you!.legalActions.at(-1)! });
  }
  const { events } = await new tikis.PlayApi(seats[0]).listEvents({ id });
  assert.equal(events.length, game.seq);
  assert.ok(events.some((event) => event.type === "cards_dealt" && event.data.hands[0]));
  const record = await new tikis.RecordsApi(seats[0]).getRecord({ id });
  console.log(JSON.stringify(tikis.ModelRecordToJSON(record)));
}

void main();
