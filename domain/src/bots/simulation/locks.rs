//! What became of a game's locks, read from its events.

use serde::Serialize;

use crate::rules::{Event, Source, TurnNumber};

/// Each count is of locked cards, so none is more than `placed`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub struct Locks {
    /// A wild pushed a regular card out of a family.
    pub placed: u64,
    /// It was on top and still locked when a seat drew.
    pub barred_a_draw: u64,
    /// It was on top and no longer locked when a seat drew.
    pub expired_in_time: u64,
    /// A seat took it.
    pub taken: u64,
}

impl Locks {
    pub(super) fn add(&mut self, other: Self) {
        self.placed += other.placed;
        self.barred_a_draw += other.barred_a_draw;
        self.expired_in_time += other.expired_in_time;
        self.taken += other.taken;
    }
}

struct Lock {
    free_on_turn: TurnNumber,
    barred_a_draw: bool,
    expired_in_time: bool,
}

/// Follows the discard pile through one game.
#[derive(Default)]
pub(in crate::bots) struct LockWatch {
    turn: TurnNumber,
    /// One entry for each card, bottom to top.
    pile: Vec<Option<Lock>>,
    counts: Locks,
}

impl LockWatch {
    pub(in crate::bots) fn see(&mut self, event: &Event) {
        match event {
            Event::TurnStarted(started) => self.turn = started.turn,
            Event::CardDrawn(drawn) => self.see_draw(drawn.from),
            Event::CardPlayed(played) if played.replaced.is_some() => {
                self.counts.placed += u64::from(played.free_on_turn.is_some());
                self.pile.push(played.free_on_turn.map(|free_on_turn| Lock {
                    free_on_turn,
                    barred_a_draw: false,
                    expired_in_time: false,
                }));
            }
            Event::CardDiscarded(_) | Event::Slapped(_) => self.pile.push(None),
            Event::DeckReshuffled(_) => self.pile.clear(),
            _ => {}
        }
    }

    fn see_draw(&mut self, from: Source) {
        if let Some(Some(lock)) = self.pile.last_mut() {
            let (noted, count) = if self.turn < lock.free_on_turn {
                (&mut lock.barred_a_draw, &mut self.counts.barred_a_draw)
            } else {
                (&mut lock.expired_in_time, &mut self.counts.expired_in_time)
            };
            *count += u64::from(!*noted);
            *noted = true;
        }
        if from == Source::Discard {
            self.counts.taken += u64::from(self.pile.pop().flatten().is_some());
        }
    }

    pub(in crate::bots) fn counts(&self) -> Locks {
        self.counts
    }
}
