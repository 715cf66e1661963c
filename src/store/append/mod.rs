//! The one way in which a log grows.

mod batch;
mod writer;

use serde::Serialize;
use serde_json::value::RawValue;
use tokio::sync::{mpsc, oneshot};

use super::{Beside, Outgoing, Pool, Remembered, Result, Store, StoreError};
use crate::log::{Digest, Entry, GameId, PlayerId, Seq, Timestamp};

/// Beyond this many, appends are turned away rather than left to wait.
const MAX_QUEUED: usize = 4096;

/// All that one decision writes.
pub(crate) struct Append {
    pub(crate) game_id: GameId,
    /// The hash of the entry that was decided on; `None` for a new game.
    pub(crate) after: Option<Digest>,
    /// At least one.
    pub(crate) events: Vec<Entry>,
    /// For a new game.
    pub(crate) beside: Option<Beside>,
    pub(crate) projection: Projection,
    /// Who is seated, for a new game or if that has changed.
    pub(crate) players: Option<Vec<PlayerId>>,
    pub(crate) notices: Vec<Outgoing>,
    pub(crate) remembered: Option<Remembered>,
}

/// What lists and jobs need to know of a game without folding it.
#[derive(Debug, Serialize)]
pub(crate) struct Projection {
    pub(crate) kind: &'static str,
    pub(crate) seq: Seq,
    pub(crate) updated_at: Timestamp,
    pub(crate) status: &'static str,
    pub(crate) public: bool,
    pub(crate) waiting_on: Vec<PlayerId>,
    pub(crate) due_at: Option<Timestamp>,
    pub(crate) bot_to_move: bool,
    pub(crate) summary: Box<RawValue>,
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
        let unavailable = |why: &str| StoreError::Unavailable(why.to_owned());
        let (done, outcome) = oneshot::channel();
        self.appends
            .0
            .try_send(Job { append, done })
            .map_err(|_| unavailable("too many appends are waiting"))?;
        outcome.await.map_err(|_| unavailable("the server is stopping"))?
    }
}

struct Job {
    append: Append,
    done: oneshot::Sender<Result<Appended>>,
}

#[derive(Clone)]
pub(super) struct Queue(mpsc::Sender<Job>);

impl Queue {
    /// The writers are tasks of their own, so no caller that gives up can interrupt a commit.
    pub(super) fn start(pool: Pool) -> Self {
        let (sender, receiver) = mpsc::channel(MAX_QUEUED);
        tokio::spawn(writer::run(pool, receiver));
        Self(sender)
    }
}
