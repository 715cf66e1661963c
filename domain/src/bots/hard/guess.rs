//! Dealing the unseen cards to where they might be.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::playout::Playout;
use crate::{
    bots::knowledge::{Hand, Known},
    rules::Card,
};

pub(in crate::bots) struct Guesser<'a> {
    known: &'a Known,
    /// The unseen cards of the kinds that the deck is made of.
    deck: Vec<Card>,
    /// The unseen wilds of an ill-tempered game.
    wilds: Vec<Card>,
}

impl<'a> Guesser<'a> {
    pub(in crate::bots) fn new(known: &'a Known) -> Self {
        let apart = known.outlook().board.is_ill_tempered();
        let (wilds, deck) = known.unseen().into_iter().partition(|card| apart && card.is_wild());
        Self { known, deck, wilds }
    }

    /// A table that agrees with all that the seat knows.
    pub(in crate::bots) fn guess(&self, rng: &mut Xoshiro256PlusPlus) -> Playout {
        let outlook = self.known.outlook();
        let (mut deck, mut wilds) = (self.deck.clone(), self.wilds.clone());
        deck.shuffle(rng);
        wilds.shuffle(rng);
        let others = outlook.board.places.iter().filter(|place| place.seat != outlook.seat);
        let mut slots: Vec<_> = others
            .flat_map(|place| std::iter::repeat_n(place, self.known.hand_size(place.seat)))
            .collect();
        slots.shuffle(rng);

        let mut hands = <[Hand; _]>::default();
        hands[outlook.seat.index()].extend(outlook.hand.iter().copied());
        for place in slots {
            // The wilds that the wild pile has no room for must be in somebody's hand.
            let card =
                if wilds.len() > outlook.board.wilds_left { wilds.pop() } else { deck.pop() };
            hands[place.seat.index()].extend(card);
        }
        Playout::new(self.known, hands, deck, wilds, Xoshiro256PlusPlus::from_rng(rng))
    }
}
