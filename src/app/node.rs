//! One running server's use cases, wired together. Nodes are interchangeable.

use std::sync::Arc;

use crate::{
    app::{
        clock::Clock,
        error::{Error, Result},
        feed::Feed,
        games::{
            BotQueue, Uptime,
            archive::Archive,
            cards::CardGames,
            repository::{Aggregate, Services},
            stacking::StackingGames,
        },
        leagues::Leagues,
        players::{Players, Settings},
    },
    domain::{log::GameId, rules::Game, stacking::Stacking},
    store::Store,
};

pub(crate) struct Node {
    pub(crate) store: Store,
    pub(crate) clock: Clock,
    pub(crate) players: Arc<Players>,
    pub(crate) uptime: Arc<Uptime>,
    pub(super) feed: Arc<Feed>,
    pub(crate) bots: Arc<BotQueue>,
    pub(crate) archive: Archive,
    pub(crate) cards: Arc<CardGames>,
    pub(crate) leagues: Leagues,
    pub(crate) stacking: StackingGames,
}

impl Node {
    pub(crate) fn new(store: Store, clock: Clock, settings: Settings, cached_games: usize) -> Self {
        let services = Services {
            players: Arc::new(Players::new(store.clone(), clock.clone(), settings)),
            uptime: Arc::new(Uptime::new(store.clone(), clock.clone())),
            feed: Arc::default(),
            bots: Arc::new(BotQueue::new()),
            cached_games,
            store,
        };
        let cards = Arc::new(CardGames::new(services.clone()));
        let stacking = StackingGames::new(services.clone());
        let Services { store, players, uptime, feed, bots, .. } = services;
        Self {
            archive: Archive::new(store.clone()),
            store,
            clock,
            players,
            uptime,
            feed,
            bots,
            leagues: Leagues::new(Arc::clone(&cards)),
            cards,
            stacking,
        }
    }

    /// Lets whatever is due in a game of any kind happen.
    pub(crate) async fn tick(&self, kind: &str, id: GameId) -> Result<()> {
        match kind {
            Game::KIND => self.cards.repository.tick(id).await,
            Stacking::KIND => self.stacking.0.tick(id).await,
            _ => Err(Error::no_such_game()),
        }
    }

    pub(crate) fn end_waits(&self) {
        self.feed.close();
    }

    /// Drops the games that are set aside from the caches, which is all that stands between them and a move.
    pub(crate) async fn forget_games_set_aside(&self) -> Result<()> {
        for id in self.store.games_set_aside().await? {
            self.cards.repository.forget(id);
            self.stacking.0.forget(id);
        }
        Ok(())
    }

    /// Returns a game that was set aside to play, if it can be loaded.
    pub(crate) async fn bring_back(&self, id: GameId) -> Result<()> {
        if !self.store.condition(id).await?.is_set_aside {
            return Err(Error::Invalid("it is not set aside".into()));
        }
        match self.store.metadata(id).await?.ok_or_else(Error::no_such_game)?.kind.as_str() {
            Game::KIND => self.cards.repository.bring_back(id).await,
            _ => self.stacking.0.bring_back(id).await,
        }
    }
}
