//! Remembering what a request was answered, so that a repeat changes nothing.

use serde::{Serialize, de::DeserializeOwned};
use sqlx::PgExecutor;

use super::{Appended, Result, Store, StoreError, Transaction, pool::BEGIN};
use crate::domain::log::{Digest, PlayerId};

/// An `Idempotency-Key`, with the request that it came on.
#[derive(Debug, Clone)]
pub(crate) struct RetryKey {
    pub(crate) player_id: PlayerId,
    pub(crate) key: String,
    pub(crate) fingerprint: Digest,
}

/// A key and its answer, to be committed with the write.
pub(crate) struct Remembered {
    pub(super) key: RetryKey,
    /// JSON.
    pub(super) answer: String,
}

/// Whether a key has been seen before.
pub(crate) enum Once<First, Answer> {
    First(First),
    Repeat(Answer),
    /// It came with another route or body.
    Reused,
}

impl RetryKey {
    pub(crate) fn answered(&self, answer: &impl Serialize) -> Result<Remembered> {
        Ok(Remembered { key: self.clone(), answer: serde_json::to_string(answer)? })
    }

    async fn recall<A: DeserializeOwned>(&self, sql: impl PgExecutor<'_>) -> Result<Once<(), A>> {
        let row: Option<(Digest, String)> = sqlx::query_as(
            "SELECT fingerprint, answer FROM idempotency_keys WHERE player_id = $1 AND key = $2",
        )
        .bind(self.player_id)
        .bind(&self.key)
        .fetch_optional(sql)
        .await?;
        Ok(match row {
            None => Once::First(()),
            Some((fingerprint, _)) if fingerprint != self.fingerprint => Once::Reused,
            Some((_, answer)) => Once::Repeat(serde_json::from_str(&answer)?),
        })
    }

    /// Waits for an overlapping request with the same key to commit or fail.
    async fn claim(&self, answer: &str, sql: impl PgExecutor<'_>) -> Result<Appended> {
        let inserted = sqlx::query(
            "INSERT INTO idempotency_keys (player_id, key, fingerprint, answer)
             VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
        )
        .bind(self.player_id)
        .bind(&self.key)
        .bind(self.fingerprint)
        .bind(answer)
        .execute(sql)
        .await?;
        Ok(if inserted.rows_affected() == 1 { Appended::Committed } else { Appended::Beaten })
    }
}

impl Store {
    pub(crate) async fn recall<A: DeserializeOwned>(&self, key: &RetryKey) -> Result<Once<(), A>> {
        key.recall(&self.pool).await
    }

    /// For a request that succeeded without appending anything.
    pub(crate) async fn remember(&self, remembered: &Remembered) -> Result<Appended> {
        remembered.key.claim(&remembered.answer, &self.pool).await
    }

    pub(crate) async fn begin(&self) -> Result<Transaction<'static>> {
        Ok(Transaction { sql: self.pool.connections.begin_with(BEGIN).await?, key: None })
    }

    /// Begins a write that is not to a log, unless `key` shows that it has been done.
    pub(crate) async fn begin_once<'a, A: DeserializeOwned>(
        &self,
        key: Option<&'a RetryKey>,
    ) -> Result<Once<Transaction<'a>, A>> {
        let mut sql = self.pool.connections.begin_with(BEGIN).await?;
        match key {
            Some(key) if key.claim("null", &mut *sql).await? == Appended::Beaten => {
                match key.recall(&mut *sql).await? {
                    Once::Repeat(answer) => Ok(Once::Repeat(answer)),
                    Once::Reused => Ok(Once::Reused),
                    Once::First(()) => Err(StoreError::Unavailable("the key just expired".into())),
                }
            }
            _ => Ok(Once::First(Transaction { sql, key })),
        }
    }

    /// Goes through one of so many `slices` of the table's pages, which needs no index.
    pub(crate) async fn forget_old_keys(&self, slice: u64, slices: u64) -> Result<()> {
        let query = sqlx::query(
            "WITH slice AS (
                 SELECT pg_relation_size('idempotency_keys') / current_setting('block_size')::int / $2 + 1 AS pages
             )
             DELETE FROM idempotency_keys
             WHERE ctid >= (SELECT format('(%s,0)', pages * $1)::tid FROM slice)
               AND ctid < (SELECT format('(%s,0)', pages * ($1 + 1))::tid FROM slice)
               AND created_at < now() - interval '25 hours'",
        );
        query.bind(slice.cast_signed()).bind(slices.cast_signed()).execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction<'_> {
    /// Commits, and keeps `answer` for repeats of the request.
    pub(crate) async fn commit<A: Serialize + Sync>(mut self, answer: A) -> Result<A> {
        if let Some(key) = self.key {
            sqlx::query(
                "UPDATE idempotency_keys SET answer = $3 WHERE player_id = $1 AND key = $2",
            )
            .bind(key.player_id)
            .bind(&key.key)
            .bind(serde_json::to_string(&answer)?)
            .execute(&mut *self.sql)
            .await?;
        }
        self.sql.commit().await?;
        Ok(answer)
    }
}
