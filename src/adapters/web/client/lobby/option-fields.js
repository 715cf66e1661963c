// The fields for a game's options.

import { mailIsOn } from "../api/server.js";
import { PRESETS } from "../game/options.js";
import { duration, inUnits, UNITS } from "../game/time.js";
import { choice, field, select } from "../ui/controls.js";
import { div, h, hint } from "../ui/dom.js";

const DAY = 86_400;

/** A number and its unit. @param {string} name @param {string} label @param {number} minSecs @param {number} maxSecs */
function durationField(name, label, minSecs, maxSecs) {
	const count = h("input", { name, type: "number", required: true, min: minSecs });
	const unit = select(
		UNITS.map(([word, size]) => [size, `${word}s`]),
		1,
		{ "aria-label": `Unit of ${label.toLowerCase()}`, onchange: limit },
	);
	function limit() {
		count.max = `${maxSecs / Number(unit.value)}`;
	}
	return {
		element: h("fieldset", { class: "row" }, field(label, count), unit),
		get: () => count.valueAsNumber * Number(unit.value),
		/** @param {number} secs */
		set(secs) {
			const [number, , size] = inUnits(secs);
			count.value = `${number}`;
			unit.value = `${size}`;
			limit();
		},
	};
}

/** @param {keyof PRESETS} pace */
function clockFields(pace) {
	const hold = durationField("slap_window_secs", "Slap hold", 0, 7 * DAY);
	const turn = durationField("turn_secs", "Time for a turn", 1, 30 * DAY);
	const reserve = durationField("reserve_secs", "Reserve", 0, 60 * DAY);
	/** @type {HTMLInputElement} */
	const untimed = h("input", {
		type: "checkbox",
		onchange: () => (turn.element.disabled = untimed.checked),
	});
	const timeout = select(
		[
			["play", "The server plays the turn"],
			["stand_in", "A bot stands in"],
			["forfeit", "The player forfeits"],
		],
		"play",
	);

	/** @param {keyof PRESETS} name @param {string} label */
	function preset(name, label) {
		const { slap_window_secs, turn_secs, reserve_secs, on_timeout } = PRESETS[name];
		const apply = () => {
			hold.set(slap_window_secs);
			turn.set(turn_secs);
			reserve.set(reserve_secs);
			timeout.value = on_timeout;
			untimed.checked = turn.element.disabled = false;
		};
		if (name === pace) apply();
		const radio = h("input", {
			type: "radio",
			name: "pace",
			checked: name === pace,
			onclick: apply,
		});
		const matches = () =>
			!untimed.checked &&
			hold.get() === slap_window_secs &&
			turn.get() === turn_secs &&
			reserve.get() === reserve_secs;
		for (const control of [hold.element, turn.element, reserve.element, untimed]) {
			control.addEventListener("input", () => (radio.checked = matches()));
		}
		return choice(
			radio,
			label,
			`${duration(turn_secs)} a turn, and ${duration(slap_window_secs)} to slap.`,
		);
	}

	return {
		presets: [preset("live", "Live"), preset("mail", mailIsOn() ? "By mail" : "Over days")],
		fields: [
			hold.element,
			turn.element,
			reserve.element,
			field("When time runs out", timeout),
			choice(untimed, "No clock"),
		],
		options: () => ({
			slap_window_secs: hold.get(),
			turn_secs: untimed.checked ? null : turn.get(),
			reserve_secs: reserve.get(),
			on_timeout: timeout.value,
		}),
	};
}

/** @param {boolean} asksWhoIsFirst */
function houseFields(asksWhoIsFirst) {
	const lockout = h("input", { type: "number", required: true, min: 1, max: 12, value: 2 });
	const maxTurns = h("input", {
		type: "number",
		required: true,
		min: 10,
		max: 10_000,
		value: 2000,
	});
	const first = select(
		[
			["", "Chosen by the shuffle"],
			[0, "Me"],
			[1, "The first to join me"],
		],
		"",
	);
	const [early, retire] = [h("input", { type: "checkbox" }), h("input", { type: "checkbox" })];
	return {
		fields: [
			asksWhoIsFirst && field("First turn", first),
			field("Turns until a pushed-out card is free", lockout),
			field("Turns until the game is a draw", maxTurns),
			choice(early, "Early attacks", "Push cards out before your own family is full."),
			choice(retire, "Retire wilds", "Discarded wilds leave the game at a reshuffle."),
		],
		options: () => ({
			first_seat: first.value === "" ? null : Number(first.value),
			lockout_turns: lockout.valueAsNumber,
			max_turns: maxTurns.valueAsNumber,
			early_attacks: early.checked,
			retire_wilds: retire.checked,
		}),
	};
}

/** The options that a game and a league's round both have. @param {{pace: keyof PRESETS, asksWhoIsFirst: boolean}} how */
export function optionFields({ pace, asksWhoIsFirst }) {
	const [clock, house] = [clockFields(pace), houseFields(asksWhoIsFirst)];
	const seats = select(
		[2, 3, 4, 5, 6].map((count) => [count, `${count}`]),
		2,
	);
	const ill = h("input", { type: "radio", name: "mode" });
	const even = h("input", { type: "radio", name: "mode", checked: true });
	const details = h(
		"details",
		{},
		h("summary", {}, "House options"),
		div("pairs", clock.fields),
		hint(
			"The slap hold keeps the next player from drawing while the others decide. With two seats, or a hold of 0, a bot draws at once, and only standing orders are quick enough to slap.",
		),
		div("pairs", house.fields),
	);
	// A browser cannot point at a bad value that is folded away.
	details.addEventListener("invalid", () => (details.open = true), { capture: true });
	return {
		seats,
		tiles: [
			h(
				"fieldset",
				{ class: "pairs tiles" },
				h("legend", {}, "Temper"),
				choice(even, "Even-tempered", "Wilds are shuffled into the deck."),
				choice(ill, "Ill-tempered", "Slap a discard to win a wild."),
			),
			h("fieldset", { class: "pairs tiles" }, h("legend", {}, "Pace"), clock.presets),
		],
		details,
		options: () => ({
			seats: Number(seats.value),
			mode: ill.checked ? "ill_tempered" : "even_tempered",
			...clock.options(),
			...house.options(),
		}),
	};
}
