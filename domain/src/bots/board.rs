//! What lies face up, and one seat's outlook on it.

use arrayvec::ArrayVec;

use super::reading::Reading;
use crate::rules::{
    Action, Card, God, Mode, Options, Refusal, Seat, TurnNumber, family::Family, table::Table,
};

pub(super) const MOST_SEATS: usize = crate::rules::seat::MAX_SEATS as usize;

/// The part of a table that a spectator sees.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Board {
    pub(super) options: Options,
    /// By seat.
    pub(super) places: ArrayVec<Place, MOST_SEATS>,
    pub(super) turn: TurnNumber,
    pub(super) on_turn: Seat,
    /// Bottom to top, each card with the first turn on which no lock holds it.
    pub(super) pile: Vec<(Card, TurnNumber)>,
    pub(super) wilds_left: usize,
}

/// What everyone sees of a seat.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) seat: Seat,
    pub(super) playing: bool,
    /// The seat that plays after this one.
    pub(super) next: Seat,
    pub(super) family: Family,
    pub(super) reading: Reading,
}

impl Board {
    /// Only the top card's lock is noted: a buried one has nearly always ended when it comes up.
    pub(super) fn of(table: &Table) -> Option<Self> {
        let turn = table.turn.as_ref()?;
        let mut pile: Vec<_> = table.discard.cards().map(|card| (card, 0)).collect();
        if let (Some(top), Err(Refusal::DiscardLocked { free_on_turn, .. })) =
            (pile.last_mut(), table.discard.offer(turn.number, None))
        {
            top.1 = free_on_turn;
        }
        let places = Seat::all(table.options.seats).map(|seat| Place {
            seat,
            playing: table.places[seat].playing,
            next: table.seat_after(seat),
            family: table.places[seat].family.clone(),
            reading: Reading::of(&table.places[seat].family),
        });
        Some(Self {
            options: table.options,
            places: places.collect(),
            turn: turn.number,
            on_turn: turn.seat,
            pile,
            wilds_left: table.wilds.len(),
        })
    }

    pub(super) fn place(&self, seat: Seat) -> &Place {
        &self.places[seat.index()]
    }

    pub(super) fn seats_left(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| place.playing)
    }

    /// The discard that the seat on turn may take.
    pub(super) fn offer(&self) -> Option<Card> {
        let &(card, free_on_turn) = self.pile.last()?;
        (!card.is_wild() && self.turn >= free_on_turn).then_some(card)
    }

    pub(super) fn is_ill_tempered(&self) -> bool {
        self.options.mode == Mode::IllTempered
    }
}

/// What a seat is asked to do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    /// Slap this god, or pass.
    Slap(God),
    Draw,
    Move,
}

/// A board as seen by a seat that is asked to act.
#[derive(Debug, Clone, Copy)]
pub(super) struct Outlook<'a> {
    pub(super) board: &'a Board,
    pub(super) seat: Seat,
    pub(super) hand: &'a [Card],
    pub(super) question: Question,
}

impl<'a> Outlook<'a> {
    pub(super) fn own(self) -> &'a Place {
        self.board.place(self.seat)
    }

    pub(super) fn opponents(self) -> impl Iterator<Item = &'a Place> {
        self.board.seats_left().filter(move |place| place.seat != self.seat)
    }

    /// The cards in hand that can slap `god`.
    pub(super) fn slappers(self, god: God) -> impl Iterator<Item = Card> {
        self.hand.iter().copied().filter(move |card| !card.is_wild() && card.god() == Some(god))
    }

    /// Whether `card` may go into an opponent's open spot.
    pub(super) fn may_give(self, card: Card) -> bool {
        card.is_wild() || self.board.is_ill_tempered()
    }

    /// Whether a wild may go onto an opponent's card.
    pub(super) fn may_attack(self) -> bool {
        self.own().family.is_full() || self.board.options.early_attacks
    }

    /// Each distinct answer to the question.
    pub(super) fn answers(self) -> Vec<Action> {
        let mut all = Vec::new();
        match self.question {
            Question::Slap(god) => {
                all.push(Action::Pass);
                all.extend(self.slappers(god).map(|card| Action::Slap { card }));
            }
            Question::Draw => {
                all.push(Action::DRAW);
                all.extend(self.board.offer().map(Action::take));
            }
            Question::Move => self.hand.iter().for_each(|&card| self.list_moves(card, &mut all)),
        }
        let distinct = all.iter().enumerate().filter(|&(at, action)| !all[..at].contains(action));
        distinct.map(|(_, &action)| action).collect()
    }

    fn list_moves(self, card: Card, moves: &mut Vec<Action>) {
        let full = self.own().family.is_full();
        let theirs = (self.may_give(card), card.is_wild() && self.may_attack());
        let opponents = self.opponents().map(|place| (place, theirs));
        for (place, (may_fill, may_replace)) in opponents.chain([(self.own(), (true, full))]) {
            let play = |replace| Action::Play { card, seat: place.seat, replace };
            if may_fill && !place.family.is_full() {
                moves.push(play(None));
            }
            if may_replace {
                moves.extend(place.family.iter().copied().map(Some).map(play));
            }
        }
        if full {
            moves.push(Action::Discard { card });
        }
    }
}
