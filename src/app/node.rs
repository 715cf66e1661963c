//! One running server's use cases, wired together. Nodes are interchangeable.

use std::{sync::Arc, time::Duration};

use crate::{
    app::{
        clock::Clock,
        error::{Error, Result},
        games::{
            BotQueue, Streams, Uptime, Wakeups,
            archive::Archive,
            cards::CardGames,
            repository::{Aggregate, Services},
            stacking::StackingGames,
        },
        leagues::Leagues,
        players::{Caller, Players, ProfileChange, Settings},
    },
    domain::{
        log::{GameId, PlayerId},
        rules::Game,
        stacking::Stacking,
    },
    store::{Profile, Replace, Store, Transaction},
    util::metrics::METRICS,
};

pub(crate) struct Node {
    pub(crate) store: Store,
    pub(crate) clock: Clock,
    pub(crate) players: Arc<Players>,
    pub(crate) uptime: Arc<Uptime>,
    wakeups: Arc<Wakeups>,
    talk_wakeups: Arc<Wakeups>,
    pub(crate) streams: Streams,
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
            wakeups: Arc::default(),
            talk_wakeups: Arc::default(),
            bots: Arc::new(BotQueue::new()),
            cached_games,
            store,
        };
        let cards = Arc::new(CardGames::new(services.clone()));
        let stacking = StackingGames::new(services.clone());
        let Services { store, players, uptime, wakeups, talk_wakeups, bots, .. } = services;
        Self {
            archive: Archive::new(store.clone()),
            store,
            clock,
            players,
            uptime,
            wakeups,
            talk_wakeups,
            streams: Streams::default(),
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

    /// Wakes the requests that wait for what has happened on other nodes.
    pub(crate) async fn poll_for_waiters(&self) -> Result<()> {
        let for_events =
            self.wakeups.poll(async |known| self.store.games_changed(known).await).await?;
        let for_talk =
            self.talk_wakeups.poll(async |known| self.store.talk_changed(known).await).await?;
        METRICS.waiting.set(i64::try_from(for_events + for_talk).unwrap_or(i64::MAX));
        METRICS.streams.set(i64::try_from(self.streams.tidy()).unwrap_or(i64::MAX));
        Ok(())
    }

    pub(crate) fn end_waits(&self) {
        self.wakeups.close();
        self.talk_wakeups.close();
        self.streams.close();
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

    pub(crate) async fn run_subscribers(&self) -> Result<()> {
        self.cards.repository.run_subscribers(self.clock.now()).await?;
        self.stacking.0.run_subscribers(self.clock.now()).await
    }

    pub(crate) async fn update_profile(
        &self,
        caller: &Caller,
        change: &ProfileChange,
    ) -> Result<Profile> {
        let before = self.players.profile(caller.player).await?;
        let profile = self.players.update(caller, change).await?;
        if let Some(email) =
            profile.confirmed_email().filter(|_| profile.has_unmailed_turns_from(&before))
        {
            self.cards.mail_waiting_turns(caller.player, email).await?;
        }
        Ok(profile)
    }

    /// The caller has proof that `email` is the player's.
    pub(crate) async fn confirm_address(&self, player: PlayerId, email: &str) -> Result<()> {
        if self.players.confirm(player, email).await? {
            self.cards.mail_waiting_turns(player, email).await?;
        }
        Ok(())
    }

    /// As `confirm_address`, unless the player has a confirmed one already.
    pub(crate) async fn adopt_address(&self, player: PlayerId, email: &str) -> Result<()> {
        if self.players.adopt_address(player, email).await? {
            self.cards.mail_waiting_turns(player, email).await?;
        }
        Ok(())
    }

    /// Undoes unsubscribing, for whoever holds a mail that went to `email`.
    pub(crate) async fn subscribe(&self, email: &str) -> Result<()> {
        if self.store.has_opted_out(email).await? {
            self.players.subscribe(email).await?;
            for player in self.store.confirmed_players(email).await? {
                self.cards.mail_waiting_turns(player, email).await?;
            }
        }
        Ok(())
    }

    pub(crate) async fn erase(&self, player: PlayerId) -> Result<()> {
        let leagues = self.store.leagues_of(player).await?;
        let joined = leagues.iter().filter(|league| league.organiser_id != Some(player));
        let mut leagues: Vec<_> = joined.map(|league| league.id).collect();
        leagues.sort_unstable();
        let mut write = self.store.begin().await?;
        write.lock_player(player).await?;
        // Or a reported player could escape a ban by erasing the account and registering again.
        if write.is_reported(player).await? {
            write.void_invites_of(player).await?;
        } else {
            for league in leagues {
                write.replace_shared_league_keys(league, Replace::Both).await?;
            }
        }
        self.erase_with(write, player).await
    }

    /// Deletes all that is known of the person. Their id stays in the logs of their games.
    pub(super) async fn erase_with(&self, mut write: Transaction, player: PlayerId) -> Result<()> {
        write.erase(player).await?;
        self.withdraw_with(write, player).await
    }

    /// Commits an erasure or a ban, and takes `player` out of as many games as there is time for. A
    /// job does the rest.
    pub(super) async fn withdraw_with(
        &self,
        mut write: Transaction,
        player: PlayerId,
    ) -> Result<()> {
        write.begin_withdrawal(player).await?;
        write.commit().await?;
        self.players.forget(player);
        let _ = tokio::time::timeout(Duration::from_secs(3), self.cards.finish_withdrawals()).await;
        Ok(())
    }
}
