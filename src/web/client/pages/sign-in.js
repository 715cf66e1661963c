// Signing in: by mail, by token, and on arriving from a mailed link.

/** @import { Visit } from "../ui/address.js" */
import { Problem } from "../api/http.js";
import { mailSignIn, profile } from "../api/players.js";
import { session, setSession } from "../storage/session.js";
import { go, rewrite } from "../ui/address.js";
import { field, form, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { h, hint, panel, person, phrase, row, setTitle } from "../ui/dom.js";

/** Signs in, unless that would replace another player and the answer is no. @param {string} token */
async function adopt(token) {
  if (!/^[\w-]+$/.test(token))
    throw new Problem(400, "invalid_request", "That is not a whole token.");
  const player = await profile(token);
  const present = session();
  if (present && present.id !== player.id) {
    const warning = phrase`This browser is signed in as ${person(present.name)}, and will forget that token to sign in as ${person(player.name)}. If it is the only one and no address is confirmed, there is no way back.`;
    if (!(await confirmed("Switch player?", warning, "Switch"))) return;
  }
  setSession({ ...player, token });
}

export function signInPage() {
  setTitle("Sign in");
  const email = h("input", { type: "email", required: true, autocomplete: "email" });
  const token = h("input", { type: "password", required: true, autocomplete: "off" });
  async function byMail() {
    await mailSignIn(email.value);
    return "If a player has confirmed that address, a link is on its way there.";
  }
  async function byToken() {
    await adopt(token.value.trim());
    go("#/games");
  }
  return h(
    "div",
    { class: "narrow" },
    h("h1", {}, "Sign in"),
    panel(
      "By mail",
      form(byMail, row(field("Address", email), submit("Mail me a link", { class: "primary" }))),
    ),
    panel(
      "With a token",
      hint("Make one in your profile, on a browser that is signed in."),
      form(byToken, row(field("Token", token), submit("Use this token"))),
    ),
    h("p", {}, "New here? ", h("a", { href: "#/" }, "A name is all that you need.")),
  );
}

/** @param {Visit} visit */
export async function welcomePage({ query, signal }) {
  // First of all, so that the token is left in neither the address bar nor the Back button.
  rewrite("#/sign-in");
  await adopt(query.get("token") ?? "");
  if (!signal.aborted) go("#/games");
  return null;
}
