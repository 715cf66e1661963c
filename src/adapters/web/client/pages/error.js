// What is shown in place of a page that cannot be.

/** @import { View } from "../api/types.js" */
/** @import { Child } from "../ui/dom.js" */
import { isProblem } from "../api/http.js";
import { reload, signInAddress } from "../ui/address.js";
import { button, errorLine, linkButton } from "../ui/controls.js";
import { h, row, setTitle } from "../ui/dom.js";
import { explain } from "../ui/errors.js";

/** @param {string} title @param {Child[]} children */
export const messagePage = (title, ...children) =>
	h("section", { class: "narrow panel", "aria-label": title }, h("h1", {}, title), ...children);

export function missingPage() {
	setTitle("Not found");
	return messagePage(
		"There is nothing here",
		h(
			"p",
			{},
			"The link may be cut short. A league or a private game needs its whole link, or one of its players signed in, and an invite stops working at the deal.",
		),
		row(linkButton("Go to the start", "#/", "primary"), linkButton("Sign in", signInAddress())),
	);
}

/** @param {View} last The last view from the seat. @param {boolean} mayWatch */
export function unseatedPage({ status }, mayWatch) {
	setTitle("No seat");
	const why =
		status === "open"
			? "The host has removed you, or you left in another window."
			: "It has been handed over to another player.";
	return messagePage(
		"You no longer have a seat here",
		h("p", { role: "alert" }, why),
		row(linkButton("Go to the start", "#/", "primary"), mayWatch && button("Watch", reload)),
	);
}

export function lapsedChallengePage() {
	setTitle("No seat");
	return messagePage(
		"This challenge is over",
		h("p", { role: "alert" }, "It was withdrawn, or the game was cancelled or dealt without you."),
		row(linkButton("My games", "#/games", "primary")),
	);
}

/** @param {string} why @param {() => void} retry */
function retryPage(why, retry) {
	setTitle("Error");
	return messagePage("This page did not load", errorLine(why), row(button("Try again", retry)));
}

/** @param {unknown} error */
export const failurePage = (error) =>
	isProblem(error, "not_found") ? missingPage() : retryPage(explain(error), reload);

/** A browser remembers a failed `import()`, so trying again takes a whole reload. */
export const unloadedPage = () =>
	retryPage("The connection was lost, or the site has been updated since you opened it.", () =>
		location.reload(),
	);
