// Keeps a page up to date with changes that no event announces.

/** Calls `refresh` every `ms` while the tab is visible, and on coming back to it. @param {() => unknown} refresh @param {number} ms @param {AbortSignal} signal */
export function keepFresh(refresh, ms, signal) {
	const run = () => document.hidden || refresh();
	const timer = setInterval(() => (signal.aborted ? clearInterval(timer) : run()), ms);
	document.addEventListener("visibilitychange", run, { signal });
}
