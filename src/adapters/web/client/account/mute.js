// Whether a game brings its player mail and chat messages.

import { isMuted, setMuted } from "../api/games.js";
import { mailIsOn } from "../api/server.js";
import { form, submit } from "../ui/controls.js";
import { h, row } from "../ui/dom.js";

/** It stays hidden until the setting is known. @param {string} id */
export function muteSwitch(id) {
	const [words, toggle] = [h("span", { class: "grow hint" }), submit("")];
	const messages = mailIsOn() ? "mail or chat message" : "chat message";
	let muted = false;
	async function change() {
		await setMuted(id, !muted);
		show(!muted);
	}
	const element = form(change, row(words, toggle));
	/** @param {boolean} now */
	function show(now) {
		muted = now;
		element.hidden = false;
		toggle.textContent = muted ? "Unmute" : "Mute";
		words.textContent = muted
			? `Muted: you get no ${messages} about this game.`
			: `Mute this game to get no ${messages} about it.`;
	}
	element.hidden = true;
	isMuted(id).then(show, () => {});
	return element;
}
