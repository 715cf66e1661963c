// A game as it is now: its lobby, and then its table.

/** @import { Visit } from "../ui/address.js" */
import { Feed } from "../api/feed.js";
import * as games from "../api/games.js";
import { lobby } from "../lobby/lobby.js";
import { liveTable } from "../table/live.js";
import { fill, h } from "../ui/dom.js";
import { failurePage } from "./trouble.js";

/** @param {Visit} visit */
export async function gamePage({ id, keys, signal }) {
  const [view, events] = await Promise.all([games.view(id, keys), games.events(id, keys)]);
  if (signal.aborted) return null;
  const feed = new Feed(view, events, keys);
  const connection = h("p", { class: "connection", role: "status" });
  const stage = h("div");
  /** @type {{name: string, update: () => void} | undefined} */
  let scene;

  function update() {
    connection.textContent = feed.connected ? "" : "The connection was lost. Trying again…";
    const { status, you } = feed.view;
    const dealt = status === "playing" || status === "finished";
    const name = dealt ? "table" : `${status} lobby from seat ${you?.seat}`;
    if (scene?.name !== name) {
      const { element, update } = dealt ? liveTable(feed, keys, signal) : lobby(feed, keys);
      scene = { name, update };
      fill(stage, element);
    }
    scene.update();
  }

  update();
  feed.addEventListener("change", update, { signal });
  feed.follow(signal).catch((error) => fill(stage, failurePage(error)));
  return [connection, stage];
}
