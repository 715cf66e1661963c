//! Making time pass in games that nobody is looking at.

use std::sync::Arc;

use tokio::{sync::Mutex, task::JoinSet};

use crate::{error::Result, log::GameId, node::Node, store::Outage};

const PAGE: u16 = 1000;
/// Enough for appends to share commits, and few enough to leave connections for requests.
const AT_ONCE: usize = 8;

/// Records the timeouts, ends of holds and expiries that are due.
pub(super) async fn fire(node: Arc<Node>) -> Result<()> {
    loop {
        let due = node.store.due_games(node.clock.now(), PAGE).await?;
        tick_all(&node, &due).await?;
        if due.len() < usize::from(PAGE) {
            return Ok(());
        }
    }
}

#[derive(Default)]
pub(super) struct Outages {
    credited: Mutex<Option<Outage>>,
}

impl Outages {
    /// Shows everyone their new deadline after an outage. Fairness does not rest on this: any
    /// command credits its own game first.
    pub(super) async fn credit(self: Arc<Self>, node: Arc<Node>) -> Result<()> {
        let mut credited = self.credited.lock().await;
        let latest = node.uptime.moment().await?.last_outage();
        if let Some(outage) = latest.filter(|_| latest != *credited) {
            tick_all(&node, &node.store.games_owed(outage).await?).await?;
            *credited = latest;
        }
        Ok(())
    }
}

/// One game's failure does not keep the others waiting.
async fn tick_all(node: &Arc<Node>, games: &[GameId]) -> Result<()> {
    let mut outcome = Ok(());
    for games in games.chunks(AT_ONCE) {
        let mut ticks = JoinSet::new();
        for &game in games {
            let node = Arc::clone(node);
            ticks.spawn(async move { node.cards.tick(game).await });
        }
        outcome = ticks.join_all().await.into_iter().fold(outcome, Result::and);
    }
    outcome
}
