// A game's options: ready-made sets of them, and what they mean in words.

/** @import { Options, View } from "#api" */
import { counted, duration } from "./time.js";

const ORDINALS = ["first", "second", "third", "fourth", "fifth"];

export const PRESETS = {
	live: { slap_window_secs: 6, turn_secs: 60, reserve_secs: 300, on_timeout: "play" },
	mail: {
		slap_window_secs: 4 * 3600,
		turn_secs: 3 * 86_400,
		reserve_secs: 7 * 86_400,
		on_timeout: "stand_in",
	},
};

/** @type {Record<string, string>} */
const TIMEOUTS = {
	play: "the server plays the turn",
	stand_in: "a bot stands in until you are back",
	forfeit: "you forfeit",
};

/** @type {[value: string, label: string][]} */
export const BOT_LEVELS = [
	["easy", "Easy"],
	["normal", "Normal"],
	["hard", "Hard"],
];

/** @param {Options} options */
export const isIllTempered = (options) => options.mode === "ill_tempered";

/** @param {Options} options */
export const modeName = (options) => (isIllTempered(options) ? "Ill-tempered" : "Even-tempered");

/** Whether turns are too short for mail. @param {Options} options */
export const isLive = ({ turn_secs }) => turn_secs !== null && turn_secs < 3600;

/** A hold never waits for the next seat, and with two seats there is no other. @param {Options} options */
const hasHold = (options) => options.slap_window_secs > 0 && options.seats > 2;

/** Whether a bot may draw before anyone has had time to slap. @param {View} view */
export const botsDrawAtOnce = ({ options, seats }) =>
	isIllTempered(options) && !hasHold(options) && seats.some((seat) => seat.bot);

/** @param {View} view */
function firstTurn({ options: { first_seat }, rematch_of, league }) {
	if (league && first_seat === 0) return "The league has given the first seat the first turn.";
	if (first_seat === 0) return "The host goes first.";
	if (first_seat !== null) return `The ${ORDINALS[first_seat - 1]} to join the host goes first.`;
	return rematch_of
		? "The last game’s winner goes first, if seated; otherwise the shuffle chooses."
		: "The shuffle chooses who goes first.";
}

/** @param {View} view @returns {string[]} */
export function houseRules(view) {
	const { options } = view;
	const { lockout_turns, turn_secs, reserve_secs, slap_window_secs } = options;
	const slaps = hasHold(options)
		? `Play waits up to ${duration(slap_window_secs)} for slaps.`
		: "Play does not wait for slaps.";
	const timeout = TIMEOUTS[options.on_timeout];
	return [
		`${modeName(options)}, for ${options.seats} players.`,
		firstTurn(view),
		isIllTempered(options) && slaps,
		lockout_turns > 1
			? `A card that a wild pushes out is locked for ${counted(lockout_turns - 1, "more turn")}.`
			: "There is no lockout.",
		options.early_attacks && "You may attack before your own family is full.",
		options.retire_wilds && "Discarded wilds leave the game at a reshuffle.",
		turn_secs === null
			? "There is no clock."
			: `You have ${duration(turn_secs)} a turn and ${duration(reserve_secs)} in reserve; then ${timeout}.`,
		`The game is a draw after ${options.max_turns} turns.`,
		options.public && "Anyone may watch or join.",
	].filter((rule) => rule !== false);
}
