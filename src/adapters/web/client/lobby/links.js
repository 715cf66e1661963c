// A game's invite link and watch link, as they stand now.

/** @import { Feed } from "../api/feed.js" */
import { replaceKey } from "../api/games.js";
import { amHost } from "../game/seats.js";
import { gameAddress } from "../ui/address.js";
import { keyLink } from "../ui/key-link.js";

/** Suspended, since a view that is on its way would bring the old key back. @param {Feed} feed @param {"invite" | "watch-key"} key */
const replacer = (feed, key) => () =>
	feed.suspendedFor(async () => feed.accept(await replaceKey(feed.view.id, key)));

/** @param {Feed} feed */
export function inviteLink(feed) {
	const { element, show } = keyLink(
		"Invite link",
		amHost(feed.view) && replacer(feed, "invite"),
		"The present link stops working. Those who are seated stay.",
	);
	const update = () => show(gameAddress(feed.view.id, "", { invite: feed.view.invite }));
	return { element, update };
}

/** @param {Feed} feed @param {string} [watch] The key that a spectator came with. */
export function watchLink(feed, watch) {
	const { id, you, options, league } = feed.view;
	const { element, show } = keyLink(
		"Watch link",
		// Anybody can watch a public game with no key.
		Boolean(you) && !options.public && replacer(feed, "watch-key"),
		`Whoever has the present link, or a link to this game’s replay or audit, can no longer open it.${league ? " The league’s own watch link still opens this game." : ""}`,
	);
	const update = () => show(gameAddress(id, "", { watch: feed.view.watch_key ?? watch }));
	return { element, update };
}
