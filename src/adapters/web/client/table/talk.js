// Table talk, in the lobby and at the table.

/** @import { Message } from "../api/types.js" */
import { followTalk } from "../api/talk.js";
import { counted, dateAndTime } from "../game/time.js";
import { savedGame, saveHeard } from "../storage/saved-games.js";
import { session } from "../storage/session.js";
import { button, field, form, submit } from "../ui/controls.js";
import { h, hint, panel, person, reword, row, watchSight } from "../ui/dom.js";

/** @typedef {ReturnType<typeof talkPanel>} Talk */

/** @param {Message} message */
const item = ({ name, at, text }) =>
	h("li", {}, h("small", {}, person(name), ` ${dateAndTime(at)}`), h("bdi", {}, text));

/** @param {string} id @param {AbortSignal} signal */
export function talkPanel(id, signal) {
	const list = h("ol");
	const log = h(
		"div",
		{ class: "log talk", role: "log", "aria-label": "Messages", tabindex: 0 },
		list,
	);
	const input = h("input", { name: "text", required: true, autocomplete: "off" });
	const [mute, note] = [submit("Mute the talk", { class: "link" }), hint()];
	const news = h("div");
	/** @type {Message[]} */
	let all = [];
	let [heard, inSight] = [savedGame(id).heard ?? 0, false];

	function count() {
		const last = all.at(-1)?.number ?? 0;
		if (inSight && last > heard) saveHeard(id, (heard = last));
		const unread = all.filter((it) => it.number > heard && it.player_id !== session()?.id).length;
		const goThere = () => element.scrollIntoView();
		reword(news, unread > 0 && button(counted(unread, "new message"), goThere, { class: "link" }));
	}

	const talk = followTalk(id, signal, (messages, muted) => {
		// Only what is new is added, so that a screen reader does not repeat the rest.
		if (messages !== all) list.replaceChildren();
		all = messages;
		list.append(...all.slice(list.children.length).map(item));
		log.hidden = all.length === 0;
		log.scrollTop = log.scrollHeight;
		mute.textContent = muted ? "Unmute the talk" : "Mute the talk";
		note.textContent = muted
			? "Muted: you see only what you say."
			: "Write @ and a name to notify a player.";
		count();
	});

	async function say() {
		const text = input.value;
		await talk.say(text);
		if (input.value.startsWith(text)) input.value = input.value.slice(text.length);
	}

	const element = panel(
		"Table talk",
		log,
		form(say, row(field("Message", input), submit("Say"))),
		form(talk.toggleMute, row(note, mute)),
	);
	watchSight(log, signal, (now) => {
		inSight = now;
		log.scrollTop = log.scrollHeight;
		count();
	});
	return { element, news };
}
