// What this server offers, asked once.

import { read } from "./http.js";

/** @type {{mail: boolean} | undefined} */
let offers;

export async function loadServer() {
	offers ??= await read("server", { token: null });
}

export const mailIsOn = () => offers?.mail ?? false;
