// Points out the cards that a change has brought, since most changes are somebody else's doing.

/** Gives a function that, after each redraw of `root`, marks the cards that were not there before. @param {Element} root */
export function watchArrivals(root) {
	/** @type {(string | null)[][]} */
	let before = [];
	return () => {
		before = Array.from(root.querySelectorAll(".family, .pile, .hand"), (group, index) => {
			const cards = [...group.querySelectorAll(".card")];
			const old = before.at(index) ?? cards.map((card) => card.ariaLabel);
			for (const card of cards) {
				const match = old.indexOf(card.ariaLabel);
				if (match < 0) card.classList.add("arrived");
				else old.splice(match, 1);
			}
			return cards.map((card) => card.ariaLabel);
		});
	};
}
