// The player's name, address and tokens.

/** @import { Profile } from "../api/types.js" */
import { tokensPanel } from "../account/tokens.js";
import { changeProfile, erase, profile } from "../api/players.js";
import { session, setSession } from "../storage/session.js";
import { go } from "../ui/address.js";
import { field, form, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h, hint, panel, row, setTitle } from "../ui/dom.js";

/** @param {Profile} me */
function namePanel(me) {
  const name = h("input", { required: true, value: me.name, autocomplete: "nickname" });
  async function rename() {
    const changed = await changeProfile({ name: name.value });
    const present = session();
    if (present) setSession({ ...present, name: changed.name });
    return "Saved.";
  }
  return panel("Name", form(rename, row(field("Your name", name), submit("Rename"))));
}

/** @param {Profile} me */
function mailStanding({ email, email_confirmed, subscribed }) {
  if (!email) return "With an address you can play by mail, and sign in on any browser.";
  if (!email_confirmed)
    return "Not confirmed yet. Follow the link that was mailed to this address.";
  return subscribed
    ? "Confirmed. Your turns are mailed here."
    : "You unsubscribed. To get game mail again, save the address once more.";
}

/** @param {Profile} me */
function mailPanel(me) {
  const email = h("input", {
    type: "email",
    required: true,
    value: me.email,
    autocomplete: "email",
  });
  const standing = hint();
  const remove = submit("Remove", { value: "remove", formnovalidate: true });
  /** @param {Profile} now */
  function show(now) {
    standing.textContent = mailStanding(now);
    email.value = now.email ?? "";
    remove.hidden = !now.email;
  }
  /** @param {string | null} pressed */
  async function change(pressed) {
    show(await changeProfile({ email: pressed === "remove" ? null : email.value }));
    return "Saved.";
  }
  show(me);
  return panel(
    "Mail",
    standing,
    form(change, row(field("Address", email), submit("Save address"), remove)),
  );
}

function leavingPanel() {
  /** @param {string | null} pressed */
  async function leave(pressed) {
    if (pressed === "erase") {
      const warning =
        "You resign every game, and your name, address and tokens are deleted for good.";
      if (!(await confirmed("Erase this player?", warning, "Erase me for good"))) return;
      await erase();
    } else {
      const warning =
        "To come back you will need a confirmed address, or a token that you have saved.";
      if (!(await confirmed("Sign out?", warning, "Sign me out"))) return;
    }
    setSession(null);
    go("#/");
  }
  return panel(
    "Leaving",
    form(leave, row(submit("Sign out"), submit("Erase me", { value: "erase", class: "danger" }))),
  );
}

export async function profilePage() {
  setTitle("Profile");
  const [me, tokens] = await Promise.all([profile(), tokensPanel()]);
  return h(
    "div",
    { class: "narrow" },
    h("h1", {}, "Profile"),
    namePanel(me),
    mailPanel(me),
    tokens,
    leavingPanel(),
  );
}
