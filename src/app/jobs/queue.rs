//! The durable queue. A job is queued in the transaction that causes it, and leaves the queue in the
//! one that does it. What it writes there happens once. Its commands may be given twice, so each is
//! one that changes nothing the second time.

use std::time::Duration;

use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use crate::{
    app::{
        blocking::despite_panics,
        clock::Clock,
        error::{Error, Result},
        games::cards::{CardGames, CarriedOver},
    },
    domain::{
        log::{GameId, PlayerId},
        rules::Refusal,
    },
    store::{Store, StoreError, Transaction},
    util::metrics::METRICS,
};

/// Each takes two connections, and requests need the rest.
const WORKERS: usize = 3;
const JOBS_A_ROUND: usize = 100;
const TIMEOUT: Duration = Duration::from_secs(10);
const KINDS: [&str; 6] =
    ["league_results", "waiting_turns", "in_each_game", "for_players", "in_game", "carry_over"];

/// It is stored, so a released one never changes.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Job {
    /// Tell the league's webhook how a game ended.
    LeagueResults {
        game: GameId,
    },
    /// Mail the turns that came while the player got no mail, in one game or in all.
    WaitingTurns {
        player: PlayerId,
        game: Option<GameId>,
    },
    /// Something has changed for a player: queue an `InGame` for each game that it may concern.
    InEachGame {
        player: PlayerId,
        manager: Manager,
    },
    /// Something has changed in a game: queue an `InGame` for each of these players.
    ForPlayers {
        game: GameId,
        players: Vec<PlayerId>,
        manager: Manager,
    },
    /// Give a game the commands that `manager` makes of what is true of a player now. Only a job
    /// queues this: two are merged, which is safe only once their cause is committed.
    InGame {
        player: PlayerId,
        game: GameId,
        manager: Manager,
    },
    CarryOver(CarriedOver),
}

/// A process manager, which turns facts from outside a game into its commands.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Manager {
    /// Ends the seats and offers that a player has lost the right to.
    Standing,
    /// Starts and ends the stand-in of a player who is away.
    Absence,
}

impl Job {
    pub(crate) fn waiting_turns(player: PlayerId) -> Self {
        Self::WaitingTurns { player, game: None }
    }

    /// For whatever may change which seats and offers `player` has a right to.
    pub(crate) fn standing(player: PlayerId) -> Self {
        Self::InEachGame { player, manager: Manager::Standing }
    }
}

pub(crate) struct Queue {
    store: Store,
    clock: Clock,
    pub(super) hurry: std::sync::Arc<Notify>,
}

impl Queue {
    pub(crate) fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock, hurry: Default::default() }
    }

    pub(crate) async fn push(&self, write: &mut Transaction, job: Job) -> Result<()> {
        Ok(write.queue(&[job], self.clock.now()).await?)
    }

    /// Gives `player`'s jobs a few seconds, so that an answer usually comes after what they do.
    pub(crate) async fn wait_for(&self, player: PlayerId) {
        let _ = tokio::time::timeout(Duration::from_secs(3), self.drain(Some(player))).await;
    }

    /// Waits until no job is due, of one player's or of all.
    pub(crate) async fn drain(&self, of: Option<PlayerId>) -> Result<()> {
        while self.store.has_due_jobs(of, self.clock.now()).await? {
            self.hurry.notify_one();
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        Ok(())
    }

    pub(super) async fn run(&self, cards: &CardGames) -> Result<()> {
        let now = self.clock.now();
        let oldest = self.store.oldest_jobs(now).await?;
        for kind in KINDS {
            METRICS.lag(kind, oldest.get(kind).map_or(0, |&since| now.since(since)));
        }
        if !oldest.is_empty() {
            try_join_all((0..WORKERS).map(|_| self.work(cards))).await?;
        }
        Ok(())
    }

    async fn work(&self, cards: &CardGames) -> Result<()> {
        for _ in 0..JOBS_A_ROUND {
            let mut write = self.store.begin().await?;
            let Some((number, job)) = write.take_job(self.clock.now()).await? else {
                return Ok(());
            };
            let done = despite_panics(async {
                cards.do_job(&mut write, Job::deserialize(&job)?).await?;
                Ok(write.commit().await?)
            });
            let done = tokio::time::timeout(TIMEOUT, done).await;
            // Whatever is wrong with one job must not hold up the others.
            let wait_ms = match done.unwrap_or_else(|_| Err(StoreError::too_slow().into())) {
                Ok(()) => continue,
                Err(error) if error.may_pass() => 1000,
                // It will be accepted in the next turn.
                Err(Error::Refused(Refusal::TooManyArrangements)) => 60_000,
                Err(error) => {
                    tracing::error!(%job, "cannot do a job: {}", error.cause());
                    60_000
                }
            };
            self.store.postpone_job(number, self.clock.now().plus(wait_ms)).await?;
        }
        self.hurry.notify_one();
        Ok(())
    }
}
