//! When some server was running, and so when none was.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store};
use crate::domain::log::Timestamp;

/// More than ten seconds in which no server reached the database.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outage {
    pub(crate) began: Timestamp,
    pub(crate) ended: Timestamp,
}

impl Store {
    /// The time by the database's clock.
    pub(crate) async fn now(&self) -> Result<Timestamp> {
        let query = query_scalar!(r#"SELECT clock_timestamp() AS "now!: Timestamp""#);
        Ok(query.fetch_one(&self.pool).await?)
    }

    /// Notes that a server is running at `now`, and gives the outages so far, oldest first.
    pub(crate) async fn heartbeat(&self, now: Timestamp) -> Result<Vec<Outage>> {
        let beat = query!("WITH extended AS (
                 UPDATE uptime SET until = greatest(until, $1)
                 WHERE since = (SELECT max(since) FROM uptime) AND until >= $1::timestamptz - interval '10 s'
                 RETURNING since
             )
             INSERT INTO uptime (since, until) SELECT $1, $1 WHERE NOT EXISTS (SELECT FROM extended)
             ON CONFLICT DO NOTHING", now.to_utc());
        beat.execute(&self.pool).await?;
        // Nodes that come back together each begin a stretch, so short gaps are skipped here too.
        let outages = query_as!(
            Outage,
            r#"SELECT began AS "began!: _", ended AS "ended: _"
               FROM (SELECT lag(until) OVER (ORDER BY since) AS began, since AS ended FROM uptime) AS gaps
               WHERE ended - began > interval '10 s' ORDER BY ended"#
        );
        Ok(outages.fetch_all(&self.pool).await?)
    }
}
