// The rules in brief, in a dialog so that reading them never leaves the table.

/** @import { Card } from "#api" */
import { face } from "../art/faces.js";
import { openDialog } from "../ui/dialog.js";
import { div, h } from "../ui/dom.js";

/** @type {{title: string, cards?: Card[], lines: string[]}[]} */
const SECTIONS = [
	{
		title: "Gather five gods in one colour",
		cards: ["green-kane", "green-ku", "green-laka", "green-lono", "green-maui"],
		lines: [
			"Your family lies face up and has five spots. You win the moment that it holds all five gods in the same colour, whoever played the last card. Your hand of three is secret.",
		],
	},
	{
		title: "Draw one, play one",
		lines: [
			"Begin your turn with the top card of the deck or of the discard pile. Then play any one of your four cards.",
			"While your family has an open spot, fill it. Once it is full, swap a card into it or discard.",
		],
	},
	{
		title: "Wilds help and hurt",
		cards: ["any-laka", "yellow-any", "any-any"],
		lines: [
			"A wild counts as whatever suits its family best, within what it shows: one god in any colour, any god in one colour, or any card at all.",
			"You may put a wild in an opponent’s open spot. Once your own family is full, you may also use one to push a card out of theirs.",
		],
	},
	{
		title: "The lockout",
		lines: [
			"Nobody may take a wild from the discard pile. A regular card that a wild pushes out is locked, as a rule for the one turn that follows. An empty deck is rebuilt from the discard pile, which ends every lock.",
		],
	},
	{
		title: "In an ill-tempered game",
		lines: [
			"The wilds have a pile of their own, and any card may go in an opponent’s open spot.",
			"When a move puts a card on the discard pile, anyone else may slap: throw down a regular card of the same god and take a wild. Only the first slap counts, and the next draw ends the chance. Standing orders can slap for you.",
		],
	},
	{
		title: "The clock",
		lines: [
			"Time beyond your allowance for a turn comes out of your reserve. When both are gone a bot stands in until you are back, or the server plays the turn, or you forfeit, as the host chose. With no stand-in, three timeouts running forfeit.",
		],
	},
	{
		title: "The emblems",
		lines: [
			"The five are honoured in Hawaiʻi, and the cards show what each cares for: sun and fresh water for Kāne, the upright forest tree for Kū, the lehua blossom of hula for Laka, rain and crops for Lono, and the fish hook for Māui.",
		],
	},
];

export function showRules() {
	openDialog(
		"How to play",
		SECTIONS.map(({ title, cards, lines }) => [
			h("h3", {}, title),
			cards && div("specimens", cards.map(face)),
			...lines.map((line) => h("p", {}, line)),
		]),
	);
}
