//! Listing what a seat may do. It is written apart from the judging, and a test holds them equal.

use super::{
    Action, Card, Game, Mode, Seat,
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
        let full = self.places[mover].family.is_full();
        for card in distinct(&self.places[mover].hand) {
            for seat in self.seats_left() {
                let family = &self.places[seat].family;
                let (may_fill, may_replace) = match (seat == mover, card.is_wild()) {
                    (true, _) => (true, full),
                    (false, true) => (true, full || self.options.early_attacks),
                    (false, false) => (self.options.mode == Mode::IllTempered, false),
                };
                if may_fill && !family.is_full() {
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
}

fn distinct(cards: &[Card]) -> impl Iterator<Item = Card> {
    (cards.iter().enumerate())
        .filter(|&(index, card)| !cards[..index].contains(card))
        .map(|(_, &card)| card)
}
