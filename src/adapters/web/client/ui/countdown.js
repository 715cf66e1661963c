// Clocks that count down by themselves, and look more urgent as they run out.

import { msUntil, timeLeft } from "../game/time.js";
import { h } from "./dom.js";

/** A clock is urgent for this last part of the time allowed. */
const URGENT_SHARE = 0.2;

/** @param {HTMLTimeElement} clock */
function tick(clock) {
	const [allowed, reserve] = [Number(clock.dataset.allowed), Number(clock.dataset.reserve)];
	const left = msUntil(clock.dateTime);
	const text = timeLeft(left, reserve);
	if (clock.textContent !== text) clock.textContent = text;
	clock.classList.toggle("low", left - reserve <= allowed * URGENT_SHARE);
	clock.classList.toggle("urgent", left <= allowed * URGENT_SHARE);
}

/**
 * @param {string} deadline @param {number} allowedSecs The length of the turn or the slap hold.
 * @param {number} [reserveMs] How much of the time to `deadline` is reserve.
 */
export function countdown(deadline, allowedSecs, reserveMs = 0) {
	const clock = h("time", {
		class: "countdown",
		datetime: deadline,
		"data-allowed": 1000 * allowedSecs,
		"data-reserve": reserveMs,
	});
	tick(clock);
	return clock;
}

setInterval(() => {
	for (const clock of document.querySelectorAll("time"))
		if (clock.matches(".countdown")) tick(clock);
}, 250);
