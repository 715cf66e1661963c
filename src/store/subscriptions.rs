//! The queue of events that subscribers have yet to handle. The append writes it, so it misses
//! nothing however commits are ordered.

use serde::Serialize;
use sqlx::{query, query_as, query_scalar};

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, Timestamp};

#[derive(Serialize)]
pub(crate) struct QueuedEvent {
    pub(crate) subscriber: String,
    pub(crate) game_id: GameId,
    pub(crate) seq: i32,
    pub(crate) at: Timestamp,
}

impl Store {
    /// The time of the oldest event that `subscriber` has yet to handle.
    pub(crate) async fn oldest_queued(&self, subscriber: &str) -> Result<Option<Timestamp>> {
        let query = query_scalar!(
            r#"SELECT min(at) AS "at: Timestamp" FROM subscription_queue
               WHERE subscriber = $1 AND game_id NOT IN (TABLE set_aside)"#,
            subscriber
        );
        Ok(query.fetch_one(&self.pool).await?)
    }

    pub(crate) async fn retry_later(&self, event: &QueuedEvent, at: Timestamp) -> Result<()> {
        let query = query!(
            "UPDATE subscription_queue SET retry_at = $4 WHERE (subscriber, game_id, seq) = ($1, $2, $3)",
            event.subscriber,
            event.game_id.0,
            event.seq,
            at.to_utc(),
        );
        query.execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction {
    /// Takes the oldest event that is first of its game's. It comes back unless this commits.
    pub(crate) async fn dequeue(
        &mut self,
        subscriber: &str,
        now: Timestamp,
    ) -> Result<Option<QueuedEvent>> {
        let query = query_as!(
            QueuedEvent,
            r#"DELETE FROM subscription_queue WHERE (subscriber, game_id, seq) = (
                   SELECT subscriber, game_id, seq FROM subscription_queue AS queued
                   WHERE subscriber = $1 AND (retry_at IS NULL OR retry_at <= $2) AND NOT EXISTS (
                       SELECT FROM subscription_queue
                       WHERE subscriber = $1 AND game_id = queued.game_id AND seq < queued.seq
                   ) AND game_id NOT IN (TABLE set_aside)
                   ORDER BY at LIMIT 1 FOR UPDATE SKIP LOCKED
               )
               RETURNING subscriber, game_id AS "game_id: _", seq, at AS "at: _""#,
            subscriber,
            now.to_utc(),
        );
        Ok(query.fetch_optional(&mut *self.sql).await?)
    }
}
