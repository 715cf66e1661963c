// The operator's list of players, with banning and erasing.

/** @import { Account } from "#api" */
import { accounts, erasePlayer, setBanned } from "../api/operator.js";
import { counted, dateAndTime } from "../game/time.js";
import { field, form, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { div, h, hint, panel, person, phrase, redraw, row } from "../ui/dom.js";

/** @type {Record<string, string | undefined>} */
const INVITES = {
	operator: "an operator’s invite",
	lobby: "a game’s invite",
	league: "a league’s invite",
	handover: "a seat that was handed over",
	mail: "a mailed invitation",
};

/** Whether they are now banned. @param {string} id @param {string} name */
export async function askToBan(id, name) {
	const then =
		"They are locked out, they leave their lobbies, and the invites that they made or hold stop working. In games that are dealt, their clocks run on. You can lift the ban.";
	if (!(await confirmed(`Ban ${name}?`, then, "Ban them"))) return false;
	await setBanned(id, true);
	return true;
}

/** @param {Account} account */
function admission({ admitted_via: via, admitted_by, admitted_by_name }) {
	if (!via) return "Registered with no invite";
	const invite = INVITES[via] ?? via;
	if (!admitted_by)
		return via === "operator" ? "Admitted from the command line" : `Admitted with ${invite}`;
	return phrase`Admitted by ${person(admitted_by_name ?? "a former player")} with ${invite}`;
}

/** @param {Account} account @param {string | null} verb */
async function act({ id, name }, verb) {
	if (verb === "Ban") return askToBan(id, name);
	if (verb === "Unban") return setBanned(id, false);
	const then =
		"They resign every game, and their name, address, talk and tokens are deleted. This cannot be undone.";
	if (await confirmed(`Erase ${name}?`, then, "Erase them for good")) await erasePlayer(id);
}

/** @param {Account} account @param {() => Promise<void>} refresh */
function item(account, refresh) {
	const { id, name, created_at, last_seen_at, banned_at, operator, unasked_mail } = account;
	const facts = [
		`Joined ${dateAndTime(created_at)}`,
		last_seen_at && `Last seen ${dateAndTime(last_seen_at)}`,
		unasked_mail > 0 && `${counted(unasked_mail, "mail")} to new addresses in the last day`,
	];
	/** @param {string} verb @param {string} [kind] */
	const action = (verb, kind) =>
		submit(verb, {
			value: verb,
			class: kind,
			"aria-label": `${verb} ${name}`,
			"data-key": kind ? `erase${id}` : id,
		});
	const entry = div(
		"entry",
		div(
			"grow",
			person(name),
			operator && " (operator)",
			banned_at && h("small", { class: "banned" }, `Banned ${dateAndTime(banned_at)}`),
			h("small", {}, admission(account)),
			h("small", {}, facts.filter(Boolean).join(" · ")),
			h("small", {}, h("code", {}, id)),
		),
		// Only the command line can act on an operator.
		!operator && div("actions", action(banned_at ? "Unban" : "Ban"), action("Erase", "danger")),
	);
	return h(
		"li",
		{},
		form((pressed) => act(account, pressed).then(refresh), entry),
	);
}

/** @param {() => Promise<void>} refresh Loads the whole page again. */
export function playersPanel(refresh) {
	const list = h("ul", { class: "list" });
	const input = h("input", { name: "search", type: "search", autocomplete: "off" });
	const nobody = hint("No player’s name or id fits.");
	const more = form(() => load({ ...shown, pages: shown.pages + 1 }), submit("Show more"));
	let shown = { search: "", pages: 1 };

	async function load(wanted = shown) {
		shown = wanted;
		const players = [];
		/** @type {string | null} */
		let before = null;
		for (let count = 0; count < wanted.pages && (before || count === 0); count++) {
			const page = await accounts({ search: wanted.search || null, before });
			players.push(...page.players);
			before = page.next;
		}
		if (wanted !== shown) return;
		redraw(
			list,
			players.map((account) => item(account, refresh)),
		);
		nobody.hidden = players.length > 0;
		more.hidden = !before;
	}

	const element = panel(
		"Players",
		form(
			() => load({ search: input.value.trim(), pages: 1 }),
			row(field("Name or id", input), submit("Search")),
		),
		nobody,
		list,
		more,
		hint(
			"To sign in somebody who has lost their phone, run ",
			h("code", {}, "tikis players sign-in ID"),
			" on the server.",
		),
	);
	return { element, load };
}
