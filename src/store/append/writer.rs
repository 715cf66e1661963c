//! Committing a batch, and telling each append in it how it fared.

use std::{collections::HashSet, io, sync::Arc, time::Duration};

use sqlx::{Row, postgres::PgRow};
use tokio::time::timeout;

use super::{
    Append, Appended, Job, batch, blames_one_append,
    health::Health,
    is_an_outage,
    locks::{ROW_LOCK_TIMEOUT, is_lock_timeout, wait_for_tables},
};
use crate::{
    domain::log::GameId,
    store::{Pool, StoreError},
    util::metrics::METRICS,
};

const TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Writer {
    pub(super) pool: Pool,
    pub(super) health: Arc<Health>,
}

impl Writer {
    pub(super) async fn write(&self, mut jobs: Vec<Job>) {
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
    }

    /// The games that were appended to.
    async fn execute(&self, jobs: &[Job]) -> sqlx::Result<Vec<GameId>> {
        METRICS.batches.observe(jobs.len() as f64);
        let attempt = self.health.attempt();
        let commit = self.commit(jobs.iter().map(|job| &*job.append).collect());
        let outcome = timeout(TIMEOUT, self.pool.until_failover(commit)).await;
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

    /// Conflicts are rare, so leaving them out and asking again costs less than filtering every write.
    async fn commit(&self, mut appends: Vec<&Append>) -> sqlx::Result<Vec<GameId>> {
        while !appends.is_empty() {
            let conflicts: Vec<GameId> = self.send(&appends).await?.try_get(0)?;
            if conflicts.is_empty() {
                break;
            }
            appends.retain(|append| !conflicts.contains(&append.game_id));
        }
        Ok(appends.iter().map(|append| append.game_id).collect())
    }

    /// A lock timeout from this is always a row's. Only a batch that meets a lock pays for telling.
    async fn send(&self, appends: &[&Append]) -> sqlx::Result<PgRow> {
        match self.pool.run(self.pool.append_connections(), batch::query(appends)?).await {
            Err(error) if is_lock_timeout(&error) => {
                let mut sql = self.pool.append_connections().acquire().await?;
                sql.begin().await?;
                wait_for_tables(&mut sql, appends, ROW_LOCK_TIMEOUT).await?;
                let row = batch::query(appends)?.fetch_one(&mut *sql).await?;
                sql.finish().await.map(|()| row)
            }
            steps => {
                steps?.into_iter().find_map(|step| step.right()).ok_or(sqlx::Error::RowNotFound)
            }
        }
    }
}

fn answer(jobs: Vec<Job>, outcome: sqlx::Result<Vec<GameId>>) {
    let committed = match outcome {
        Err(sqlx::Error::Database(error)) if error.is_unique_violation() => Ok(Vec::new()),
        Err(error) if is_lock_timeout(&error) => {
            for job in jobs {
                let _ = job.done.send(Err(StoreError::Locked(job.append.game_id)));
            }
            return;
        }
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
