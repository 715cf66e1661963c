//! What a kind of game adds to its rules to be stored, and the three ways of acting on its events.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use crate::{
    app::error::{Error, Result},
    domain::log::{Decider, Entry, GameId, Head, Ledger, PlayerId, Timestamp},
    store::{Keys, OutboxMessage, Rows, Table, Transaction, leagues::LeagueTable},
};

pub(crate) trait Aggregate:
    Decider<Setup: Send, Command: Send + Sync, Event: Send + Sync, Refusal: Into<Error> + Send>
    + Send
    + Sync
    + 'static
{
    /// Tells this game's logs from other games'. It is stored, so it never changes.
    const KIND: &'static str;
    const PROJECTIONS: &'static [Projection<Self>];
    const REACTIONS: &'static [Reaction<Self>] = &[];
    const SUBSCRIBERS: &'static [Subscriber<Self>] = &[];
    /// The command that lets whatever is due happen, if the game has a clock.
    const TICK: Option<Self::Command> = None;

    /// The people who have a place in the game.
    fn players(&self) -> Vec<PlayerId>;

    /// Those who have given their place to another. Nothing hidden is shown to them again.
    fn former_players(&self) -> Vec<PlayerId> {
        Vec::new()
    }

    /// Whether somebody has lost their place against their wish since `before`. The game's keys,
    /// which they know, are then replaced.
    fn has_expelled_since(&self, _before: &Self) -> bool {
        false
    }

    /// All whom its record names.
    fn all_players(&self) -> Vec<PlayerId> {
        [self.players(), self.former_players()].concat()
    }

    /// `open`, `playing`, `finished` or `cancelled`.
    fn status_name(&self) -> &'static str;

    fn has_ended(&self) -> bool {
        ["finished", "cancelled"].contains(&self.status_name())
    }

    /// Whether it was created for a league, which this server need not have.
    fn may_have_a_league(&self) -> bool {
        false
    }

    fn waits_on_a_bot(&self) -> bool {
        false
    }

    /// When something will next happen by itself.
    fn next_due(&self) -> Option<Timestamp> {
        None
    }

    /// The command that gives back the time lost to an outage, if the game has a clock.
    fn credit(_lost_ms: u64) -> Option<Self::Command> {
        None
    }
}

/// A game as of some event, with its metadata.
#[derive(Clone)]
pub(crate) struct LoadedGame<G> {
    pub(crate) id: GameId,
    pub(crate) ledger: Ledger<G>,
    pub(crate) created_at: Timestamp,
    pub(crate) keys: Arc<Keys>,
    /// For a game as it was at an earlier event: who has a place in it now.
    pub(crate) present_players: Option<Arc<[PlayerId]>>,
    pub(crate) guests: Arc<[String]>,
    pub(crate) title: Option<Arc<str>>,
    /// Whether another server ran it.
    pub(crate) is_imported: bool,
    pub(crate) league: Option<Arc<LeagueTable>>,
}

impl<G: Aggregate> LoadedGame<G> {
    pub(crate) fn game(&self) -> &G {
        self.ledger.game()
    }

    /// For a player who has a place in `game()`. The past does not show keys that are newer than it.
    pub(crate) fn keys_for(&self, player: PlayerId) -> Option<&Keys> {
        let has_gone = self.present_players.as_ref().is_some_and(|now| !now.contains(&player));
        (!(has_gone && self.keys.have_been_replaced)).then_some(&*self.keys)
    }
}

/// Some events, and the game before and after them. For an append they are its decision's; for
/// `tikis rebuild` and `tikis check`, the whole log.
pub(crate) struct Change<'a, G: Decider> {
    pub(crate) game_id: GameId,
    pub(crate) created_at: Timestamp,
    pub(crate) before: Option<&'a G>,
    /// Each with its place and time.
    pub(crate) events: &'a [(Head, G::Event)],
    pub(crate) after: &'a G,
}

/// A read model, written with the append.
pub(crate) struct Projection<G: Decider> {
    pub(crate) table: &'static Table,
    /// All of the game's rows, made from `after`, or `None` if `before` or the events show that they
    /// are as they were.
    pub(crate) project: fn(&Change<'_, G>) -> Result<Option<Rows>>,
}

/// Gives messages for the outbox, which are committed with the append.
pub(crate) type Reaction<G> = fn(&Change<'_, G>) -> Result<Vec<OutboxMessage>>;

/// Follows the log after the commit, for work that must read or write beyond its game. It is given
/// each game's events in order, and what it writes in the transaction happens exactly once.
pub(crate) struct Subscriber<G: Decider> {
    /// It is stored, so it never changes.
    pub(crate) name: &'static str,
    /// It is given the game as the event's append leaves it.
    pub(crate) wants: fn(&G, &G::Event) -> bool,
    pub(crate) handle: for<'a> fn(Delivered<'a, G>) -> BoxFuture<'a, Result<()>>,
}

/// One event for a subscriber, with the transaction that takes it off the queue.
pub(crate) struct Delivered<'a, G: Decider> {
    pub(crate) repository: &'a super::Repository<G>,
    pub(crate) write: &'a mut Transaction,
    pub(crate) game_id: GameId,
    pub(crate) entry: Entry,
    pub(crate) event: G::Event,
}

impl<G: Aggregate> Change<'_, G> {
    pub(crate) fn projected(&self) -> Result<Vec<Rows>> {
        G::PROJECTIONS
            .iter()
            .filter_map(|projection| (projection.project)(self).transpose())
            .collect()
    }
}
