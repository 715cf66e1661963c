// A game before its deal.

/** @import { Feed } from "../api/feed.js" */
/** @import { Keys, View } from "../api/types.js" */
import { newcomer } from "../account/newcomer.js";
import { addBot, inviteByMail, join, leave } from "../api/games.js";
import { back } from "../art/faces.js";
import { BOT_LEVELS, houseRules } from "../game/options.js";
import { seatName } from "../game/seats.js";
import { counted } from "../game/time.js";
import { gameAddress, go, rewrite, shareable } from "../ui/address.js";
import { copyBox, field, form, linkButton, select, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h, hint, panel, person, row, setTitle } from "../ui/dom.js";

/** @param {View} view */
function chairs({ options, seats, you }) {
  return Array.from({ length: options.seats }, (_, seat) => {
    if (!seats.some((sitter) => sitter.seat === seat))
      return h("li", {}, h("div", { class: "spot" }), "Free");
    const role = [seat === you?.seat && "you", seat === 0 && "host"].filter(Boolean).join(", ");
    return h("li", {}, back("deck"), person(seatName(seats, seat)), h("small", {}, role));
  });
}

/** @param {Feed} feed @param {Keys} keys */
function joinPanel(feed, { invite }) {
  if (!invite && (!feed.view.options.public || feed.view.rematch_of)) {
    return panel(
      "Watching",
      hint("The table appears here at the deal. To play, ask for an invite link."),
    );
  }
  const player = newcomer();
  async function sit() {
    await player.signUp();
    const seated = await join(feed.view, invite);
    rewrite(gameAddress(seated.id));
    feed.accept(seated);
  }
  return panel(
    "Join",
    form(
      () => feed.suspendedFor(sit),
      row(player.field, submit("Take a seat", { class: "primary" })),
    ),
    player.field &&
      hint(
        "Played before? ",
        h("a", { href: "#/sign-in" }, "Sign in"),
        ", then open this link again.",
      ),
  );
}

/** @param {View} view */
function invitePanel({ id, invite, watch_key }) {
  const email = h("input", { type: "email", required: true });
  async function mail() {
    await inviteByMail(id, email.value);
    email.value = "";
    return "The invitation is on its way.";
  }
  return panel(
    "Bring people",
    copyBox("Invite link", shareable(gameAddress(id, "", { invite }))),
    copyBox("Watch link", shareable(gameAddress(id, "", { watch: watch_key }))),
    form(mail, row(field("Invite by mail", email), submit("Send"))),
  );
}

/** @param {Feed} feed */
function seatPanel(feed) {
  const { id, you } = feed.view;
  const hosting = you?.seat === 0;
  const level = select(BOT_LEVELS, "normal");
  const seatBot = async () => feed.accept(await addBot(id, level.value));
  async function quit() {
    if (hosting && !(await confirmed("Cancel this game?", "It ends for everyone.", "Cancel it")))
      return;
    await feed.suspendedFor(async () => {
      await leave(id);
      go("#/games");
    });
  }
  return panel(
    hosting ? "As the host" : "Your seat",
    hosting && form(seatBot, row(field("Bot", level), submit("Add a bot"))),
    form(quit, row(submit(hosting ? "Cancel the game" : "Leave the game", { class: "danger" }))),
  );
}

/** @param {Feed} feed @param {Keys} keys */
export function lobby(feed, keys) {
  const { id, status, you, options, commitment } = feed.view;
  const heading = h("h1", { "aria-live": "polite" });
  const seats = h("ul", { class: "chairs" });
  const controls =
    status === "cancelled"
      ? row(
          linkButton("Start another", "#/new", "primary"),
          !keys.invite && linkButton("Audit", gameAddress(id, "/audit", keys)),
        )
      : you
        ? [invitePanel(feed.view), seatPanel(feed)]
        : joinPanel(feed, keys);
  const element = h(
    "div",
    { class: "narrow" },
    h("section", { class: "mat" }, heading, seats),
    controls,
    panel(
      "House rules",
      h(
        "ul",
        {},
        houseRules(options).map((rule) => h("li", {}, rule)),
      ),
      hint(
        "The server has committed to its share in the shuffle as ",
        h("code", {}, commitment),
        ". Your browser adds its own when you sit down, and the audit checks both.",
      ),
    ),
  );

  function update() {
    const free = options.seats - feed.view.seats.length;
    heading.textContent =
      status === "cancelled"
        ? "This game was cancelled"
        : `Waiting for ${counted(free, "more player")}`;
    setTitle(heading.textContent);
    fill(seats, chairs(feed.view));
  }
  return { element, update };
}
