//! A seat's secret cards.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::Card;

pub(crate) const HAND_SIZE: usize = 3;

/// Three cards, or four after the draw. Always sorted, so their order tells nothing.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Hand(ArrayVec<Card, { HAND_SIZE + 1 }>);

impl Hand {
    pub fn add(&mut self, card: Card) {
        let _ = self.0.try_insert(self.0.partition_point(|&held| held < card), card);
    }

    pub fn remove(&mut self, card: Card) {
        if let Some(index) = self.0.iter().position(|&held| held == card) {
            self.0.remove(index);
        }
    }
}

impl Deref for Hand {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl FromIterator<Card> for Hand {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut hand = Self::default();
        cards.into_iter().for_each(|card| hand.add(card));
        hand
    }
}
