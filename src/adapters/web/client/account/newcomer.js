// Lets any form that needs a player make one first.

import { register } from "../api/players.js";
import { session, setSession } from "../storage/session.js";
import { field, signInLink } from "../ui/controls.js";
import { h, hint } from "../ui/dom.js";

/** What has been typed, which follows the player from page to page. */
let draft = "";

/** `field` asks for a name if nobody is signed in, and `signUp` then registers it. `hint` offers signing in instead. */
export function newcomer() {
	/** @type {HTMLInputElement} */
	const name = h("input", {
		name: "name",
		value: draft,
		required: true,
		autocomplete: "nickname",
		oninput: () => (draft = name.value),
	});
	return {
		field: !session() && field("Your name", name),
		hint: !session() && hint("Played before? ", signInLink("Sign in"), " first."),
		async signUp() {
			if (!session()) setSession(await register(name.value));
			draft = "";
		},
	};
}
