// SHA-256 (FIPS 180-4) and HMAC (RFC 2104), for plain HTTP, where browsers withhold Web Crypto.

const PRIMES = Array.from({ length: 310 }, (_, i) => i + 2).filter((n, _, all) =>
	all.every((divisor) => divisor >= n || n % divisor > 0),
);

/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const INITIAL = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint8Array} message */
export function digest(message) {
	const padded = new Uint8Array(64 * Math.ceil((message.length + 9) / 64));
	padded.set(message);
	padded[message.length] = 0x80;
	const blocks = new DataView(padded.buffer);
	blocks.setBigUint64(padded.length - 8, BigInt(8 * message.length));
	let state = INITIAL;
	const w = new Int32Array(64);
	for (let start = 0; start < padded.length; start += 64) {
		for (let t = 0; t < 16; t++) w[t] = blocks.getInt32(start + 4 * t);
		for (let t = 16; t < 64; t++) {
			const [x, y] = [w[t - 15], w[t - 2]];
			w[t] =
				w[t - 16] +
				(rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) +
				w[t - 7] +
				(rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
		}
		const mixed = ROUND_CONSTANTS.reduce(([a, b, c, d, e, f, g, h], k, t) => {
			const t1 =
				h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + k + w[t];
			const t2 = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
			return [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
		}, state);
		state = state.map((word, i) => (word + mixed[i]) | 0);
	}
	return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

/** @param {Uint8Array} key @param {Uint8Array} message */
export function hmac(key, message) {
	const block = new Uint8Array(64);
	block.set(key.length > 64 ? digest(key) : key);
	const keyed = (/** @type {number} */ pad, /** @type {Uint8Array} */ bytes) =>
		digest(Uint8Array.from([...block.map((byte) => byte ^ pad), ...bytes]));
	return keyed(0x5c, keyed(0x36, message));
}
