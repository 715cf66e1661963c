//! Judging what a seat does. The checks run in the order in which refusals take precedence.

use crate::rules::{
    Action, Card, Event, Mode, Refusal, Seat, Source,
    event::{By, CardDiscarded, CardDrawn, CardPlayed, OutReason, Passed, SeatOut, Slapped},
    table::{Step, Table, Turn},
};

impl Table {
    /// The event that `action` is, if `seat` may do it now. Moves by orders and by timeouts come
    /// through here too, so they obey the same rules.
    pub(super) fn act(&self, seat: Seat, action: Action, by: By) -> Result<Event, Refusal> {
        match action {
            Action::Draw { from, card } => self.draw(seat, from, card, by),
            Action::Play { card, seat: to_seat, replace } => {
                self.play(seat, card, to_seat, replace, by)
            }
            Action::Discard { card } => {
                self.may_move(seat, card)?;
                if !self.places[seat].family.is_full() {
                    return Err(Refusal::MustFillFamily);
                }
                Ok(Event::CardDiscarded(CardDiscarded { seat, card, by }))
            }
            Action::Slap { card } => self.slap(seat, card, by),
            Action::Pass => {
                self.slappable(seat).ok_or(Refusal::NoSlapWindow)?;
                Ok(Event::Passed(Passed { seat, by }))
            }
            Action::Resign => Ok(Event::SeatOut(SeatOut { seat, reason: OutReason::Resigned })),
        }
    }

    fn draw(
        &self,
        seat: Seat,
        from: Source,
        named: Option<Card>,
        by: By,
    ) -> Result<Event, Refusal> {
        let turn = self.turn_of(seat)?;
        if turn.step != Step::ToDraw {
            return Err(Refusal::AlreadyDrawn);
        }
        if let Some(until) = self.held_until() {
            return Err(Refusal::SlapWindowOpen { until });
        }
        let card = match from {
            // Six seats hold 54 cards at most, so a reshuffle never leaves the deck empty.
            Source::Deck => *self.deck.last().ok_or(Refusal::GameNotPlaying)?,
            Source::Discard => self.discard.offer(turn.number, named)?,
        };
        Ok(Event::CardDrawn(CardDrawn { seat, from, card, by }))
    }

    fn play(
        &self,
        seat: Seat,
        card: Card,
        to_seat: Seat,
        replaced: Option<Card>,
        by: By,
    ) -> Result<Event, Refusal> {
        let turn = self.may_move(seat, card)?;
        let target = &self.places[to_seat];
        let attack = to_seat != seat;
        if !target.playing {
            return Err(Refusal::TargetIsOut { seat: to_seat });
        }
        let any_card_will_do = self.options.mode == Mode::IllTempered && replaced.is_none();
        if attack && !card.is_wild() && !any_card_will_do {
            return Err(Refusal::WildRequired { card });
        }
        let may_replace =
            self.places[seat].family.is_full() || (attack && self.options.early_attacks);
        match replaced {
            None if target.family.is_full() => return Err(Refusal::FamilyFull { seat: to_seat }),
            Some(_) if !may_replace => return Err(Refusal::MustFillFamily),
            Some(card) if !target.family.contains(&card) => {
                return Err(Refusal::CardNotInFamily { seat: to_seat, card });
            }
            _ => {}
        }
        let locks = card.is_wild() && replaced.is_some_and(|replaced| !replaced.is_wild());
        let free_on_turn = locks.then(|| turn.number.saturating_add(self.options.lockout_turns));
        Ok(Event::CardPlayed(CardPlayed { seat, card, to_seat, replaced, free_on_turn, by }))
    }

    fn slap(&self, seat: Seat, card: Card, by: By) -> Result<Event, Refusal> {
        let (god, &wild) =
            self.slappable(seat).zip(self.wilds.last()).ok_or(Refusal::NoSlapWindow)?;
        self.holds(seat, card)?;
        if card.is_wild() || card.god() != Some(god) {
            return Err(Refusal::SlapMismatch { card, god });
        }
        Ok(Event::Slapped(Slapped { seat, card, wild, by }))
    }

    fn turn_of(&self, seat: Seat) -> Result<&Turn, Refusal> {
        let turn = self.turn.as_ref().ok_or(Refusal::GameNotPlaying)?;
        if turn.seat == seat { Ok(turn) } else { Err(Refusal::NotYourTurn { active: turn.seat }) }
    }

    fn may_move(&self, seat: Seat, card: Card) -> Result<&Turn, Refusal> {
        let turn = self.turn_of(seat)?;
        if !matches!(turn.step, Step::ToMove { .. }) {
            return Err(Refusal::MustDrawFirst);
        }
        self.holds(seat, card).map(|()| turn)
    }

    fn holds(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        let held = self.places[seat].hand.contains(&card);
        if held { Ok(()) } else { Err(Refusal::CardNotInHand { card }) }
    }
}
