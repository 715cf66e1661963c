//! When some server was running, and so when none was.

use sqlx::FromRow;

use super::{Result, Store};
use crate::domain::log::Timestamp;

/// More than ten seconds in which no server reached the database.
#[derive(Debug, Clone, Copy, PartialEq, Eq, FromRow)]
pub(crate) struct Outage {
    pub(crate) began: Timestamp,
    pub(crate) ended: Timestamp,
}

impl Store {
    /// The time by the database's clock.
    pub(crate) async fn now(&self) -> Result<Timestamp> {
        Ok(sqlx::query_scalar("SELECT clock_timestamp()").fetch_one(&self.pool).await?)
    }

    /// Notes that a server is running at `now`, and gives the outages so far, oldest first.
    pub(crate) async fn heartbeat(&self, now: Timestamp) -> Result<Vec<Outage>> {
        sqlx::query(
            "WITH extended AS (
                 UPDATE uptime SET until = greatest(until, $1)
                 WHERE since = (SELECT max(since) FROM uptime) AND until >= $1 - interval '10 s'
                 RETURNING since
             )
             INSERT INTO uptime (since, until) SELECT $1, $1 WHERE NOT EXISTS (SELECT FROM extended)
             ON CONFLICT DO NOTHING",
        )
        .bind(now)
        .execute(&self.pool)
        .await?;
        // Nodes that come back together each begin a stretch, so short gaps are skipped here too.
        let outages = sqlx::query_as(
            "SELECT began, ended
             FROM (SELECT lag(until) OVER (ORDER BY since) AS began, since AS ended FROM uptime) AS gaps
             WHERE ended - began > interval '10 s' ORDER BY ended",
        );
        Ok(outages.fetch_all(&self.pool).await?)
    }

    /// No clock runs for 100 days, so nothing is still owed for an outage that old.
    pub(crate) async fn forget_old_uptime(&self, now: Timestamp) -> Result<()> {
        sqlx::query(
            "DELETE FROM uptime
             WHERE since < (SELECT max(since) FROM uptime WHERE since < $1 - interval '100 days')",
        )
        .bind(now)
        .execute(&self.pool)
        .await?;
        Ok(())
    }
}
