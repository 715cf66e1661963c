//! Making time pass in games that nobody is looking at.

use std::{collections::HashSet, sync::Arc};

use futures_util::future::join_all;
use tokio::sync::Mutex;

use super::despite_panics;
use crate::{
    error::{Error, Result},
    log::GameId,
    node::Node,
    store::{Outage, StoreError},
};

const PAGE: u16 = 1000;
/// Enough for appends to share commits, and few enough to leave connections for requests.
const AT_ONCE: usize = 8;

#[derive(Default)]
pub(super) struct Deadlines {
    credited: Mutex<Option<Outage>>,
    /// The games that have been logged as broken, since each fails again in every round.
    broken: Mutex<HashSet<GameId>>,
}

impl Deadlines {
    /// Records the timeouts, ends of holds and expiries that are due.
    pub(super) async fn fire(self: Arc<Self>, node: Arc<Node>) -> Result<()> {
        loop {
            let due = node.store.due_games(node.clock.now(), PAGE).await?;
            self.tick_all(&node, &due).await?;
            if due.len() < usize::from(PAGE) {
                return Ok(());
            }
        }
    }

    /// Shows everyone their new deadline after an outage. Fairness does not rest on this: any
    /// command credits its own game first.
    pub(super) async fn credit(self: Arc<Self>, node: Arc<Node>) -> Result<()> {
        let mut credited = self.credited.lock().await;
        let latest = node.uptime.moment().await?.last_outage();
        if let Some(outage) = latest.filter(|_| latest != *credited) {
            self.tick_all(&node, &node.store.games_owed(outage).await?).await?;
            *credited = latest;
        }
        Ok(())
    }

    /// One game's failure does not keep the others waiting.
    async fn tick_all(&self, node: &Node, games: &[GameId]) -> Result<()> {
        let mut outcome = Ok(());
        for games in games.chunks(AT_ONCE) {
            let ticks = join_all(games.iter().map(|&game| self.tick(node, game))).await;
            outcome = ticks.into_iter().fold(outcome, Result::and);
        }
        outcome
    }

    async fn tick(&self, node: &Node, game: GameId) -> Result<()> {
        let outcome = despite_panics(node.cards.tick(game)).await;
        if let Err(error @ (Error::Store(StoreError::Broken(_)) | Error::NotFound(_))) = &outcome
            && self.broken.lock().await.insert(game)
        {
            tracing::error!(%game, "time cannot pass in this game; try `tikis check`: {error}");
        }
        outcome
    }
}
