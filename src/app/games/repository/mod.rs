//! The repository of one kind of game: load, decide, append. It knows no game's rules.
//!
//! A node keeps nothing that matters. Its cache is only a guess at where each log ends: an append
//! commits only if the guess was right, and every read or refusal checks it first.

mod aggregate;
mod follow;
mod read;
mod repeat;
mod rewind;
mod write;

use std::sync::Arc;

use quick_cache::sync::Cache;

pub(super) use self::read::Fold;
pub(crate) use self::{
    aggregate::{Aggregate, Change, LoadedGame, Projection},
    follow::{EventPage, EventQuery, MAX_PAGE},
    write::{NewGame, Refused},
};
use super::{BotQueue, Uptime};
use crate::{
    app::{feed::Feed, players::Players},
    domain::log::{GameId, Ledger, Secret, Seq},
    store::{People, Store},
};

/// About 1.5 kB each: enough for the replays of eight games of the greatest length.
const CACHED_CHECKPOINTS: usize = 1024;
/// Each is wanted only for as long as its waiters take to wake.
const CACHED_NEWS: usize = 512;

/// A game with its players' names: all that an answer is made from.
pub(crate) struct Snapshot<G: Aggregate> {
    pub(crate) loaded: Arc<LoadedGame<G>>,
    pub(crate) people: People,
}

/// What the repositories of all games share.
#[derive(Clone)]
pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) players: Arc<Players>,
    pub(crate) uptime: Arc<Uptime>,
    pub(crate) feed: Arc<Feed>,
    pub(crate) bots: Arc<BotQueue>,
    /// Of each kind. A game that falls out is folded again when it is next used.
    pub(crate) cached_games: usize,
}

pub(crate) struct Repository<G: Aggregate> {
    services: Services,
    cache: Cache<GameId, Arc<LoadedGame<G>>>,
    /// Games as they were at earlier events, from which a replay need fold only a little.
    checkpoints: Cache<(GameId, Seq), Arc<Ledger<G>>>,
    /// By the wakeup, and the hash at which its waiters waited.
    news: Cache<(u64, [u8; 32]), follow::News<G>>,
    #[cfg(feature = "test-support")]
    deals: crate::test_support::deals::Deals,
}

impl<G: Aggregate> Repository<G> {
    pub(crate) fn new(services: Services) -> Self {
        Self {
            cache: Cache::new(services.cached_games),
            checkpoints: Cache::new(CACHED_CHECKPOINTS),
            news: Cache::new(CACHED_NEWS),
            services,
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

    pub(crate) fn services(&self) -> &Services {
        &self.services
    }
}
