// Who is away, and what can be done about it: time, a stand-in, or a successor.

/** @import { Feed } from "../api/feed.js" */
/** @import { SeatView } from "#api" */
import { giveTime, offerSeat, setStandIn, withdrawSeats } from "../api/games.js";
import { BOT_LEVELS, isLive } from "../game/options.js";
import { seatName } from "../game/seats.js";
import { dateAndTime, duration, span } from "../game/time.js";
import { offerForm, refusalWords } from "../lobby/challenges.js";
import { seatKey } from "../storage/seat.js";
import { gameAddress, shareable } from "../ui/address.js";
import { copyBox, field, form, select, submit } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { div, fill, h, hint, panel, person, phrase, redraw, row } from "../ui/dom.js";
import { named } from "../ui/story.js";
import { isPlaying, myStandIn } from "./tray.js";

export const GIFTS = [60, 300, 3600, 86_400, 259_200, 604_800];

/** @param {string} id @param {number} seat @param {{player_id: string | null}[]} seated */
export async function showOffer(id, seat, seated) {
	const link = h("div");
	async function makeLink() {
		const { invite } = await offerSeat(id, seat);
		fill(link, copyBox("Successor’s link", shareable(gameAddress(id, "", { handover: invite }))));
	}
	async function withdraw() {
		await withdrawSeats(id);
		fill(link);
		return "Withdrawn. No offer or link of yours gives a seat here any more.";
	}
	openDialog(
		"Find a successor",
		hint(
			"The first new player to accept gets the seat and its hand. Its present player then leaves the game.",
		),
		await offerForm(seated, (player) => offerSeat(id, seat, player)),
		form(makeLink, row(submit("Make a link"))),
		link,
		form(withdraw, row(submit("Withdraw my offers"))),
	);
}

/** @param {Feed} feed */
export function absencePanel(feed) {
	const { id, options, you } = feed.view;
	const amount = select(
		GIFTS.map((secs) => [secs, duration(secs)]),
		isLive(options) ? 60 : 86_400,
	);
	const level = select(BOT_LEVELS, "normal");
	const [list, gift] = [div("stack"), field("Time to give", amount)];
	const standIn = form(
		async () => {
			feed.accept(await setStandIn(id, level.value));
			scrollTo(0, 0);
		},
		row(field("Stand-in", level), submit("Let it play for me")),
	);

	/** @param {string | null} pressed */
	async function work(pressed) {
		const [number, what] = `${pressed}`.split("-");
		const seat = Number(number);
		if (what === "offer") return showOffer(id, seat, feed.view.seats);
		const before = feed.view.seats[seat].reserve_ms;
		const secs = what === "give" ? Number(amount.value) : undefined;
		const view = await giveTime(id, seat, secs);
		feed.accept(view);
		const ms = secs ? 1000 * secs : view.seats[seat].reserve_ms - before;
		return phrase`${named(view.seats, seat)} ${ms > 0 ? `got ${span(ms)} more` : "has enough time already"}.`;
	}

	/** @param {SeatView} place */
	function item({ seat, away_until, stand_in }) {
		const name = seatName(feed.view.seats, seat);
		const [playing, mine] = [isPlaying(feed.view), seat === you?.seat];
		const mayGive = playing && !mine && options.turn_secs;
		const offers = mine ? feed.view.challenged : null;
		/** @param {string} label @param {string} what */
		const action = (label, what) =>
			submit(label, { value: `${seat}-${what}`, "data-key": seat + what });
		return h(
			"div",
			{ class: "row", role: "group", "aria-label": name },
			div(
				"who",
				mine ? h("strong", {}, "You") : person(name),
				offers?.awaiting
					.filter((player) => player.seat === seat)
					.map(({ name }) => hint(phrase`Your seat is offered to ${person(name)}.`)),
				offers?.declined
					.filter((player) => player.seat === seat)
					.map((player) => hint(refusalWords(player, "your seat"))),
				away_until && hint(`Away until ${dateAndTime(away_until)}.`),
				stand_in &&
					hint(
						stand_in.by === "timeout" && "Ran out of time. ",
						`The ${stand_in.bot} bot stands in.`,
					),
			),
			mayGive
				? [away_until && action("Cover the absence", "cover"), action("Give time", "give")]
				: null,
			mine && !seatKey(id) && action("Find a successor", "offer"),
		);
	}

	const element = panel("Time and stand-ins", form(work, gift, list), standIn);
	function update() {
		const { view } = feed;
		const people = view.seats.filter(({ bot, out }) => !bot && !out);
		const playing = isPlaying(view);
		const shown = people.filter((seat) => playing || seat.away_until || seat.stand_in);
		redraw(list, shown.map(item));
		element.hidden = Boolean(view.result) || shown.length === 0;
		gift.hidden = !playing || !options.turn_secs || people.length < 2;
		standIn.hidden = !playing || Boolean(myStandIn(view));
	}
	return { element, update };
}
