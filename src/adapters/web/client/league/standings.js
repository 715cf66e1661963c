// A league's standings, and the files that prove them.

/** @import { League, Standing } from "#api" */
import { session } from "../storage/session.js";
import { fill, h, hint, panel, row } from "../ui/dom.js";

const HEADINGS = [
	["#", "Rank"],
	["Player"],
	["P", "Played"],
	["W", "Won"],
	["D", "Drawn"],
	["Pts", "Points"],
	["Rating"],
];

/** @param {Standing} standing */
const line = ({ rank, player_id, name, played, won, drawn, points, rating }) =>
	h(
		"tr",
		{ class: player_id === session()?.id && "own" },
		h("td", {}, rank ?? "–"),
		h("th", { scope: "row" }, h("bdi", {}, name ?? "A former player")),
		[played, won, drawn, h("b", {}, points), rating.toFixed(2)].map((cell) => h("td", {}, cell)),
	);

/** @param {League} league */
export function standingsPanel({ id }) {
	const body = h("tbody");
	const headings = HEADINGS.map(([short, title]) =>
		h("th", { scope: "col" }, title ? h("abbr", { title }, short) : short),
	);
	const table = h("table", { class: "standings" }, h("thead", {}, h("tr", {}, headings)), body);
	const nobody = hint("Nobody has joined yet.");
	const downloads = [
		["Save as CSV", "standings.csv", "standings.csv"],
		["Save the records", "records", "season.ndjson"],
	].map(([label, route, download]) => ({
		route,
		link: h("a", { class: "button", download }, label),
	}));
	const files = [
		hint(
			"A win is 3 points and a draw 1. To check this table, run ",
			h("code", {}, "tikis standings"),
			" on the records.",
		),
		row(downloads.map(({ link }) => link)),
	];
	return {
		element: panel("Standings", nobody, table, files),
		/** @param {League} league */
		show({ standings, watch_key }) {
			for (const { route, link } of downloads)
				link.href = `v1/leagues/${id}/${route}?watch=${watch_key}`;
			fill(body, standings.map(line));
			table.hidden = standings.length === 0;
			nobody.hidden = !table.hidden;
			for (const part of files) part.hidden = !standings[0]?.played;
		},
	};
}
