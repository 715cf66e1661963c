// What this server offers, asked once.

import { read } from "./http.js";

/** @type {{mail: boolean, registration: "open" | "invite"} | undefined} */
let offers;

export async function loadServer() {
	offers ??= await read("server", { token: null });
}

export const mailIsOn = () => offers?.mail ?? false;

export const isMembersOnly = () => offers?.registration === "invite";
