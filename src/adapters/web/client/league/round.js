// A round's tables: how each stands, and what its players and the organiser can do about it.

/** @import { League, RoundTable, TablePlayer } from "#api" */
import { giveTime, join, start, tryToMute, view } from "../api/games.js";
import { cancelTable, readRound } from "../api/leagues.js";
import { isLive } from "../game/options.js";
import { duration, msUntil, span } from "../game/time.js";
import { session } from "../storage/session.js";
import { GIFTS, showOffer } from "../table/absence.js";
import { gameAddress, go } from "../ui/address.js";
import { field, form, linkButton, select, submit } from "../ui/controls.js";
import { confirmed, openDialog } from "../ui/dialog.js";
import { fill, h, hint, listed, panel, person, phrase, redraw, row } from "../ui/dom.js";

/** Any more tables would push the standings out of reach. */
const UNFOLDED = 8;

/** @param {TablePlayer} player */
const nameOf = ({ name }) => person(name ?? "A former player");

/** @param {RoundTable} table */
const myPlace = ({ players }) => players.find(({ player_id }) => player_id === session()?.id);

/** @param {RoundTable} table */
const holdingUp = ({ players, waiting_for }) =>
	players.filter(({ player_id }) => waiting_for.includes(player_id));

/** @param {RoundTable} table */
function state(table) {
	const { status, players, waiting_since, result } = table;
	if (status === "cancelled") return "Cancelled.";
	if (result) {
		const winner = players.find(({ seat }) => seat === result.winner);
		return winner ? phrase`${nameOf(winner)} won.` : "A draw.";
	}
	const late = holdingUp(table).map(nameOf);
	if (late.length === 0) return "Not everybody is coming. The organiser can start or cancel it.";
	const what = status === "open" ? "sit down" : "play";
	return phrase`Waiting ${span(-msUntil(`${waiting_since}`))} for ${listed(late)} to ${what}.`;
}

/** @param {RoundTable} table */
function askHowMuchTime(table) {
	const players = select(
		table.players.map(({ seat, name }) => [seat ?? 0, name ?? "A former player"]),
		holdingUp(table)[0]?.seat ?? 0,
	);
	const amount = select(
		GIFTS.map((secs) => [secs, duration(secs)]),
		86_400,
	);
	async function give() {
		await giveTime(table.game_id, Number(players.value), Number(amount.value));
		return `Given: ${duration(Number(amount.value))}.`;
	}
	const fields = row(field("Player", players), field("Time to give", amount), submit("Give"));
	openDialog("Give time", form(give, fields));
}

/** @param {League} league @param {boolean} organises @param {() => Promise<void>} refresh */
export function roundPanel({ id }, organises, refresh) {
	/** The league's watch key, which can be replaced. */
	let watch = "";
	const [list, rest] = [h("ul", { class: "list" }), h("ul", { class: "list" })];
	const more = h("details", {}, h("summary", {}, "The other tables"), rest);
	const chooser = select([], 0, { onchange: refresh });
	const element = panel("Tables", field("Round", chooser), list, more);

	/** @param {RoundTable} table @param {string | null} pressed */
	async function act(table, pressed) {
		const game = table.game_id;
		if (pressed === "sit") {
			const { options } = await join(await view(game, { watch }));
			if (isLive(options)) await tryToMute(game);
			return go(gameAddress(game));
		}
		if (pressed === "time") return askHowMuchTime(table);
		if (pressed === "start") {
			const then = "Those who have not sat down miss this round.";
			if (await confirmed("Deal to those who are there?", then, "Deal")) await start(game);
		} else if (pressed === "cancel") {
			if (await confirmed("Cancel this table?", "It counts for nobody.", "Cancel it"))
				await cancelTable(game);
		} else await showOffer(game, Number(pressed), table.players);
		await refresh();
	}

	/** @param {RoundTable} table */
	function actions(table) {
		const { game_id, status, players, deadline } = table;
		/** @param {string} label @param {"" | "/replay" | "/audit"} part */
		const link = (label, part) => linkButton(label, gameAddress(game_id, part, { watch }));
		/** @param {string | number} value @param {Parameters<typeof submit>[0]} label */
		const action = (value, label) => submit(label, { value, "data-key": game_id + value });
		if (status === "cancelled") return [];
		if (status === "finished") return [link("Replay", "/replay"), link("Audit", "/audit")];
		const mine = myPlace(table);
		const own = !mine
			? link("Watch", "")
			: mine.seat === null
				? submit("Take your seat", { value: "sit", class: "primary", "data-key": "sit" })
				: linkButton("Go to your table", gameAddress(game_id), "primary");
		if (!organises) return [own];
		if (status === "open") {
			const seated = players.filter(({ seat }) => seat !== null).length;
			return [
				own,
				seated > 1 && action("start", `Start with ${seated}`),
				action("cancel", "Cancel"),
			];
		}
		// Nobody picks a successor for their own opponent.
		const successors = players
			.filter(({ stand_in }) => stand_in && !mine)
			.map((player) => action(player.seat ?? 0, ["Replace\u00a0", nameOf(player)]));
		return [own, deadline && action("time", "Give time"), ...successors];
	}

	/** @param {RoundTable} table */
	const item = (table) =>
		h(
			"li",
			{},
			form(
				(pressed) => act(table, pressed),
				h("p", {}, `Table ${table.number}: `, listed(table.players.map(nameOf))),
				hint(state(table)),
				table.absent.length > 0 &&
					hint(phrase`Missed the deal, or handed over: ${listed(table.absent.map(nameOf))}.`),
				h("div", { class: "actions" }, actions(table)),
			),
		);

	/** @param {League} league */
	async function show({ round: latest, watch_key }) {
		watch = watch_key;
		element.hidden = !latest;
		if (!latest) return;
		if (chooser.length !== latest.number) {
			const numbers = Array.from({ length: latest.number }, (_, i) => latest.number - i);
			fill(
				chooser,
				numbers.map((number) => h("option", { value: number }, `Round ${number}`)),
			);
		}
		const chosen = Number(chooser.value);
		const { tables } = chosen === latest.number ? latest : await readRound(id, chosen, { watch });
		if (chosen !== Number(chooser.value)) return;
		const mineFirst = [...tables.filter(myPlace), ...tables.filter((table) => !myPlace(table))];
		redraw(list, mineFirst.slice(0, UNFOLDED).map(item));
		redraw(rest, mineFirst.slice(UNFOLDED).map(item));
		more.hidden = tables.length <= UNFOLDED;
	}
	return { element, show };
}
