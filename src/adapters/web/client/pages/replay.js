// Stepping through a game. The server rebuilds each position, so the rules are not repeated here.

/** @import { GameEvent, View } from "../api/types.js" */
/** @import { Visit } from "../ui/address.js" */
import * as games from "../api/games.js";
import { seatName } from "../game/seats.js";
import { board, hiddenHand, openHand } from "../table/board.js";
import { gameAddress, rewrite, shareable } from "../ui/address.js";
import { button, copyBox, errorLine, field, linkButton, select } from "../ui/controls.js";
import { div, fill, h, hint, panel, redraw, row, setTitle } from "../ui/dom.js";
import { explain } from "../ui/errors.js";
import { tell } from "../ui/story.js";
import { messagePage } from "./error.js";

/** An event from the record, less what `eyes` could not see. @param {GameEvent} event @param {number | undefined} eyes */
function seenBy(event, eyes) {
	const { data } = event;
	if (eyes === undefined || eyes === data.seat) return event;
	return { ...event, data: { ...data, wild: null, card: data.from === "deck" ? null : data.card } };
}

/** @param {View} view @param {number | undefined} eyes The one seat whose hand shows. @param {GameEvent[]} events */
function position(view, eyes, events) {
	return board(view, {
		events,
		near: eyes ?? view.you?.seat,
		hand(seat) {
			const cards = seat.hand ?? (seat.seat === view.you?.seat ? view.you.hand : null);
			return cards && (eyes ?? seat.seat) === seat.seat ? openHand(cards) : hiddenHand(seat);
		},
		caption: h("p", {}, tell(seenBy(events[view.seq - 1], eyes), view.seats)),
	});
}

/** @param {Visit} visit */
export async function replayPage({ id, keys: { watch }, query, signal }) {
	setTitle("Replay");
	const now = await games.view(id, { watch });
	const reveal = now.status === "finished";
	const events = reveal
		? (await games.record(id, { watch })).events
		: await games.events(id, { watch });
	const exits = row(
		linkButton("Table", gameAddress(id, "", { watch })),
		linkButton("Audit", gameAddress(id, "/audit", { watch })),
	);
	const first = events.find(({ type }) => type === "cards_dealt")?.seq;
	if (!first) return messagePage("Replay", hint("No cards have been dealt."), exits);

	const last = events.length;
	const scrubber = h("input", {
		type: "range",
		min: first,
		max: last,
		"aria-label": "Position",
		oninput: show,
	});
	scrubber.value = `${Number(query.get("at")) || first}`;
	/** @type {[string, string][]} */
	const seats = now.seats.map(({ seat }) => [`${seat}`, seatName(now.seats, seat)]);
	const eyes = select([["", "All hands shown"], ...seats], (reveal && query.get("eyes")) || "", {
		onchange: show,
	});
	const [cloth, link] = [div("mat"), h("div")];
	const failure = div("outcome");
	const place = h("h1", { class: "prompt" });
	const when = hint();
	let loading = false;

	/** One request at a time, so that a fast drag skips to wherever it has got to. */
	async function show() {
		if (loading) return;
		loading = true;
		try {
			let view;
			do view = await games.view(id, { watch, reveal, at: scrubber.valueAsNumber });
			while (view.seq !== scrubber.valueAsNumber && !signal.aborted);
			if (!signal.aborted) draw(view);
		} catch (error) {
			fill(failure, errorLine(explain(error)));
		}
		loading = false;
	}

	/** @param {View} view */
	function draw(view) {
		const event = events[view.seq - 1];
		const here = { at: view.seq, eyes: eyes.value || null };
		redraw(cloth, position(view, eyes.value ? Number(eyes.value) : undefined, events));
		place.textContent = view.result ? "The end" : view.turn ? `Turn ${view.turn}` : "The deal";
		when.textContent = `Event ${view.seq} of ${last} · ${new Date(event.at).toLocaleString()}`;
		scrubber.ariaValueText = `${place.textContent}. ${cloth.querySelector(".caption")?.textContent}`;
		fill(failure);
		fill(
			link,
			copyBox(
				"Link to this position",
				shareable(gameAddress(id, "/replay", { ...here, watch: now.watch_key ?? watch })),
			),
		);
		rewrite(gameAddress(id, "/replay", { ...here, watch }));
	}

	/** The scrubber keeps its value within the game. @param {number} by */
	function step(by) {
		scrubber.valueAsNumber += by;
		show();
	}

	/** @type {Record<string, number | undefined>} */
	const steps = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last };
	addEventListener(
		"keydown",
		(event) => {
			const by = steps[event.key];
			const taken =
				event.target instanceof Element && event.target.closest("input, select, dialog");
			if (!by || taken || event.altKey || event.metaKey || event.ctrlKey) return;
			event.preventDefault();
			step(by);
		},
		{ signal },
	);

	/** @param {string} symbol @param {string} label @param {number} by */
	const stepper = (symbol, label, by) =>
		button(symbol, () => step(by), { "aria-label": label, title: label });
	await show();
	return div(
		"room",
		div(
			"table replay",
			cloth,
			div(
				"tray",
				div(
					"stack",
					h("div", {}, place, when),
					failure,
					div(
						"scrubber",
						stepper("«", "To the deal", -last),
						stepper("‹", "Back", -1),
						scrubber,
						stepper("›", "Forward", 1),
						stepper("»", "To the end", last),
					),
				),
			),
		),
		h(
			"aside",
			{},
			panel(
				"Replay",
				reveal
					? field("Through the eyes of", eyes)
					: hint("Other hands stay hidden until the game is over."),
				hint("The ← and → keys step through the game. Home and End jump."),
				link,
				exits,
			),
		),
	);
}
