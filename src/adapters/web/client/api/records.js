// The routes that read a record from a file. They need no account, and the server stores nothing.

/** @import { Audit, GameEvent, Lookup, View } from "./types.js" */
import { once } from "./http.js";

/**
 * @typedef {object} InspectedRecord
 * @property {string | null} kind
 * @property {string | null} problem
 * @property {{public_key: string, checked: boolean, names_signed: boolean}} signer
 * @property {string[]} summary
 * @property {GameEvent[]} events Those before the first bad one.
 * @property {Audit} audit
 */

/**
 * @typedef {object} Inspection
 * @property {string} verdict
 * @property {string} sentence
 * @property {{verdict: string, sentence: string, seq: number, signed_by: string | null, signer_checked: boolean}[]} receipts
 * @property {InspectedRecord | null} record
 */

export const MAX_UPLOAD_MIB = 4;
export const POSITIONS_PER_PAGE = 200;

/** @param {Blob | FormData} upload A record, or parts named `record`, `receipts` and `key`. @param {Lookup} [query] @returns {Promise<Inspection>} */
export const inspect = (upload, query) =>
	once("POST", "records/inspect", { upload, query, token: null });

/** The views from event `from` on, with every hand. @param {Blob} upload @param {number} from @returns {Promise<View[]>} */
export async function positions(upload, from) {
	const query = { from, limit: POSITIONS_PER_PAGE };
	return (await once("POST", "records/positions", { upload, query, token: null })).positions;
}
