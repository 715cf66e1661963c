// What this server offers, asked once.

/** @import { ServerInfo } from "#api" */
import { read } from "./http.js";

/** @type {ServerInfo | undefined} */
let offers;

export async function loadServer() {
	offers ??= await read("server", { token: null });
}

export const mailIsOn = () => offers?.mail ?? false;

export const isMembersOnly = () => offers?.registration === "invite";
