// A game before its deal.

/** @import { Feed } from "../api/feed.js" */
/** @import { Keys, View } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { muteSwitch } from "../account/mute.js";
import { newcomer } from "../account/newcomer.js";
import { addBot, invitations, join, leave, tryToMute } from "../api/games.js";
import { mailIsOn } from "../api/server.js";
import { back } from "../art/faces.js";
import { BOT_LEVELS, houseRules, isLive } from "../game/options.js";
import { seatName } from "../game/seats.js";
import { counted } from "../game/time.js";
import { seatKey } from "../storage/seat.js";
import { session } from "../storage/session.js";
import { gameAddress, go, rewrite, signInAddress } from "../ui/address.js";
import { field, form, linkButton, select, submit } from "../ui/controls.js";
import { confirmed } from "../ui/dialog.js";
import { div, fill, h, hint, panel, person, row, setTitle } from "../ui/dom.js";
import { invitePanel } from "./invitations.js";

/** Declining and withdrawing add no event, so nothing else would show them. */
const REFRESH_MS = 20_000;

/** @param {View} view @param {number} held How many free seats are held for the invited. */
function chairs({ options, seats, you }, held) {
	return Array.from({ length: options.seats }, (_, seat) => {
		if (!seats.some((sitter) => sitter.seat === seat))
			return h("li", {}, div("spot"), held-- > 0 ? "Invited" : "Free");
		const role = [seat === you?.seat && "you", seat === 0 && "host"].filter(Boolean).join(", ");
		return h("li", {}, back("deck"), person(seatName(seats, seat)), h("small", {}, role));
	});
}

/** @param {Feed} feed @param {Keys} keys */
function joinPanel(feed, { invite }) {
	if (!invite && (!feed.view.options.public || feed.view.rematch_of)) {
		return panel(
			"Watching",
			hint("The table appears here at the deal. To play, ask for an invite link."),
		);
	}
	const player = newcomer();
	async function sit() {
		await player.signUp();
		const seated = await join(feed.view, invite);
		if (isLive(seated.options)) await tryToMute(seated.id);
		rewrite(gameAddress(seated.id));
		feed.accept(seated);
	}
	return panel(
		"Join",
		form(
			() => feed.suspendedFor(sit),
			row(player.field, submit("Take a seat", { class: "primary" })),
		),
		player.field &&
			hint("Played before? ", h("a", { href: signInAddress() }, "Sign in"), " first."),
	);
}

/** @param {Feed} feed */
function seatPanel(feed) {
	const { id, you } = feed.view;
	const hosting = you?.seat === 0;
	const level = select(BOT_LEVELS, "normal");
	const seatBot = async () => feed.accept(await addBot(id, level.value));
	async function quit() {
		if (hosting && !(await confirmed("Cancel this game?", "It ends for everyone.", "Cancel it")))
			return;
		await feed.suspendedFor(async () => {
			await leave(id);
			go(seatKey(id) ? "#/" : "#/games");
		});
	}
	return panel(
		hosting ? "As the host" : "Your seat",
		hosting && !seatKey(id) && form(seatBot, row(field("Bot", level), submit("Add a bot"))),
		muteSwitch(id),
		form(quit, row(submit(hosting ? "Cancel the game" : "Leave the game", { class: "danger" }))),
	);
}

/** @param {Feed} feed @param {Keys} keys @param {AbortSignal} signal @param {Child} above Goes above the mat. */
export function lobby(feed, keys, signal, above) {
	const { id, status, you, options, commitment } = feed.view;
	const heading = h("h1", { "aria-live": "polite" });
	const seats = h("ul", { class: "chairs" });
	const inviting = you && invitePanel(feed.view, refresh);
	const joining = !you && joinPanel(feed, keys);
	const allHeld = panel(
		"No free seat",
		hint(
			"Every free seat is held for somebody who was invited by mail. If that is you, use the link in that mail, or ",
			h("a", { href: signInAddress() }, "sign in"),
			".",
		),
	);
	let held = 0;
	const controls =
		status === "cancelled"
			? row(
					linkButton("Start another", "#/new", "primary"),
					!keys.invite && linkButton("Audit", gameAddress(id, "/audit", keys)),
				)
			: inviting
				? [inviting.element, seatPanel(feed)]
				: [joining, allHeld];
	const element = div(
		"narrow",
		above,
		h("section", { class: "mat" }, heading, seats),
		controls,
		panel(
			"House rules",
			h(
				"ul",
				{},
				houseRules(feed.view).map((rule) => h("li", {}, rule)),
			),
			hint(
				"The server has committed to its share in the shuffle as ",
				h("code", {}, commitment),
				". Your browser adds its own when you sit down, and the audit checks both.",
			),
		),
	);

	async function refresh() {
		const all = await invitations(id, keys);
		held = all.filter((invitation) => invitation.status === "pending").length;
		inviting?.show(all);
		if (feed.view.status === "open" && !signal.aborted) draw();
	}

	function draw() {
		const free = options.seats - feed.view.seats.length;
		heading.textContent =
			status === "cancelled"
				? "This game was cancelled"
				: `Waiting for ${counted(free, "more player")}`;
		setTitle(heading.textContent);
		fill(seats, chairs(feed.view, held));
		// A signed-in player may be one of the invited, and only the server can tell.
		allHeld.hidden = held < free || Boolean(session());
		if (joining) joining.hidden = !allHeld.hidden;
	}

	function update() {
		draw();
		// The feed reports a lost connection, and the next round tries again.
		if (mailIsOn() && status === "open") refresh().catch(() => {});
	}
	const timer = setInterval(
		() => (signal.aborted || !element.isConnected ? clearInterval(timer) : update()),
		REFRESH_MS,
	);
	return { element, update };
}
