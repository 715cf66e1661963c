//! The one way in which a log grows.

mod batch;
mod queue;
mod writer;

use tokio::sync::oneshot;

pub(super) use self::queue::Queue;
use super::{
    GameMetadata, OutboxMessage, QueuedEvent, Result, Rows, Store, StoreError, StoredResponse,
};
use crate::domain::log::{Digest, Entry, GameId};

/// All that one decision writes. It commits whole or not at all.
pub(crate) struct Append {
    pub(crate) game_id: GameId,
    /// Optimistic concurrency: the hash that the log must end with. `None` for a new game.
    pub(crate) after: Option<Digest>,
    /// At least one.
    pub(crate) events: Vec<Entry>,
    /// For a new game.
    pub(crate) metadata: Option<Box<GameMetadata>>,
    /// Only those that have changed.
    pub(crate) projections: Vec<Rows>,
    pub(crate) notices: Vec<OutboxMessage>,
    pub(crate) subscriptions: Vec<QueuedEvent>,
    pub(crate) response: Option<StoredResponse>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Appended {
    Committed,
    /// Another writer took the place in the log, or the idempotency key. Nothing was written.
    Conflict,
}

impl Store {
    /// Returns only once the outcome is durable.
    pub(crate) async fn append(&self, append: Append) -> Result<Appended> {
        let (done, outcome) = oneshot::channel();
        self.appends.push(Job { append, done })?;
        outcome.await.map_err(|_| StoreError::Unavailable("the append was given up".into()))?
    }
}

struct Job {
    append: Append,
    done: oneshot::Sender<Result<Appended>>,
}
