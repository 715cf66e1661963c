//! The discard pile and its lockout.

use super::{Card, Refusal, TurnNumber};

/// The discard pile, from bottom to top. All of it is public.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct DiscardPile(Vec<Discarded>);

/// A lock belongs to one copy in the pile, so it outlasts being covered and spares the others.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Discarded {
    card: Card,
    free_on_turn: Option<TurnNumber>,
}

impl DiscardPile {
    #[doc(hidden)]
    pub fn cards(&self) -> impl Iterator<Item = Card> {
        self.0.iter().map(|discarded| discarded.card)
    }

    #[doc(hidden)]
    pub fn top(&self) -> Option<Card> {
        self.0.last().map(|discarded| discarded.card)
    }

    pub(crate) fn under_top(&self) -> Option<Card> {
        self.0.iter().nth_back(1).map(|discarded| discarded.card)
    }

    /// The card that a draw on `turn` would take. `expected` is the one that the seat asked for.
    #[doc(hidden)]
    pub fn offer(&self, turn: TurnNumber, expected: Option<Card>) -> Result<Card, Refusal> {
        let &Discarded { card, free_on_turn } = self.0.last().ok_or(Refusal::DiscardEmpty)?;
        if expected.is_some_and(|expected| expected != card) {
            return Err(Refusal::DiscardChanged { top: card });
        }
        if card.is_wild() {
            return Err(Refusal::DiscardIsWild { card });
        }
        match free_on_turn {
            Some(free_on_turn) if turn < free_on_turn => {
                Err(Refusal::DiscardLocked { card, free_on_turn })
            }
            _ => Ok(card),
        }
    }

    #[doc(hidden)]
    pub fn put(&mut self, card: Card, free_on_turn: Option<TurnNumber>) {
        self.0.push(Discarded { card, free_on_turn });
    }

    #[doc(hidden)]
    pub fn take(&mut self) {
        self.0.pop();
    }

    #[doc(hidden)]
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
