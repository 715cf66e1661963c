//! Listing what a seat may do. It is written apart from the judging, and a test holds them equal.

use super::{
    Action, Card, Game, Mode, Options, Seat, View,
    family::FAMILY_SIZE,
    table::{Step, Table},
};

impl Game {
    /// Each distinct action that `seat` could take now, but for resigning, which is always allowed.
    pub fn legal_actions(&self, seat: Seat) -> Vec<Action> {
        let mut actions = Vec::new();
        let Some(table) = self.in_play().filter(|_| self.is_at_rest()) else { return actions };
        match table.turn.as_ref().filter(|turn| turn.seat == seat) {
            Some(turn) if turn.step == Step::ToDraw && table.held_until().is_none() => {
                actions.push(Action::DRAW);
                actions.extend(table.discard.offer(turn.number, None).map(Action::take));
            }
            Some(turn) if turn.step != Step::ToDraw => table.list_moves(seat, &mut actions),
            _ => {}
        }
        if let Some(god) = table.slappable(seat) {
            actions.push(Action::Pass);
            let cards = distinct(&table.places[seat].hand);
            let matching = cards.filter(|card| !card.is_wild() && card.god() == Some(god));
            actions.extend(matching.map(|card| Action::Slap { card }));
        }
        actions
    }
}

impl Table {
    fn list_moves(&self, mover: Seat, actions: &mut Vec<Action>) {
        let families = || self.seats_left().map(|seat| (seat, &self.places[seat].family[..]));
        list_moves(&self.options, mover, &self.places[mover].hand, families, actions);
    }
}

impl View {
    /// The moves that `mover` would have with `hand`, once it has drawn.
    #[doc(hidden)]
    pub fn moves_with(&self, mover: Seat, hand: &[Card]) -> Vec<Action> {
        let left = || self.seats.iter().filter(|seat| !seat.out);
        let families = || left().map(|seat| (seat.seat, &seat.family[..]));
        let mut actions = Vec::new();
        list_moves(&self.options, mover, hand, families, &mut actions);
        actions
    }
}

/// `families` gives those of the seats that are left.
fn list_moves<'a, F: Iterator<Item = (Seat, &'a [Card])>>(
    options: &Options,
    mover: Seat,
    hand: &[Card],
    families: impl Fn() -> F,
    actions: &mut Vec<Action>,
) {
    let full = families().any(|(seat, family)| seat == mover && family.len() == FAMILY_SIZE);
    for card in distinct(hand) {
        for (seat, family) in families() {
            let (may_fill, may_replace) = match (seat == mover, card.is_wild()) {
                (true, _) => (true, full),
                (false, true) => (true, full || options.early_attacks),
                (false, false) => (options.mode == Mode::IllTempered, false),
            };
            if may_fill && family.len() < FAMILY_SIZE {
                actions.push(Action::Play { card, seat, replace: None });
            }
            if may_replace {
                let swap = |old| Action::Play { card, seat, replace: Some(old) };
                actions.extend(distinct(family).map(swap));
            }
        }
        if full {
            actions.push(Action::Discard { card });
        }
    }
}

fn distinct(cards: &[Card]) -> impl Iterator<Item = Card> {
    (cards.iter().enumerate())
        .filter(|&(index, card)| !cards[..index].contains(card))
        .map(|(_, &card)| card)
}
