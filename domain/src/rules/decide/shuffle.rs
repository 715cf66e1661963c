//! The events that depend on the seed.

use crate::{
    log::{Secret, Seed},
    rules::{
        Card, Event, Game, Mode, Seat,
        event::{CardsDealt, DeckReshuffled},
        hand::HAND_SIZE,
    },
};

impl Game {
    pub(super) fn deal(&self, secret: &Secret) -> Event {
        let (mut deck, wilds) = self.shuffle_piles(Card::pack(), 0, secret);
        let hands = Seat::all(self.options().seats).map(|_| deck.drain(..HAND_SIZE).collect());
        Event::CardsDealt(Box::new(CardsDealt { hands: hands.collect(), deck, wilds }))
    }

    pub(super) fn first_seat(&self, secret: &Secret) -> Seat {
        let last_winner = || self.seat_of(self.setup.rematch?.winner?);
        self.options().first_seat.or_else(last_winner).unwrap_or_else(|| {
            self.seed(secret).shuffle("first", Seat::all(self.options().seats).collect())[0]
        })
    }

    pub(super) fn reshuffle(&self, secret: &Secret) -> Event {
        let retired = |card: &Card| self.options().retire_wilds && card.is_wild();
        let table = self.table();
        let cards = table.into_iter().flat_map(|table| {
            table.discard.cards().filter(|card| !retired(card)).chain(table.wilds.iter().copied())
        });
        let count = table.map_or(0, |table| table.reshuffles) + 1;
        let (deck, wilds) = self.shuffle_piles(cards, count, secret);
        Event::DeckReshuffled(DeckReshuffled { deck, wilds })
    }

    /// The deck and the wild pile that `cards` make at the deal (0) or the nth reshuffle.
    fn shuffle_piles(
        &self,
        cards: impl Iterator<Item = Card>,
        nth: u32,
        secret: &Secret,
    ) -> (Vec<Card>, Vec<Card>) {
        let apart = self.options().mode == Mode::IllTempered;
        let (wilds, deck) = cards.partition(|card| apart && card.is_wild());
        let seed = self.seed(secret);
        (seed.shuffle(&format!("deck{nth}"), deck), seed.shuffle(&format!("wilds{nth}"), wilds))
    }

    fn seed(&self, secret: &Secret) -> Seed {
        secret.seed(self.sitters().map(|(_, sitter)| sitter.entropy.as_str()))
    }
}
