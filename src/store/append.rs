//! The one way in which a log grows.
//!
//! Appends that arrive while others are being committed go together in the next statement and share
//! its flush to disk. One that finds a writer idle goes at once, alone.

use std::{collections::HashSet, io, sync::Arc, time::Duration};

use serde::Serialize;
use serde_json::value::RawValue;
use sqlx::{PgPool, types::Json};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::{Beside, Outgoing, Remembered, Result, Store, StoreError};
use crate::{
    log::{Digest, Entry, GameId, PlayerId, Seq, Timestamp},
    metrics::METRICS,
};

/// With two, one batch is prepared while the other waits for the disk.
const WRITERS: usize = 2;
const MAX_BATCH: usize = 128;
/// Beyond this many, appends are turned away rather than left to wait.
const MAX_QUEUED: usize = 4096;
const TIMEOUT: Duration = Duration::from_secs(10);

/// All that one decision writes.
#[derive(Serialize)]
pub(crate) struct Append<'a> {
    pub(crate) game_id: GameId,
    /// The hash of the entry that was decided on; `None` for a new game.
    pub(crate) after: Option<Digest>,
    /// At least one.
    pub(crate) events: &'a [Entry],
    /// For a new game.
    pub(crate) beside: Option<&'a Beside>,
    #[serde(flatten)]
    pub(crate) projection: &'a Projection,
    /// Who is seated, if that has changed.
    pub(crate) players: Option<&'a [PlayerId]>,
    pub(crate) notices: &'a [Outgoing],
    pub(crate) remembered: Option<&'a Remembered>,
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
    pub(crate) async fn append(&self, append: &Append<'_>) -> Result<Appended> {
        let unavailable = |why: &str| StoreError::Unavailable(why.to_owned());
        let (done, outcome) = oneshot::channel();
        let json = serde_json::value::to_raw_value(append)?;
        let job = Job { game_id: append.game_id, json, done };
        self.appends.0.try_send(job).map_err(|_| unavailable("too many appends are waiting"))?;
        outcome.await.map_err(|_| unavailable("the server is stopping"))?
    }
}

struct Job {
    game_id: GameId,
    json: Box<RawValue>,
    done: oneshot::Sender<Result<Appended>>,
}

#[derive(Clone)]
pub(super) struct Queue(mpsc::Sender<Job>);

impl Queue {
    /// The writers are tasks of their own, so no caller that gives up can interrupt a commit.
    pub(super) fn start(pool: PgPool) -> Self {
        let (sender, receiver) = mpsc::channel(MAX_QUEUED);
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..WRITERS {
            let (pool, receiver) = (pool.clone(), Arc::clone(&receiver));
            tokio::spawn(async move {
                let mut jobs = Vec::new();
                while receiver.lock().await.recv_many(&mut jobs, MAX_BATCH).await > 0 {
                    write(&pool, std::mem::take(&mut jobs)).await;
                }
            });
        }
        Self(sender)
    }
}

async fn write(pool: &PgPool, mut jobs: Vec<Job>) {
    // Every writer takes games in the same order, so two batches do not deadlock over them.
    jobs.sort_by_key(|job| job.game_id);
    let mut games = HashSet::new();
    let (batch, rivals): (Vec<_>, Vec<_>) =
        jobs.into_iter().partition(|job| games.insert(job.game_id));

    match execute(pool, &batch).await {
        // The database undid the statement, perhaps over one append. It must not fail the others.
        Err(sqlx::Error::Database(error)) if batch.len() > 1 && blames_one_append(&*error) => {
            for job in batch {
                let alone = vec![job];
                let outcome = execute(pool, &alone).await;
                answer(alone, outcome);
            }
        }
        outcome => answer(batch, outcome),
    }
    answer(rivals, Ok(Vec::new()));
}

async fn execute(pool: &PgPool, jobs: &[Job]) -> sqlx::Result<Vec<GameId>> {
    let appends: Vec<&RawValue> = jobs.iter().map(|job| &*job.json).collect();
    let mut connection = pool.acquire().await?;
    // Reading every row also waits for the end of the statement, which is its commit.
    let statement = sqlx::query_scalar(include_str!("append.sql"))
        .bind(Json(appends))
        .fetch_all(&mut *connection);
    METRICS.batches.observe(jobs.len() as f64);
    tokio::time::timeout(TIMEOUT, statement).await.unwrap_or_else(|_| {
        // Whether it will yet commit is unknown, so the connection is fit for nothing else.
        drop(connection.detach());
        Err(io::Error::from(io::ErrorKind::TimedOut).into())
    })
}

/// Bad data, a broken constraint or a deadlock, as opposed to a database that is going away.
fn blames_one_append(error: &dyn sqlx::error::DatabaseError) -> bool {
    error.code().is_some_and(|code| ["22", "23", "40"].iter().any(|class| code.starts_with(class)))
}

fn answer(jobs: Vec<Job>, outcome: sqlx::Result<Vec<GameId>>) {
    let committed = match outcome {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(Vec::new()),
        other => other.map_err(StoreError::from),
    };
    for job in jobs {
        let _ = job.done.send(match &committed {
            Ok(games) if games.contains(&job.game_id) => Ok(Appended::Committed),
            Ok(_) => Ok(Appended::Beaten),
            Err(error) => Err(error.clone()),
        });
    }
}
