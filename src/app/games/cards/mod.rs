//! The card game's use cases: who may ask what of a game, and what they are shown.

mod absence;
mod access;
mod blocks;
mod bots;
mod challenges;
mod handover;
mod invitations;
mod keys;
mod league_tables;
mod lists;
mod muting;
mod notices;
mod play;
mod rematch;
mod rematch_answers;
mod rematch_offers;
mod sentences;
mod stream;
mod talk;
mod watch;
mod withdrawal;

pub(crate) use self::{
    absence::Absence,
    bots::BotTurn,
    challenges::{Challenges, challenge_notice},
    handover::{Handover, SeatOnOffer},
    invitations::{Invitation, InvitationState},
    league_tables::Announcement,
    lists::GameList,
    notices::{Notice, NoticeType, Relevance},
    play::{Intent, Rejection},
    rematch_answers::{Answers, RematchOffers},
    stream::{Gone, Heartbeat, StreamEvent, StreamedMessage},
    talk::{Messages, Talk, mentioned},
    watch::{Events, GameView},
};
use super::{
    projections::{outcomes, seats, summaries},
    repository::{Aggregate, Projection, Reaction, Repository, Services, Subscriber},
};
use crate::{
    domain::{
        log::{PlayerId, Timestamp},
        rules::{Command, Game, Status, event::By},
    },
    store::Store,
};

pub(crate) struct CardGames {
    pub(crate) repository: Repository<Game>,
}

impl CardGames {
    pub(crate) fn new(services: Services) -> Self {
        Self { repository: Repository::new(services) }
    }

    fn store(&self) -> &Store {
        &self.repository.services().store
    }
}

impl Aggregate for Game {
    const KIND: &'static str = "cards";

    const PROJECTIONS: &'static [Projection<Self>] =
        &[summaries::projection(), seats::projection(), outcomes::PROJECTION];
    const REACTIONS: &'static [Reaction<Self>] = &[notices::react];
    const SUBSCRIBERS: &'static [Subscriber<Self>] =
        &[rematch_offers::SUBSCRIBER, league_tables::ANNOUNCER];
    const TICK: Option<Command> = Some(Command::Tick);

    fn players(&self) -> Vec<PlayerId> {
        self.sitters().filter_map(|(_, sitter)| sitter.occupant.player_id()).collect()
    }

    fn former_players(&self) -> Vec<PlayerId> {
        Game::former_players(self)
    }

    fn has_expelled_since(&self, before: &Self) -> bool {
        let has_timed_out = |player| {
            let stand_in = before.seat_of(player).and_then(|seat| before.stand_in(seat));
            stand_in.is_some_and(|stand_in| stand_in.by == By::Timeout)
        };
        self.removed.len() > before.removed.len()
            || Game::former_players(self).into_iter().any(has_timed_out)
    }

    fn status_name(&self) -> &'static str {
        status_name(self.status())
    }

    fn may_have_a_league(&self) -> bool {
        self.is_organised()
    }

    fn waits_on_a_bot(&self) -> bool {
        bots::bot_to_move(self).is_some()
    }

    fn next_due(&self) -> Option<Timestamp> {
        self.due_at()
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
