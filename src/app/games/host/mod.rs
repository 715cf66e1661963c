//! Hosting any [`Decider`]: load, decide, append. It knows no game.
//!
//! A node keeps nothing that matters. Its cache is only a guess at where each log ends: an append
//! commits only if the guess was right, and every read or refusal checks it first.

mod read;
mod write;

use std::sync::Arc;

use quick_cache::sync::Cache;
use serde::Serialize;

pub(crate) use self::{
    read::{EventPage, EventQuery},
    write::NewGame,
};
use super::{Uptime, Wakeups};
use crate::{
    app::{
        error::{Error, Result},
        players::Players,
    },
    domain::log::{Decider, Entry, GameId, Ledger, PlayerId, Secret, Timestamp},
    store::{Keys, Names, Outgoing, Projected, Projection, Store},
};

/// About 1.5 kB each. A game that falls out is folded again when it is next used.
const CACHED_GAMES: usize = 100_000;

/// What hosting needs of a game, beyond its rules.
pub(crate) trait Hosted:
    Decider<Setup: Send, Command: Send + Sync, Refusal: Into<Error> + Send> + Send + Sync + 'static
{
    /// Tells this game's logs from other games'. It is stored, so it never changes.
    const KIND: &'static str;

    /// What a list shows of the game.
    type Summary: Serialize + PartialEq + Send;

    /// The people who have a place in the game.
    fn players(&self) -> Vec<PlayerId>;

    fn standing(&self) -> Standing<Self::Summary>;

    /// What players are to be told of `entries`, which made this game of `before`.
    fn notices(&self, _before: Option<&Self>, _entries: &[Entry]) -> Result<Vec<Outgoing>> {
        Ok(Vec::new())
    }

    /// The command that gives back time in which nobody could move, if the game has a clock.
    fn credit(_lost_ms: u64) -> Option<Self::Command> {
        None
    }
}

/// What lists and jobs need to know of a game. It is stored only when it changes, so it holds
/// nothing that changes with every event.
#[derive(PartialEq)]
pub(crate) struct Standing<S> {
    pub(crate) players: Vec<PlayerId>,
    /// `open`, `playing`, `finished` or `cancelled`.
    pub(crate) status: &'static str,
    /// Whether it is in the public lists.
    pub(crate) public: bool,
    pub(crate) waiting_on: Vec<PlayerId>,
    /// When the server must next act by itself.
    pub(crate) due_at: Option<Timestamp>,
    pub(crate) bot_to_move: bool,
    pub(crate) summary: S,
}

/// A game as of some event, with what is kept beside its log.
#[derive(Clone)]
pub(crate) struct Loaded<G> {
    pub(crate) id: GameId,
    pub(crate) ledger: Ledger<G>,
    pub(crate) keys: Arc<Keys>,
    pub(crate) guests: Arc<[String]>,
    pub(crate) title: Option<Arc<str>>,
}

/// All that an answer is made from.
pub(crate) struct Shown<G> {
    pub(crate) loaded: Arc<Loaded<G>>,
    pub(crate) names: Names,
}

/// What the hosts of all games share.
#[derive(Clone)]
pub(crate) struct Venue {
    pub(crate) store: Store,
    pub(crate) players: Arc<Players>,
    pub(crate) uptime: Arc<Uptime>,
    pub(crate) wakeups: Arc<Wakeups>,
}

pub(crate) struct Host<G> {
    venue: Venue,
    cache: Cache<GameId, Arc<Loaded<G>>>,
    #[cfg(feature = "test-support")]
    deals: crate::test_support::deals::Deals,
}

impl<G: Hosted> Host<G> {
    pub(crate) fn new(venue: Venue) -> Self {
        Self {
            venue,
            cache: Cache::new(CACHED_GAMES),
            #[cfg(feature = "test-support")]
            deals: Default::default(),
        }
    }

    fn new_secret(&self) -> Secret {
        #[cfg(feature = "test-support")]
        if let Some(seeded) = self.deals.next() {
            return seeded;
        }
        Secret::random()
    }

    pub(crate) fn venue(&self) -> &Venue {
        &self.venue
    }
}

impl<G: Hosted> Loaded<G> {
    pub(crate) fn game(&self) -> &G {
        self.ledger.game()
    }
}

fn projection<G: Hosted>(standing: Standing<G::Summary>) -> Result<Projection> {
    let Standing { players, status, public, waiting_on, due_at, bot_to_move, summary } = standing;
    let summary = serde_json::to_string(&summary)?;
    Ok(Projection {
        kind: G::KIND,
        players,
        status,
        public,
        waiting_on,
        due_at,
        bot_to_move,
        summary,
    })
}

/// A whole log's projections: the same as its appends wrote, one after another.
pub(super) fn project<G: Hosted>(
    game_id: GameId,
    secret: &Secret,
    log: &[Entry],
) -> Result<Projected> {
    let ledger = read::fold::<G>(secret.clone(), log)?;
    let created_at = log.first().map_or(ledger.head().at, |first| first.at);
    let projection = projection::<G>(ledger.game().standing())?;
    Ok(Projected { game_id, seq: ledger.head().seq, created_at, projection })
}
