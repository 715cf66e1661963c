//! The one way in which a log grows.
//!
//! Appends that arrive while others are being committed go together in the next statement and share
//! its flush to disk. One that finds a writer idle goes at once, alone.

use std::{
    collections::HashSet,
    io,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use serde::Serialize;
use serde_json::value::RawValue;
use sqlx::{PgConnection, Row, types::Json};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::{Beside, Outgoing, Pool, Remembered, Result, Store, StoreError, connect::is_usable};
use crate::{
    log::{Digest, Entry, GameId, PlayerId, Seq, Timestamp},
    metrics::METRICS,
};

/// Much of a statement's cost is fixed, so one writer's large batches beat several writers' small
/// ones. The second starts only when the first is held up for longer than [`USUAL_COMMIT`].
const WRITERS: usize = 2;
const USUAL_COMMIT: Duration = Duration::from_millis(10);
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
    pub(super) fn start(pool: Pool) -> Self {
        let (sender, receiver) = mpsc::channel(MAX_QUEUED);
        let receiver = Arc::new(Mutex::new(receiver));
        for _ in 0..WRITERS {
            tokio::spawn(
                Writer { pool: pool.clone(), connection: None }.run(Arc::clone(&receiver)),
            );
        }
        Self(sender)
    }
}

/// It keeps a connection of its own, so that no flood of reads can keep a move waiting for one.
struct Writer {
    pool: Pool,
    /// With when it was last used.
    connection: Option<(PgConnection, Instant)>,
}

impl Writer {
    async fn run(mut self, queue: Arc<Mutex<mpsc::Receiver<Job>>>) {
        loop {
            let (mut turn, mut jobs) = (queue.lock().await, Vec::new());
            if turn.recv_many(&mut jobs, MAX_BATCH).await == 0 {
                return;
            }
            let mut writing = pin!(self.write(jobs));
            if tokio::time::timeout(USUAL_COMMIT, &mut writing).await.is_err() {
                drop(turn);
                writing.await;
            }
        }
    }

    async fn write(&mut self, mut jobs: Vec<Job>) {
        // Every writer takes games in the same order, so two batches do not deadlock over them.
        jobs.sort_by_key(|job| job.game_id);
        let mut games = HashSet::new();
        let (batch, rivals): (Vec<_>, Vec<_>) =
            jobs.into_iter().partition(|job| games.insert(job.game_id));

        match self.execute(&batch).await {
            // The database undid the statement, perhaps over one append. It must not fail the others.
            Err(sqlx::Error::Database(error)) if batch.len() > 1 && blames_one_append(&*error) => {
                for job in batch {
                    let alone = vec![job];
                    let outcome = self.execute(&alone).await;
                    answer(alone, outcome);
                }
            }
            outcome => answer(batch, outcome),
        }
        answer(rivals, Ok(Vec::new()));
    }

    /// The games that were appended to. After an error or a timeout the connection is dropped,
    /// since its state is unknown.
    async fn execute(&mut self, jobs: &[Job]) -> sqlx::Result<Vec<GameId>> {
        let appends: Vec<&RawValue> = jobs.iter().map(|job| &*job.json).collect();
        let statement = sqlx::query(include_str!("append.sql")).bind(Json(appends));
        METRICS.batches.observe(jobs.len() as f64);
        let attempt = async {
            let mut connection = self.connection().await?;
            let steps = self.pool.run(&mut connection, statement).await?;
            self.connection = Some((connection, Instant::now()));
            steps.into_iter().filter_map(|step| step.right()).map(|row| row.try_get(0)).collect()
        };
        tokio::time::timeout(TIMEOUT, attempt).await.map_err(io::Error::from)?
    }

    async fn connection(&mut self) -> sqlx::Result<PgConnection> {
        if let Some((mut connection, used)) = self.connection.take()
            && is_usable(&mut connection, used.elapsed()).await
        {
            return Ok(connection);
        }
        Ok(self.pool.connections.acquire().await?.detach())
    }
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
