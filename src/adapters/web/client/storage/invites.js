// The invites in the links that a visitor has opened, kept while they look around before registering.

import { load, save } from "./local.js";

const KEY = "tikis.invites";
const MAX_HELD = 3;

/** Latest first. @returns {string[]} */
export const heldInvites = () => load(KEY) ?? [];

/** @param {string} invite */
const others = (invite) => heldInvites().filter((held) => held !== invite);

/** @param {string} invite */
export const holdInvite = (invite) => save(KEY, [invite, ...others(invite)].slice(0, MAX_HELD));

/** @param {string} invite */
export const dropInvite = (invite) => save(KEY, others(invite));

export const dropInvites = () => save(KEY, null);
