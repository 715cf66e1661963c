// The operator's routes. They take no `Idempotency-Key`, so writes are tried only once.

import { once, read } from "./http.js";

/**
 * @typedef {object} Account
 * @property {string} id
 * @property {string} name
 * @property {string} created_at
 * @property {string | null} last_seen_at
 * @property {string | null} banned_at
 * @property {boolean} operator
 * @property {string | null} admitted_via
 * @property {string | null} admitted_by
 * @property {string | null} admitted_by_name
 * @property {number} unasked_mail
 */

/** @typedef {{id: string, text: string, reason: string | null, writer_id: string, writer_name: string, reporter_name: string, reported_at: string}} Report */
/** @typedef {{at: string, operator_id: string | null, operator_name: string | null, action: string, player_id: string | null, player_name: string | null, detail: string | null}} RecordedAction */

/** @param {{search: string | null, before: string | null}} query @returns {Promise<{players: Account[], next: string | null}>} */
export const accounts = (query) => read("operator/players", { query });

/** @param {string} id @param {boolean} banned */
export const setBanned = (id, banned) =>
	once(banned ? "PUT" : "DELETE", `operator/players/${id}/ban`);

/** @param {string} id */
export const erasePlayer = (id) => once("DELETE", `operator/players/${id}`);

/** @param {{places: number, days: number}} body @returns {Promise<{invite: string, places: number, expires_at: string}>} */
export const addInvite = (body) => once("POST", "operator/invites", { body });

export const voidInvites = () => once("DELETE", "operator/invites");

/** @returns {Promise<Report[]>} */
export const reports = async () => (await read("operator/reports")).reports;

/** @param {string} id @param {boolean} delete_message */
export const closeReport = (id, delete_message) =>
	once("POST", `operator/reports/${id}/close`, { body: { delete_message } });

/** @returns {Promise<RecordedAction[]>} */
export const recordedActions = async () => (await read("operator/actions")).actions;
