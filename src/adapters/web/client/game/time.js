// Lengths of time, and the server's clock.

/** @type {[name: string, secs: number][]} */
export const UNITS = [
	["day", 86_400],
	["hour", 3600],
	["minute", 60],
	["second", 1],
];

let skewMs = 0;

/** Deadlines are by the server's clock, and this device's may be wrong. @param {string | null} date */
export function setServerTime(date) {
	const skew = Date.parse(date ?? "") + 500 - Date.now();
	// The header counts whole seconds, so a small difference says nothing.
	if (!Number.isNaN(skew)) skewMs = Math.abs(skew) > 2000 ? skew : 0;
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** `secs` in the largest unit that divides it. @param {number} secs @returns {[number, string, number]} */
export function inUnits(secs) {
	const [name, size] = UNITS.find(([, size]) => secs >= size && secs % size === 0) ?? UNITS[3];
	return [secs / size, name, size];
}

/** @param {number} secs */
export function duration(secs) {
	const [count, unit] = inUnits(secs);
	return counted(count, unit);
}

/** @param {string} deadline */
export const msUntil = (deadline) => Date.parse(deadline) - Date.now() - skewMs;

/** `ms` in its two largest units. @param {number} ms */
export function span(ms) {
	const secs = Math.max(0, Math.ceil(ms / 1000));
	const [mins, hours, days] = [60, 3600, 86_400].map((size) => Math.floor(secs / size));
	if (days > 0) return `${days} d ${hours % 24} h`.replace(" 0 h", "");
	if (hours > 0) return `${hours} h ${mins % 60} min`.replace(" 0 min", "");
	return mins > 0 ? `${mins} min ${secs % 60} s`.replace(" 0 s", "") : `${secs} s`;
}

/** @param {number} left In milliseconds. @param {number} reserve How much of the whole time is reserve. */
export const timeLeft = (left, reserve) =>
	reserve > 0 && left <= reserve
		? `${span(left)} of reserve left`
		: `${span(left - reserve)} left${reserve > 0 ? `, then ${span(reserve)} reserve` : ""}`;

/** @param {string} moment */
export const dateAndTime = (moment) =>
	new Date(moment).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
