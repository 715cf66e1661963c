//! The audit's own account of each seat's cards and draw orders. Most of it is secret.

use super::report::Benefit;
use crate::{
    bots::progress,
    rules::{
        Card, Event, Seat,
        family::{FAMILY_SIZE, Family},
        hand::Hand,
        seat::PerSeat,
    },
};

#[derive(Default)]
pub(super) struct Holdings(PerSeat<Holding>);

#[derive(Default)]
struct Holding {
    hand: Hand,
    family: Family,
    draw_orders: Vec<Card>,
}

impl Holdings {
    pub(super) fn read(&mut self, event: &Event) {
        let seats = &mut self.0;
        match event {
            Event::CardsDealt(dealt) => {
                for (seat, hand) in Seat::all(u8::MAX).zip(&dealt.hands) {
                    seats[seat].hand = hand.iter().copied().collect();
                }
            }
            Event::CardDrawn(drawn) => seats[drawn.seat].hand.add(drawn.card),
            Event::CardDiscarded(discarded) => seats[discarded.seat].hand.remove(discarded.card),
            Event::CardPlayed(played) => {
                seats[played.seat].hand.remove(played.card);
                seats[played.to_seat].family.place(played.card, played.replaced);
            }
            Event::Slapped(slap) => {
                seats[slap.seat].hand.remove(slap.card);
                seats[slap.seat].hand.add(slap.wild);
            }
            Event::OrdersSet(set) => {
                seats[set.seat].draw_orders = set.draw.clone().unwrap_or_default()
            }
            _ => {}
        }
    }

    pub(super) fn orders_want(&self, seat: Seat, card: Card) -> bool {
        self.0[seat].draw_orders.iter().any(|pattern| pattern.stands_for(card))
    }

    /// What `card` would do for `seat`, which is about to draw.
    pub(super) fn benefit(&self, seat: Seat, card: Card) -> Benefit {
        let Holding { hand, family, .. } = &self.0[seat];
        let held = [&family[..], hand].concat();
        let (gods_without, gods_with) = (progress(&held), progress(&[&held[..], &[card]].concat()));
        // With a full family, a card that supplies the fifth god can take the spare card's spot.
        let wins = |card| usize::from(progress(&[&family[..], &[card]].concat())) == FAMILY_SIZE;
        let would_win = wins(card);
        let nearer = gods_with > gods_without || would_win && !hand.iter().copied().any(wins);
        Benefit { nearer, would_win, gods_without, gods_with }
    }
}
