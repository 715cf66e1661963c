//! The reducer. Events have already happened, so nothing here judges them or can fail.

use std::{mem, sync::Arc};

use super::{
    Card, Event, Mode, Options, Orders, Seat, Source,
    discard::DiscardPile,
    event::{By, CardsDealt},
    game::{Game, Sitter, Stage},
    seat::PerSeat,
    table::{Place, SlapWindow, Step, Table, Turn, millis},
};
use crate::domain::log::Timestamp;

pub(super) fn evolve(game: &mut Game, event: &Event, at: Timestamp) {
    game.seq += 1;
    game.updated_at = at;
    if event.changes_the_table() {
        game.changed = game.seq;
    }
    match event {
        Event::PlayerJoined(joined) => {
            game.sitters[joined.seat] = joined
                .occupant()
                .map(|occupant| Sitter { occupant, entropy: joined.entropy.clone() });
        }
        Event::PlayerLeft(left) => game.sitters[left.seat] = None,
        Event::EntropySet(set) => {
            if let Some(sitter) = &mut game.sitters[set.seat] {
                sitter.entropy = set.entropy.clone();
            }
        }
        Event::CardsDealt(dealt) => {
            game.stage = Stage::Playing(Table::dealt(*game.options(), dealt))
        }
        Event::GameCancelled(_) => game.stage = Stage::Cancelled,
        Event::GameFinished(result) => {
            game.stage = match mem::replace(&mut game.stage, Stage::Cancelled) {
                Stage::Playing(table) => Stage::Finished(Table { window: None, ..table }, *result),
                other => other,
            }
        }
        _ => {
            if let Stage::Playing(table) = &mut game.stage {
                table.evolve(event, at);
            }
        }
    }
}

impl Event {
    /// Whether a card moves or the turn changes, so that a view from before it is stale.
    pub(crate) fn changes_the_table(&self) -> bool {
        matches!(
            self,
            Event::CardsDealt(_)
                | Event::TurnStarted(_)
                | Event::CardDrawn(_)
                | Event::CardPlayed(_)
                | Event::CardDiscarded(_)
                | Event::DeckReshuffled(_)
                | Event::Slapped(_)
        )
    }
}

fn face_down(top_first: &[Card]) -> Vec<Card> {
    top_first.iter().rev().copied().collect()
}

impl Table {
    fn dealt(options: Options, dealt: &CardsDealt) -> Self {
        let mut places = PerSeat::<Place>::default();
        for (seat, hand) in Seat::all(options.seats).zip(&dealt.hands) {
            places[seat] = Place {
                playing: true,
                hand: hand.iter().copied().collect(),
                reserve_ms: millis(options.reserve_secs),
                ..Place::default()
            };
        }
        Self {
            options,
            places,
            deck: face_down(&dealt.deck),
            wilds: face_down(&dealt.wilds),
            discard: DiscardPile::default(),
            reshuffles: 0,
            turn: None,
            window: None,
            completed: None,
        }
    }

    fn evolve(&mut self, event: &Event, at: Timestamp) {
        match event {
            Event::TurnStarted(started) => {
                self.turn = Some(Turn {
                    number: started.turn,
                    seat: started.seat,
                    step: Step::ToDraw,
                    clock_started: None,
                    timed_out: false,
                    pickups_refused: Vec::new(),
                    order_changes: PerSeat::default(),
                });
            }
            Event::CardDrawn(drawn) => {
                match drawn.from {
                    Source::Deck => _ = self.deck.pop(),
                    Source::Discard => self.discard.take(),
                }
                self.places[drawn.seat].hand.add(drawn.card);
                self.window = None;
                self.with_turn(|turn| turn.step = Step::ToMove { drawn: drawn.card });
            }
            Event::CardPlayed(played) => {
                let family = &mut self.places[played.to_seat].family;
                family.place(played.card, played.replaced);
                self.completed = family.is_complete().then_some(played.to_seat);
                self.end_move(played.seat, played.card, played.by, at);
                if let Some(replaced) = played.replaced {
                    self.discard.put(replaced, played.free_on_turn);
                    self.open_window(played.seat, replaced, at);
                }
            }
            Event::CardDiscarded(discarded) => {
                self.end_move(discarded.seat, discarded.card, discarded.by, at);
                self.discard.put(discarded.card, None);
                self.open_window(discarded.seat, discarded.card, at);
            }
            Event::PickupRefused(refused) => {
                self.with_turn(|turn| turn.pickups_refused.push(refused.code));
            }
            Event::DeckReshuffled(reshuffled) => {
                self.deck = face_down(&reshuffled.deck);
                self.wilds = face_down(&reshuffled.wilds);
                self.discard.clear();
                self.reshuffles += 1;
            }
            Event::Slapped(slap) => {
                let hand = &mut self.places[slap.seat].hand;
                hand.remove(slap.card);
                hand.add(slap.wild);
                self.wilds.pop();
                self.discard.put(slap.card, None);
                self.window = None;
            }
            Event::Passed(passed) => {
                if let Some(window) = &mut self.window {
                    window.expired |= passed.by == By::Timeout;
                }
                self.drop_from_window(passed.seat);
            }
            Event::OrdersSet(set) => {
                let orders = Orders::new(set.slap.clone(), set.draw.clone());
                self.places[set.seat].orders = Some(Arc::new(orders));
                self.with_turn(|turn| {
                    turn.order_changes[set.seat] = turn.order_changes[set.seat].saturating_add(1);
                });
            }
            Event::TurnTimedOut(timed_out) => {
                let place = &mut self.places[timed_out.seat];
                place.timeouts = place.timeouts.saturating_add(1);
                self.with_turn(|turn| turn.timed_out = true);
            }
            Event::ClockExtended(extended) => {
                let later = |moment: Timestamp| moment.plus(extended.ms);
                self.with_turn(|turn| turn.clock_started = turn.clock_started.map(later));
                if let Some(window) = &mut self.window {
                    window.hold_ends = window.hold_ends.map(later);
                }
            }
            Event::SeatOut(out) => {
                self.places[out.seat].playing = false;
                self.drop_from_window(out.seat);
                if self.turn.as_ref().is_some_and(|turn| turn.seat == out.seat) {
                    self.end_turn(at);
                    self.window = None;
                }
            }
            Event::GameCreated(_)
            | Event::PlayerJoined(_)
            | Event::PlayerLeft(_)
            | Event::EntropySet(_)
            | Event::CardsDealt(_)
            | Event::GameFinished(_)
            | Event::GameCancelled(_) => {}
        }
        self.start_clock(at);
    }

    fn with_turn(&mut self, change: impl FnOnce(&mut Turn)) {
        if let Some(turn) = &mut self.turn {
            change(turn);
        }
    }

    /// A seat's clock starts with whichever event lets it draw.
    fn start_clock(&mut self, at: Timestamp) {
        let waiting = |turn: &Turn| turn.step == Step::ToDraw && turn.clock_started.is_none();
        if self.turn.as_ref().is_some_and(waiting) && self.held_until().is_none() {
            self.with_turn(|turn| turn.clock_started = Some(at));
        }
    }

    fn end_move(&mut self, seat: Seat, card: Card, by: By, at: Timestamp) {
        let place = &mut self.places[seat];
        place.hand.remove(card);
        if by != By::Timeout {
            place.timeouts = 0;
        }
        self.end_turn(at);
    }

    /// Stops the clock, and takes any time beyond the turn's own out of the reserve.
    fn end_turn(&mut self, at: Timestamp) {
        let allowed = self.turn_ms();
        let Some(turn) = &mut self.turn else { return };
        turn.step = Step::Done;
        if let (Some(started), Some(allowed)) = (turn.clock_started.take(), allowed) {
            let reserve = &mut self.places[turn.seat].reserve_ms;
            *reserve = reserve.saturating_sub(at.since(started).saturating_sub(allowed));
        }
    }

    /// Opens for every other seat, whatever it holds, so that its opening reveals no hand.
    fn open_window(&mut self, mover: Seat, discarded: Card, at: Timestamp) {
        let game_ends = self.completed.is_some() || self.turn_number() >= self.options.max_turns;
        if self.options.mode != Mode::IllTempered || self.wilds.is_empty() || game_ends {
            return;
        }
        let Some(god) = discarded.god() else { return };
        let mut waiting = PerSeat::default();
        self.seats_left().for_each(|seat| waiting[seat] = seat != mover);
        let hold_ms = millis(self.options.slap_window_secs);
        self.window = Some(SlapWindow {
            god,
            mover,
            next: self.seat_after(mover),
            waiting,
            hold_ends: (hold_ms > 0).then(|| at.plus(hold_ms)),
            expired: false,
        });
    }

    fn drop_from_window(&mut self, seat: Seat) {
        self.window.take_if(|window| {
            window.waiting[seat] = false;
            window.unanswered().next().is_none()
        });
    }
}
