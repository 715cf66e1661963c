// Every lock of a game, and whether its record holds.

/** @import { Visit } from "../ui/address.js" */
import * as games from "../api/games.js";
import { lockChart } from "../audit/lock-chart.js";
import { finding, recordPanel } from "../audit/record-panel.js";
import { sittersAt } from "../game/seats.js";
import { gameAddress } from "../ui/address.js";
import { linkButton } from "../ui/controls.js";
import { div, h, hint, panel, row, setTitle } from "../ui/dom.js";
import { named } from "../ui/story.js";

/** @param {Visit} visit */
export async function auditPage({ id, keys: { watch }, signal }) {
	setTitle("Audit");
	const [view, audit] = await Promise.all([games.view(id, { watch }), games.audit(id, { watch })]);
	// Read after the audit, so that it has every turn that the audit mentions.
	const events = await games.events(id, { watch });
	const setting = {
		who: (/** @type {number | null} */ seat, /** @type {number} */ seq) =>
			named(sittersAt(view.seats, events, seq), seat),
		turnStarts: events.filter(({ type }) => type === "turn_started").map(({ seq }) => seq),
		replayAt: (/** @type {number} */ at) => gameAddress(id, "/replay", { at, watch }),
	};
	const over = view.status === "finished" || view.status === "cancelled";
	const verdict = audit.valid
		? finding("passed", "Rules", "Every move, lock and refusal was as the rules require.")
		: audit.problems.map(({ seq, problem }) =>
				finding("failed", seq ? `Event ${seq}` : "Record", problem),
			);
	return [
		row(
			h("h1", { class: "grow" }, "Audit"),
			linkButton("Table", gameAddress(id, "", { watch })),
			linkButton("Replay", gameAddress(id, "/replay", { watch })),
		),
		div(
			"room",
			div(
				"stack",
				audit.lockouts.length > 0
					? audit.lockouts.map((lock) => lockChart(lock, setting))
					: panel(
							"No locks",
							hint("No wild has pushed a regular card out of a family in this game."),
						),
			),
			h(
				"aside",
				{ class: "stack" },
				over
					? await recordPanel(id, { watch }, signal)
					: panel(
							"The record",
							hint(
								"It shows every hand, so it can be checked and downloaded once the game is over.",
							),
						),
				panel("Checked by the server", h("ul", { class: "findings" }, verdict)),
			),
		),
	];
}
