//! The card game's use cases: who may ask what of a game, and what they are shown.

mod access;
mod bots;
mod invitations;
mod lists;
mod notices;
mod play;
mod rematch;
mod watch;

pub(crate) use self::{
    bots::BotTurn,
    invitations::{Invitation, InvitationState},
    lists::{GameList, Summary},
    notices::{Notice, NoticeType, Relevance},
    play::Intent,
    watch::{Events, GameView},
};
use super::host::{Host, Hosted, Standing, Venue};
use crate::{
    app::error::{Error, Result},
    domain::{
        log::{Entry, PlayerId},
        rules::{Command, Game, Refusal, Status},
    },
    store::Outgoing,
};

pub(crate) struct CardGames {
    host: Host<Game>,
}

impl CardGames {
    pub(crate) fn new(venue: Venue) -> Self {
        Self { host: Host::new(venue) }
    }
}

impl Hosted for Game {
    const KIND: &'static str = "cards";

    type Summary = Summary;

    fn players(&self) -> Vec<PlayerId> {
        self.sitters().filter_map(|(_, sitter)| sitter.occupant.player_id()).collect()
    }

    fn standing(&self) -> Standing<Summary> {
        Standing {
            players: self.players(),
            status: status_name(self.status()),
            public: self.options().public && !access::is_reserved(self),
            waiting_on: self
                .waiting_on()
                .filter_map(|seat| self.occupant(seat)?.player_id())
                .collect(),
            due_at: self.due_at(),
            bot_to_move: bots::bot_to_move(self).is_some(),
            summary: Summary::of(self),
        }
    }

    fn notices(&self, before: Option<&Self>, entries: &[Entry]) -> Result<Vec<Outgoing>> {
        notices::owed(before, self, entries)
    }

    fn credit(lost_ms: u64) -> Option<Command> {
        Some(Command::ExtendClock(lost_ms))
    }
}

fn status_name(status: Status) -> &'static str {
    match status {
        Status::Open => "open",
        Status::Playing => "playing",
        Status::Finished => "finished",
        Status::Cancelled => "cancelled",
    }
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        let detail = refusal.to_string();
        match (refusal.code(), refusal) {
            ("invalid_request", _) => Self::Invalid(detail),
            ("forbidden", _) => Self::Forbidden(detail),
            (code, Refusal::DiscardLocked { free_on_turn, .. }) => {
                Self::Conflict { code, detail, free_on_turn: Some(free_on_turn) }
            }
            (code, _) => Self::conflict(code, detail),
        }
    }
}
