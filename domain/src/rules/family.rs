//! A seat's face-up cards, and the win check.

use std::ops::Deref;

use arrayvec::ArrayVec;

use super::Card;

pub const FAMILY_SIZE: usize = 5;

/// Up to five face-up cards, in the spots where they were played.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Family(ArrayVec<Card, FAMILY_SIZE>);

impl Family {
    pub(crate) fn is_full(&self) -> bool {
        self.0.is_full()
    }

    /// Whether the cards can be read as the five gods in one colour.
    ///
    /// Wilds fill whatever is missing, so it is enough that no two cards disagree about the colour
    /// or claim the same god.
    pub(crate) fn is_complete(&self) -> bool {
        let (mut colours, mut gods) = (0u8, 0u8);
        for card in &self.0 {
            let god = card.god().map_or(0, |god| 1 << god as u8);
            if gods & god != 0 {
                return false;
            }
            gods |= god;
            colours |= card.colour().map_or(0, |colour| 1 << colour as u8);
        }
        self.is_full() && colours.count_ones() <= 1
    }

    /// Puts `card` in the spot of `replaced`, or else in an open one.
    pub fn place(&mut self, card: Card, replaced: Option<Card>) {
        match self.0.iter_mut().find(|held| Some(**held) == replaced) {
            Some(spot) => *spot = card,
            None => _ = self.0.try_push(card),
        }
    }
}

impl Deref for Family {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl FromIterator<Card> for Family {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        Self(cards.into_iter().take(FAMILY_SIZE).collect())
    }
}
