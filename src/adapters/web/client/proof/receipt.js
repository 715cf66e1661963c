// Reads a signed receipt, which is a compact JWS.

/** @param {string} part In base64url. */
const decode = (part) => atob(part.replaceAll("-", "+").replaceAll("_", "/"));

/**
 * Null if it is malformed. The signature is not checked: it should be `key`'s, of `text`.
 * @param {string} receipt
 * @returns {{seq: number, hash: string, key: string, text: string, signature: Uint8Array} | null}
 */
export function readReceipt(receipt) {
	try {
		const [header, claims, signature] = receipt.split(".");
		const { seq, hash } = JSON.parse(decode(claims));
		return {
			seq,
			hash,
			key: JSON.parse(decode(header)).kid,
			text: `${header}.${claims}`,
			signature: Uint8Array.from(decode(signature), (byte) => byte.charCodeAt(0)),
		};
	} catch {
		return null;
	}
}
