//! Gathering appends into batches, and committing them.
//!
//! Much of a statement's cost is fixed, and so is its flush to disk. So appends that arrive while
//! others are being committed go together. One that finds nothing under way goes at once, alone.

use std::{collections::HashSet, io, mem, time::Duration};

use sqlx::{PgConnection, Row};
use tokio::{sync::mpsc, task::JoinSet, time::Instant};

use super::{Appended, Job, batch};
use crate::{
    log::GameId,
    metrics::METRICS,
    store::{Pool, StoreError, connect::is_usable},
};

/// With two, one batch can be worked on while the other waits for the disk.
const WRITERS: usize = 2;
/// A second batch starts beside the first only if it has this many, or has waited this long.
const WORTH_A_COMMIT: usize = 12;
const PATIENCE: Duration = Duration::from_millis(10);
const MAX_BATCH: usize = 128;
const TIMEOUT: Duration = Duration::from_secs(10);

pub(super) async fn run(pool: Pool, mut queue: mpsc::Receiver<Job>) {
    let (mut idle, mut writing) = (Vec::new(), JoinSet::new());
    let (mut jobs, mut overdue) = (Vec::new(), Instant::now());
    loop {
        let could_start = !jobs.is_empty() && writing.len() < WRITERS;
        if could_start
            && (writing.is_empty() || jobs.len() >= WORTH_A_COMMIT || overdue <= Instant::now())
        {
            let mut writer =
                idle.pop().unwrap_or_else(|| Writer { pool: pool.clone(), connection: None });
            let jobs = mem::take(&mut jobs);
            writing.spawn(async move {
                writer.write(jobs).await;
                writer
            });
            continue;
        }
        let room = MAX_BATCH - jobs.len();
        tokio::select! {
            biased;
            arrived = queue.recv_many(&mut jobs, room), if room > 0 => match arrived {
                0 => return,
                _ if room == MAX_BATCH => overdue = Instant::now() + PATIENCE,
                _ => {}
            },
            Some(writer) = writing.join_next() => idle.extend(writer),
            () = tokio::time::sleep_until(overdue), if could_start => {}
        }
    }
}

/// It keeps a connection of its own, so that no flood of reads can keep a move waiting for one.
struct Writer {
    pool: Pool,
    /// With when it was last used.
    connection: Option<(PgConnection, Instant)>,
}

impl Writer {
    async fn write(&mut self, mut jobs: Vec<Job>) {
        // Every writer takes games in the same order, so two batches do not deadlock over them.
        jobs.sort_by_key(|job| job.append.game_id);
        let mut games = HashSet::new();
        let (batch, rivals): (Vec<_>, Vec<_>) =
            jobs.into_iter().partition(|job| games.insert(job.append.game_id));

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
        let statement = batch::statement(&jobs.iter().map(|job| &job.append).collect::<Vec<_>>());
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
            Ok(games) if games.contains(&job.append.game_id) => Ok(Appended::Committed),
            Ok(_) => Ok(Appended::Beaten),
            Err(error) => Err(error.clone()),
        });
    }
}
