// What only a league's organiser has: starting rounds, the members, and the chat webhook.

/** @import { League } from "#api" */
import { SERVICES, webhookItem } from "../account/webhooks.js";
import {
	inviteToLeague,
	removeMember,
	replaceKey,
	setWebhook,
	startRound,
} from "../api/leagues.js";
import { mailIsOn } from "../api/server.js";
import { webhooks } from "../api/webhooks.js";
import { optionFields } from "../lobby/option-fields.js";
import { leagueAddress } from "../ui/address.js";
import { field, form, select, submit } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { div, fill, h, hint, panel, row } from "../ui/dom.js";
import { keyLink } from "../ui/key-link.js";

/** @param {League} league @param {() => Promise<void>} refresh */
function askForRound({ id, round }, refresh) {
	const { seats, tiles, details, options } = optionFields({ pace: "mail", asksWhoIsFirst: false });
	async function start() {
		await startRound(id, options());
		dialog.close();
		await refresh();
		scrollTo(0, 0);
	}
	const isUnfinished = round?.tables.some(({ status }) => ["open", "playing"].includes(status));
	const dialog = openDialog(
		`Round ${(round?.number ?? 0) + 1}`,
		isUnfinished && hint("The last round has not ended. Its games will go on, and still count."),
		form(
			start,
			field("Seats at a table", seats),
			tiles,
			details,
			row(submit("Challenge every member", { class: "primary" })),
		),
	);
}

/** @param {League} league @param {AbortSignal} signal */
export async function chatPanel({ id }, signal) {
	const present = (await webhooks()).find(({ league_id }) => league_id === id);
	const list = div("webhooks", present && webhookItem(present, signal));
	const chats = Object.entries(SERVICES).filter(([, { host }]) => host);
	const format = select(
		chats.map(([value, { name }]) => [value, name]),
		"discord",
	);
	const url = h("input", { name: "url", type: "url", required: true, autocomplete: "off" });
	async function set() {
		fill(list, webhookItem(await setWebhook(id, { url: url.value, format: format.value }), signal));
		url.value = "";
		return "Set. Send it a test to be sure.";
	}
	return panel(
		"Chat",
		hint("One channel can hear of each round and each result."),
		list,
		form(set, row(field("Service", format), field("Webhook URL", url)), row(submit("Set webhook"))),
	);
}

/** @param {League} league @param {() => Promise<void>} refresh */
export function organiserPanel(league, refresh) {
	const { id } = league;
	const email = h("input", { name: "email", type: "email", required: true });
	async function mail() {
		await inviteToLeague(id, email.value);
		email.value = "";
		return "Invited. They get a mail, unless that address has unsubscribed.";
	}
	/** @param {"invite" | "watch-key"} key */
	const replacer = (key) => async () => {
		show({ ...league, ...(await replaceKey(id, key)) });
		await refresh();
	};
	const inviteLink = keyLink(
		"Invite link",
		replacer("invite"),
		"The present link, and any that were mailed, stop working. Members stay.",
	);
	const watchLink = keyLink(
		"Watch link",
		replacer("watch-key"),
		"The present link, and the links to games that were made from it, stop working.",
	);
	const member = select([], "");
	async function remove() {
		const [{ value, text }] = member.selectedOptions;
		const then =
			"Their games still count. They cannot join again. The invite link and the watch link are replaced, so send the new ones to anybody who needs them.";
		if (!(await confirmed(`Remove ${text}?`, then, "Remove"))) return;
		await removeMember(id, value);
		await refresh();
	}
	const removing = form(remove, row(field("Member", member), submit("Remove")));
	const starter = submit("", { class: "primary" });
	const tooFew = hint("A round needs at least two members.");

	/** @param {League} now */
	function show(now) {
		league = now;
		const { members, round, invite, watch_key } = now;
		inviteLink.show(leagueAddress(id, `?invite=${invite}`));
		watchLink.show(leagueAddress(id, `?watch=${watch_key}`));
		starter.textContent = `Start round ${(round?.number ?? 0) + 1}`;
		starter.hidden = members.length < 2;
		tooFew.hidden = !starter.hidden;
		removing.hidden = members.length === 0;
		const chosen = member.value;
		const option = (/** @type {League["members"][0]} */ { player_id, name }) =>
			h("option", { value: player_id, selected: player_id === chosen }, name);
		if (member !== document.activeElement) fill(member, members.map(option));
	}
	const element = panel(
		"As the organiser",
		form(async () => askForRound(league, refresh), tooFew, row(starter)),
		inviteLink.element,
		watchLink.element,
		mailIsOn() && form(mail, row(field("Invite by mail", email), submit("Send"))),
		removing,
	);
	return { element, show };
}
