// Lets any form that needs a player make one first.

import { register } from "../api/players.js";
import { session, setSession } from "../storage/session.js";
import { field } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** `field` asks for a name if nobody is signed in, and `signUp` then registers it. */
export function newcomer() {
  const name = h("input", { required: true, autocomplete: "nickname" });
  return {
    field: !session() && field("Your name", name),
    async signUp() {
      if (!session()) setSession(await register(name.value));
    },
  };
}
