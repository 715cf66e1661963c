// The routes about a player's webhooks.

/** @import { DeliveryInfo, NewWebhook, Webhook, WebhookRequest } from "#api" */
import { once, read, write } from "./http.js";

/** @returns {Promise<Webhook[]>} */
export const webhooks = async () => (await read("me/webhooks")).webhooks;

/** @param {WebhookRequest} body @returns {Promise<NewWebhook>} */
export const addWebhook = (body) => once("POST", "me/webhooks", { body });

/** @param {string} id */
export const removeWebhook = (id) => write("DELETE", `me/webhooks/${id}`);

/** Gives the id of the delivery. @param {string} id @returns {Promise<string>} */
export const testWebhook = async (id) => (await write("POST", `me/webhooks/${id}/test`)).id;

/** @param {string} id @returns {Promise<DeliveryInfo[]>} */
export const deliveries = async (id) => (await read(`me/webhooks/${id}/deliveries`)).deliveries;
