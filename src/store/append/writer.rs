//! Committing a batch, and telling each append in it how it fared.

use std::{collections::HashSet, io, sync::Arc, time::Duration};

use sqlx::{ConnectOptions, PgConnection, Row};
use tokio::time::{Instant, timeout};

use super::{Appended, Job, batch, blames_one_append, health::Health, is_an_outage};
use crate::{
    domain::log::GameId,
    store::{
        Pool, StoreError,
        connect::{ACQUIRE_TIMEOUT, is_usable},
    },
    util::metrics::METRICS,
};

const TIMEOUT: Duration = Duration::from_secs(10);

/// It keeps a connection of its own, so that no flood of reads can keep a move waiting for one.
pub(super) struct Writer {
    pool: Pool,
    health: Arc<Health>,
    /// With when it was last used.
    connection: Option<(PgConnection, Instant)>,
}

impl Writer {
    pub(super) fn new(pool: Pool, health: Arc<Health>) -> Self {
        Self { pool, health, connection: None }
    }

    pub(super) async fn write(mut self, mut jobs: Vec<Job>) -> Self {
        // Every writer takes games in the same order, so two batches do not deadlock over them.
        jobs.sort_by_key(|job| job.append.game_id);
        let (mut games, mut keys) = (HashSet::new(), HashSet::new());
        let (batch, rivals): (Vec<_>, Vec<_>) =
            jobs.into_iter().partition(|Job { append, .. }| {
                let key = append.response.as_ref().map(|it| (it.key.player_id, it.key.key.clone()));
                games.insert(append.game_id) && key.is_none_or(|key| keys.insert(key))
            });

        match self.execute(&batch).await {
            // The database undid the statement, perhaps over one append. It must not fail the others.
            Err(error) if batch.len() > 1 && blames_one_append(&error) => {
                for job in batch {
                    let alone = vec![job];
                    let outcome = self.execute(&alone).await;
                    answer(alone, outcome);
                }
            }
            outcome => answer(batch, outcome),
        }
        answer(rivals, Ok(Vec::new()));
        self
    }

    /// The games that were appended to. Unless the database has given a clear answer, the
    /// connection is dropped, since its state is unknown.
    async fn execute(&mut self, jobs: &[Job]) -> sqlx::Result<Vec<GameId>> {
        let statement =
            batch::statement(&jobs.iter().map(|job| &*job.append).collect::<Vec<_>>())?.query();
        METRICS.batches.observe(jobs.len() as f64);
        let (pool, health) = (self.pool.clone(), Arc::clone(&self.health));
        let attempt = health.attempt();
        let write = async {
            let mut connection = self.connection().await?;
            let steps = self.pool.run(&mut connection, statement).await;
            // A pooler's transaction would stay open, and keep its session, until the next batch.
            let undone = |error| !self.pool.behind_pooler && blames_one_append(error);
            if steps.as_ref().err().is_none_or(undone) {
                self.connection = Some((connection, Instant::now()));
            }
            steps?.into_iter().filter_map(|step| step.right()).map(|row| row.try_get(0)).collect()
        };
        let outcome = timeout(TIMEOUT, pool.until_failover(write)).await;
        let outcome: sqlx::Result<Vec<GameId>> =
            outcome.unwrap_or_else(|late| Err(io::Error::from(late).into()));
        match (&outcome, jobs) {
            (Ok(games), _) if !games.is_empty() => attempt.succeeded(),
            // Each is about to be tried alone.
            (Err(error), [_, _, ..]) if blames_one_append(error) => {}
            (Err(error), [job, ..]) if is_an_outage(error) => attempt.failed(&job.append, error),
            _ => {}
        }
        outcome
    }

    async fn connection(&mut self) -> sqlx::Result<PgConnection> {
        let has_failed_over = self.pool.current.borrow_and_update().has_changed();
        if let Some((mut connection, used)) = self.connection.take()
            && !has_failed_over
            && is_usable(&mut connection, used.elapsed()).await
        {
            return Ok(connection);
        }
        let options = self.pool.connections().connect_options();
        timeout(ACQUIRE_TIMEOUT, options.connect()).await.map_err(io::Error::from)?
    }
}

fn answer(jobs: Vec<Job>, outcome: sqlx::Result<Vec<GameId>>) {
    let committed = match outcome {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(Vec::new()),
        other => other.map_err(StoreError::from),
    };
    for job in jobs {
        let _ = job.done.send(match &committed {
            Ok(games) if games.contains(&job.append.game_id) => Ok(Appended::Committed),
            Ok(_) => Ok(Appended::Conflict),
            Err(error) => Err(error.clone()),
        });
    }
}
