// The state of the connection to the server.

const SLOW_MS = 1200;

let slowRequests = 0;
/** Those who cannot reach the server. */
const lost = new Set();

/** Fires `change` when `connectionState` may have. */
export const connectionEvents = new EventTarget();

const announce = () => connectionEvents.dispatchEvent(new Event("change"));

export const connectionState = () => (lost.size ? "lost" : slowRequests > 0 ? "slow" : "good");

/** @param {object} asker @param {boolean} isLost */
export function setLost(asker, isLost) {
	if (isLost) lost.add(asker);
	else lost.delete(asker);
	announce();
}

/** Counts the connection as slow while `request` is overdue. @template T @param {Promise<T>} request */
export async function timed(request) {
	let slow = 0;
	const timer = setTimeout(() => {
		slowRequests += slow = 1;
		announce();
	}, SLOW_MS);
	try {
		return await request;
	} finally {
		clearTimeout(timer);
		slowRequests -= slow;
		announce();
	}
}
