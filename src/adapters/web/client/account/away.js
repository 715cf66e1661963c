// Being away from all games at once.

/** @import { Absence } from "#api" */
import { absence, setAbsence } from "../api/players.js";
import { BOT_LEVELS } from "../game/options.js";
import { dateAndTime } from "../game/time.js";
import { field, form, select, submit } from "../ui/controls.js";
import { h, panel, row } from "../ui/dom.js";

export async function awayPanel() {
	const day = h("input", { name: "until", type: "date", required: true, max: "9999-12-31" });
	const level = select([["", "None"], ...BOT_LEVELS], "");
	const words = h("p", { role: "status" });
	const back = submit("I am back", { value: "back", formnovalidate: true });

	/** @param {Absence} away */
	function show({ until, bot }) {
		back.hidden = !until;
		words.textContent = until
			? `You are away until ${dateAndTime(until)}. ${bot ? `The ${bot} bot plays for you.` : "Your clocks run, but the others can give you time."}`
			: "Going away? Tell the players of all your games at once.";
	}

	/** @param {string | null} pressed */
	async function save(pressed) {
		// The day ends by this device's clock, since the server may not know the player's time zone.
		const until = new Date(`${day.value}T23:59:59`).toJSON();
		show(await setAbsence(pressed ? undefined : { until, bot: level.value || null }));
	}

	show(await absence());
	const fields = row(field("Last day away", day), field("Stand-in", level));
	return panel("Away", words, form(save, fields, row(submit("I am away"), back)));
}
