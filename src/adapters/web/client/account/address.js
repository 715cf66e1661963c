// The player's address: its panel in the profile, and the request for one in a slow game.

/** @import { Profile, View } from "#api" */
import { follow } from "../api/changes.js";
import { Problem } from "../api/http.js";
import { changeProfile, profile } from "../api/players.js";
import { mailIsOn } from "../api/server.js";
import { isLive } from "../game/options.js";
import { saveNoMail, savedGame } from "../storage/saved-games.js";
import { seatKey } from "../storage/seat.js";
import { button, choice, field, form, linkButton, select, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h, hint, panel, row } from "../ui/dom.js";

const CONFIRMATION_POLL_MS = 5000;

const TURN_MAIL = [
	["at_once", "At once", "A mail for every turn."],
	["when_idle", "When I am away", "Only if I have not moved after ten minutes."],
	[
		"daily",
		"Daily",
		"One mail at 08:00 that lists what waits. Warnings of a deadline still come on time.",
	],
	["off", "Off", "None, not even warnings. Invitations and sign-in links still come."],
];

const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Gives the server this device's time zone, if it has none. @param {Profile} me */
async function withTimeZone(me) {
	try {
		return me.time_zone ? me : await changeProfile({ time_zone: ownZone() });
	} catch (error) {
		if (error instanceof Problem) return me;
		throw error;
	}
}

/**
 * An address may be confirmed in another app, or on another device, so this asks while one is pending or has a problem.
 * @param {() => Profile} shown @param {(me: Profile) => void} show @param {AbortSignal} signal
 */
function awaitConfirmation(shown, show, signal) {
	async function refresh() {
		const before = shown();
		if (!before.pending_email && !before.email_problem) return;
		const now = await profile();
		if (shown() === before && JSON.stringify(now) !== JSON.stringify(before)) show(now);
	}
	follow(refresh, { everyMs: CONFIRMATION_POLL_MS }, signal);
}

/** Says that mail is not arriving, for pages other than the profile. @param {Profile} me */
export const mailProblem = ({ email_problem }) =>
	mailIsOn() && email_problem
		? [h("p", { class: "error" }, email_problem), row(linkButton("Check your address", "#/me"))]
		: null;

/** @param {Profile} me */
function standing({ email, email_confirmed, pending_email, subscribed, turn_mail, email_problem }) {
	if (!mailIsOn()) return "Mail is off on this server, so nothing is sent to this address.";
	const waiting = `${pending_email} is not confirmed yet. Follow the link that is mailed there.`;
	if (!email) return "With an address you can play by mail, and sign in on any browser.";
	if (!email_confirmed) return waiting;
	const isMailed = turn_mail !== "off" && !email_problem;
	const present = subscribed
		? `${isMailed ? "Your turns are mailed to" : "Your address is"} ${email}.`
		: `${email} is unsubscribed, so it gets no game mail.`;
	return pending_email ? `${present} ${waiting}` : present;
}

/** @param {string | null} value */
const emailInput = (value) =>
	h("input", { name: "email", type: "email", required: true, value, autocomplete: "email" });

/** @param {Profile} me @param {AbortSignal} signal */
export function addressPanel(me, signal) {
	const email = emailInput(me.pending_email ?? me.email);
	const words = hint();
	const other = (/** @type {string} */ label, /** @type {string} */ value) =>
		submit(label, { value, formnovalidate: true });
	const [remove, subscribe] = [other("Remove", "remove"), other("Subscribe again", "subscribe")];
	const keep = other("Keep the old one", "keep");
	const zone = select([], "", { name: "time_zone" });
	const saveZone = async () => {
		show(await changeProfile({ time_zone: zone.value }));
		return "Saved.";
	};
	const zoneForm = form(saveZone, row(field("Time zone for mail", zone), submit("Save zone")));

	const problem = h("p", { class: "error" });
	const radios = TURN_MAIL.map(([value]) =>
		h("input", { type: "radio", name: "turn_mail", value }),
	);
	const saveTurnMail = async () => {
		show(
			await withTimeZone(
				await changeProfile({ turn_mail: radios.find((radio) => radio.checked)?.value }),
			),
		);
		return "Saved.";
	};
	const turnMailForm = form(
		saveTurnMail,
		h(
			"fieldset",
			{ class: "stack" },
			h("legend", {}, "Turn mail"),
			TURN_MAIL.map(([, label, detail], i) => choice(radios[i], label, detail)),
		),
		row(submit("Save turn mail")),
	);

	/** @param {Profile} now */
	function show(now) {
		me = now;
		words.textContent = standing(now);
		problem.hidden = !now.email_problem;
		problem.textContent = `${now.email_problem} Correct the address, or save it again to try once more.`;
		turnMailForm.hidden = !mailIsOn() || !now.subscribed;
		for (const radio of radios) radio.checked = radio.value === now.turn_mail;
		remove.hidden = zoneForm.hidden = !now.email;
		subscribe.hidden = !now.email_confirmed || now.subscribed;
		keep.hidden = !now.email_confirmed || !now.pending_email;
		const chosen = now.time_zone ?? ownZone();
		const zones = new Set([chosen, ...Intl.supportedValuesOf("timeZone")].sort());
		fill(
			zone,
			Array.from(zones, (name) => h("option", { selected: name === chosen }, name)),
		);
	}

	/** @param {string | null} pressed */
	async function change(pressed) {
		const warning = "You will get no game mail, and can no longer sign in by mail.";
		if (pressed === "remove" && !(await confirmed("Remove your address?", warning, "Remove it")))
			return;
		const changes = {
			remove: { email: null },
			keep: { email: me.email },
			subscribe: { subscribed: true },
			save: { email: email.value },
		};
		const changed = await changeProfile(changes[/** @type {keyof changes} */ (pressed ?? "save")]);
		show(changed.email ? await withTimeZone(changed) : changed);
		email.value = me.pending_email ?? me.email ?? "";
		return "Saved.";
	}

	show(me);
	awaitConfirmation(() => me, show, signal);
	return panel(
		"Mail",
		words,
		problem,
		form(change, row(field("Address", email), submit("Save address"), subscribe, keep, remove)),
		turnMailForm,
		zoneForm,
	);
}

/** Asks a player who would not hear of their turns for an address. @param {View} view @param {AbortSignal} signal */
export async function addressRequest({ id, status, options, seats, you }, signal) {
	const people = seats.filter((seat) => !seat.bot).length;
	const waitsOnPeople = status === "open" || (status === "playing" && people > 1);
	if (!mailIsOn() || !you || seatKey(id) || isLive(options) || !waitsOnPeople) return null;
	let me = await profile();
	const problem = me.email_confirmed && mailProblem(me);
	if (problem)
		return h(
			"details",
			{ class: "request" },
			h("summary", {}, "Your mail is not arriving"),
			problem,
		);
	if (me.email_confirmed) return withTimeZone(me).then(() => null);
	if (savedGame(id).noMail) return null;

	const email = emailInput(me.email);
	const words = hint();
	const save = async () => show(await withTimeZone(await changeProfile({ email: email.value })));
	const asking = form(
		save,
		words,
		row(
			field("Your address", email),
			submit("Mail me my turns", { class: "primary" }),
			button("Not now", dismiss),
		),
	);
	// It is folded where the table needs the whole screen.
	const open = status === "open" || matchMedia("(width >= 60rem) and (height >= 54rem)").matches;
	const element = h(
		"details",
		{ class: "request", open },
		h("summary", {}, "Get your turns by mail"),
		asking,
	);

	/** @param {Profile} now */
	function show(now) {
		me = now;
		element.hidden ||= now.email_confirmed;
		words.textContent = now.email
			? (now.email_problem ?? standing(now))
			: "This game may take days. With an address, each turn is mailed to you.";
	}
	function dismiss() {
		saveNoMail(id);
		element.hidden = true;
	}
	show(me);
	awaitConfirmation(() => me, show, signal);
	return element;
}
