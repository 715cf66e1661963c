//! What can be done about a player who cannot move: time, a stand-in, or a successor.

use crate::{
    log::PlayerId,
    rules::{
        BotLevel, Event, Game, Refusal, Seat,
        event::{By, SeatHandedOver, StandInEnded, StandInStarted, TimeGiven},
        table::{MAX_GIVEN_SECS, Table},
    },
};

/// Of all three sorts together, so that one turn cannot grow a log for ever.
const MAX_A_TURN: u8 = 10;

impl Game {
    pub(super) fn give_time(&self, seat: Seat, to_seat: Seat, secs: u32) -> Result<Event, Refusal> {
        if to_seat.index() >= self.options().seats() {
            return Err(Refusal::NoSuchSeat { seat: to_seat });
        }
        if to_seat == seat && !self.is_organised() {
            return Err(Refusal::TimeToOneself);
        }
        if secs == 0 {
            return Err(Refusal::NoTimeGiven);
        }
        let table = if to_seat == seat {
            self.in_play().ok_or(Refusal::GameNotPlaying)?
        } else {
            self.table_of_player(seat)?
        };
        let place = &table.places[to_seat];
        if table.turn_ms().is_none() {
            return Err(Refusal::NoClock);
        }
        if !place.playing {
            return Err(Refusal::TargetIsOut { seat: to_seat });
        }
        let left = MAX_GIVEN_SECS - place.given_secs;
        if secs > left {
            return Err(Refusal::TooMuchTime { seat: to_seat, left });
        }
        table.has_room_for_arrangement(seat)?;
        Ok(Event::TimeGiven(TimeGiven { seat, to_seat, secs }))
    }

    pub(super) fn set_stand_in(
        &self,
        seat: Seat,
        bot: Option<BotLevel>,
    ) -> Result<Option<Event>, Refusal> {
        let table = self.table_of_player(seat)?;
        let present = table.places[seat].stand_in.map(|it| (it.bot, it.by));
        match bot {
            None => Ok(present.map(|_| Event::StandInEnded(StandInEnded { seat }))),
            Some(bot) if present == Some((bot, By::Player)) => Ok(None),
            Some(bot) => {
                table.has_room_for_arrangement(seat)?;
                Ok(Some(Event::StandInStarted(StandInStarted { seat, bot, by: By::Player })))
            }
        }
    }

    /// Whoever has seen another hand of this game must not see this one.
    pub(super) fn hand_over(&self, seat: Seat, player_id: PlayerId) -> Result<Event, Refusal> {
        let table = self.table_of_player(seat)?;
        let held_another = |&(former, held): &(PlayerId, Seat)| former == player_id && held != seat;
        if self.seat_of(player_id).is_some() || self.predecessors.iter().any(held_another) {
            return Err(Refusal::HasHadASeat);
        }
        table.has_room_for_arrangement(seat)?;
        Ok(Event::SeatHandedOver(SeatHandedOver { seat, player_id }))
    }

    /// The table, if a person is still playing in `seat`.
    #[doc(hidden)]
    pub fn table_of_player(&self, seat: Seat) -> Result<&Table, Refusal> {
        self.sitter(seat)?.occupant.player_id().ok_or(Refusal::SeatIsABots { seat })?;
        self.table_for(seat)
    }
}

impl Table {
    fn has_room_for_arrangement(&self, seat: Seat) -> Result<(), Refusal> {
        let made = self.turn.as_ref().map_or(0, |turn| turn.arrangements[seat]);
        if made < MAX_A_TURN { Ok(()) } else { Err(Refusal::TooManyArrangements) }
    }
}
