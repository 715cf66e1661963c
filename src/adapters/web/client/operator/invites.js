// The operator's invites to register.

import { addInvite, voidInvites } from "../api/operator.js";
import { isMembersOnly } from "../api/server.js";
import { counted, dateAndTime } from "../game/time.js";
import { shareable } from "../ui/address.js";
import { copyBox, field, form, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { div, fill, h, hint, panel, row } from "../ui/dom.js";

/** @param {string} name @param {number} value @param {number} max */
const count = (name, value, max) =>
	h("input", { name, value, type: "number", min: 1, max, required: true });

/** @param {() => Promise<void>} refresh Loads the whole page again. */
export function invitesPanel(refresh) {
	const [places, days] = [count("places", 1, 1000), count("days", 14, 366)];
	const fresh = div("stack outcome");

	/** @param {string | null} pressed */
	async function work(pressed) {
		if (pressed) {
			const then =
				"Every invite that an operator has made, here or with tikis invite, stops working. Those who have registered stay, and so do the links to games and leagues.";
			if (!(await confirmed("Void all invites?", then, "Void them"))) return;
			await voidInvites();
			fill(fresh);
		} else {
			const made = await addInvite({ places: places.valueAsNumber, days: days.valueAsNumber });
			fill(
				fresh,
				copyBox("Invite link", shareable(`#/?invite=${made.invite}`)),
				hint(
					`It admits ${counted(made.places, "player")} until ${dateAndTime(made.expires_at)}. Copy it now: it is never shown again.`,
				),
			);
		}
		await refresh();
		return pressed && "No operator’s invite works now.";
	}
	return panel(
		"Invites",
		!isMembersOnly() && hint("Registration is open on this server, so nobody needs an invite."),
		form(
			work,
			row(field("People", places), field("Days", days)),
			row(
				submit("Make an invite", { class: "primary" }),
				submit("Void all invites", { value: "void", class: "danger", formnovalidate: true }),
			),
		),
		fresh,
	);
}
