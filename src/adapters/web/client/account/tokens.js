// The profile's list of tokens.

/** @import { TokenInfo } from "../api/types.js" */
import { addToken, revokeToken, tokens } from "../api/players.js";
import { copyBox, field, form, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { fill, h, hint, panel, person, row } from "../ui/dom.js";

export async function tokensPanel() {
	const list = h("ul", { class: "list" });
	const fresh = h("div");
	const label = h("input", { name: "label", placeholder: "Phone" });
	let freshId = "";
	const refresh = async () => fill(list, (await tokens()).map(item));

	/** @param {TokenInfo} token */
	function item(token) {
		const revoke = async () => {
			const warning = token.current
				? "This browser is signed out."
				: "Whatever uses it is signed out.";
			if (!(await confirmed("Revoke this token?", warning, "Revoke it"))) return;
			await revokeToken(token.id);
			if (token.id === freshId) fill(fresh);
			await refresh();
		};
		const made = h("small", {}, `Made ${new Date(token.created_at).toLocaleString()}`);
		return h(
			"li",
			{},
			form(
				revoke,
				row(
					h(
						"span",
						{ class: "grow" },
						person(token.label ?? "No label"),
						token.current && " (this browser)",
						made,
					),
					submit("Revoke"),
				),
			),
		);
	}

	async function add() {
		const { id, token } = await addToken(label.value.trim() || null);
		freshId = id;
		label.value = "";
		fill(fresh, copyBox("New token", token), hint("Copy it now: it is never shown again."));
		await refresh();
	}

	await refresh();
	return panel(
		"Tokens",
		hint("A token signs in another browser or a program as you. Keep each one secret."),
		list,
		form(add, row(field("Label", label), submit("Make a token"))),
		fresh,
	);
}
