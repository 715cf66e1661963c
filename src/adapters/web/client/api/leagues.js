// The routes about leagues.

/** @import { Keys, League, LeagueSummary, Round, Webhook } from "#api" */
import { read, write } from "./http.js";

/** @returns {Promise<LeagueSummary[]>} */
export const myLeagues = async () => (await read("me/leagues")).leagues;

/** @param {string} name @returns {Promise<LeagueSummary>} */
export const createLeague = (name) => write("POST", "leagues", { name });

/** @param {string} id @param {Keys} keys @returns {Promise<League>} */
export const readLeague = (id, keys) => read(`leagues/${id}`, { query: keys });

/** @param {string} id @param {number} number @param {Keys} keys @returns {Promise<Round>} */
export const readRound = (id, number, keys) =>
	read(`leagues/${id}/rounds/${number}`, { query: keys });

/** @param {string} id @param {string} [invite] */
export const joinLeague = (id, invite) => write("POST", `leagues/${id}/join`, { invite });

/** @param {string} id */
export const leaveLeague = (id) => write("POST", `leagues/${id}/leave`);

/** @param {string} id @param {string} player */
export const removeMember = (id, player) => write("DELETE", `leagues/${id}/members/${player}`);

/** @param {string} id @param {"invite" | "watch-key"} key @returns {Promise<LeagueSummary>} */
export const replaceKey = (id, key) => write("POST", `leagues/${id}/${key}`);

/** @param {string} id @param {string} email */
export const inviteToLeague = (id, email) => write("POST", `leagues/${id}/invitations`, { email });

/** @param {string} id @param {object} options @returns {Promise<{number: number}>} */
export const startRound = (id, options) => write("POST", `leagues/${id}/rounds`, options);

/** @param {string} game */
export const cancelTable = (game) => write("POST", `games/${game}/cancel`);

/** @param {string} id @param {{url: string, format: string}} body @returns {Promise<Webhook>} */
export const setWebhook = (id, body) => write("PUT", `leagues/${id}/webhook`, body);
