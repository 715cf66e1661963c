//! The one way in which a log grows.

mod batch;
mod queue;
mod writer;

use serde::Serialize;
use tokio::sync::oneshot;

pub(super) use self::queue::Queue;
use super::{Beside, Outgoing, Remembered, Result, Store, StoreError};
use crate::domain::log::{Digest, Entry, GameId, PlayerId, Timestamp};

/// All that one decision writes.
pub(crate) struct Append {
    pub(crate) game_id: GameId,
    /// The hash of the entry that was decided on; `None` for a new game.
    pub(crate) after: Option<Digest>,
    /// At least one.
    pub(crate) events: Vec<Entry>,
    pub(crate) change: Change,
    pub(crate) notices: Vec<Outgoing>,
    pub(crate) remembered: Option<Remembered>,
}

/// What an append changes besides the log.
pub(crate) enum Change {
    Nothing,
    /// Only how the game stands.
    Standing(Projection),
    /// Its status or its players too.
    Seating(Projection),
    NewGame(Projection, Box<Beside>),
}

/// What lists and jobs need to know of a game without folding it.
#[derive(Debug, Serialize)]
pub(crate) struct Projection {
    pub(crate) kind: &'static str,
    #[serde(skip)]
    pub(crate) players: Vec<PlayerId>,
    pub(crate) status: &'static str,
    pub(crate) public: bool,
    pub(crate) waiting_on: Vec<PlayerId>,
    pub(crate) due_at: Option<Timestamp>,
    pub(crate) bot_to_move: bool,
    /// JSON.
    pub(crate) summary: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Appended {
    Committed,
    /// Another writer took the place in the log, or the idempotency key. Nothing was written.
    Beaten,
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
