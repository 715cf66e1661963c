// Adds what only the browser knows to the form on a mailed link's page, which works without it too.

import { randomKey } from "./api/http.js";
import { profile } from "./api/players.js";
import { saveOffer } from "./storage/saved-games.js";
import { session } from "./storage/session.js";
import { choice, submit } from "./ui/controls.js";
import { h, hint, row } from "./ui/dom.js";

/** @param {string} name @param {string} value */
const hidden = (name, value) => h("input", { type: "hidden", name, value });

/** Offers to join as this browser's player, and folds the other way away. @param {HTMLFormElement} form @param {string} email Empty if it is a player's already. */
async function offerOwnPlayer(form, email) {
	const player = session();
	const otherwise = form.querySelector(".stack");
	if (!player || !otherwise) return;
	const own = /** @type {HTMLFormElement} */ (form.cloneNode());
	const mail = h("div");
	own.append(
		...Array.from(form.querySelectorAll("[type=hidden]"), (input) => input.cloneNode()),
		hidden("token", player.token),
		mail,
		row(submit(`Join as ${player.name}`, { class: "primary" })),
	);
	const folded = h("details", {}, h("summary", {}, "I am somebody else"));
	form.before(own, folded);
	folded.append(form);
	try {
		const me = await profile();
		const box = h("input", { type: "checkbox", name: "own_address", checked: true });
		mail.append(
			me.email_confirmed
				? hint(`Your turns will be mailed to ${me.email}.`)
				: email &&
						choice(box, `${email} is my own address`, "It will get my turns, and can sign me in."),
		);
	} catch {
		// If the token no longer works, the browser has been signed out.
		if (!session()) location.reload();
	}
}

const form = document.querySelector("form");
if (form) {
	const { game, commitment, email } = form.dataset;
	form.append(hidden("time_zone", Intl.DateTimeFormat().resolvedOptions().timeZone));
	if (game && commitment) {
		const entropy = randomKey();
		form.append(hidden("entropy", entropy));
		addEventListener("submit", () => saveOffer(game, commitment, entropy));
	}
	if (email !== undefined) offerOwnPlayer(form, email);
}
