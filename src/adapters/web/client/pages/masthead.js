// The bar at the top of every page.

import { session } from "../storage/session.js";
import { signInAddress } from "../ui/address.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { showRules } from "./rules.js";

/** @param {string} label @param {string} href */
const link = (label, href) =>
	h("a", { href, "aria-current": location.hash === href && "page" }, label);

export function masthead() {
	return [
		h(
			"a",
			{ class: "brand", href: "#/", "aria-label": "Tikis" },
			h("img", { src: "web/art/icon.svg", alt: "", width: 30, height: 30 }),
			h("span", {}, "Tikis"),
		),
		h(
			"nav",
			{ "aria-label": "Site" },
			link("New game", "#/new"),
			session()
				? [link("My games", "#/games"), link("Profile", "#/me")]
				: link("Sign in", signInAddress()),
			button("Rules", showRules),
		),
	];
}
