// JSON in `localStorage`, falling back to memory where that is full or forbidden.

/** @type {Map<string, unknown>} */
const unsaved = new Map();

/** @param {string} key @returns {any} */
export function load(key) {
	if (unsaved.has(key)) return unsaved.get(key);
	try {
		return JSON.parse(localStorage.getItem(key) ?? "null");
	} catch {
		return null;
	}
}

/** @param {string} key @param {unknown} value Null removes it. */
export function save(key, value) {
	try {
		if (value === null) localStorage.removeItem(key);
		else localStorage.setItem(key, JSON.stringify(value));
		unsaved.delete(key);
	} catch {
		unsaved.set(key, value);
	}
}
