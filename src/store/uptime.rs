//! When moves could be made, and so when they could not; and the database's clock.

use sqlx::{query, query_as};

use super::{Result, Store};
use crate::domain::log::Timestamp;

/// A time in which moves could not be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Outage {
    pub(crate) began: Timestamp,
    pub(crate) ended: Timestamp,
}

pub(crate) struct Outages {
    /// Oldest first. Those under ten seconds are kept for a day.
    pub(crate) past: Vec<Outage>,
    /// The latest time at which moves could be made.
    pub(crate) up_until: Option<Timestamp>,
}

pub(crate) struct DatabaseClock {
    pub(crate) now: Timestamp,
    /// If a node saw it jump far to get here: whether the operator has accepted that.
    pub(crate) jump_accepted: Option<bool>,
}

impl Store {
    /// Also forgets a jump once the clock is no longer near where it jumped to.
    pub(crate) async fn clock(&self) -> Result<DatabaseClock> {
        let query = query_as!(
            DatabaseClock,
            r#"WITH jump AS (SELECT accepted, abs(extract(epoch FROM clock_timestamp() - reading)) < 43200 AS near FROM clock_jump),
                    over AS (DELETE FROM clock_jump WHERE NOT (SELECT near FROM jump))
               SELECT clock_timestamp() AS "now!: Timestamp", (SELECT accepted FROM jump WHERE near) AS jump_accepted"#
        );
        Ok(query.fetch_one(&self.pool).await?)
    }

    pub(crate) async fn note_clock_jump(&self, reading: Timestamp) -> Result<()> {
        let query = query!(
            "INSERT INTO clock_jump (reading) VALUES ($1) ON CONFLICT ((true)) DO UPDATE SET reading = $1",
            reading.to_utc()
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn accept_clock_jump(&self) -> Result<()> {
        query!("UPDATE clock_jump SET accepted = true").execute(&self.pool).await?;
        Ok(())
    }

    /// Notes that moves could be made from `since` to `now`. If the latest stretch of uptime does
    /// not reach `since`, a new one begins at `now`.
    pub(crate) async fn note_uptime(&self, since: Timestamp, now: Timestamp) -> Result<()> {
        let query = query!(
            "WITH extended AS (
                 UPDATE uptime SET until = greatest(until, $2)
                 WHERE since = (SELECT max(since) FROM uptime) AND until >= $1
                 RETURNING since
             )
             INSERT INTO uptime (since, until) SELECT $2, $2 WHERE NOT EXISTS (SELECT FROM extended)
             ON CONFLICT DO NOTHING",
            since.to_utc(),
            now.to_utc()
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Takes back all uptime after `moment`. Unless that leaves none, it adds no row, so it works
    /// on a full disk.
    pub(crate) async fn cut_uptime(&self, moment: Timestamp) -> Result<()> {
        let query = query!(
            "WITH later AS (DELETE FROM uptime WHERE since > $1),
                  cut AS (UPDATE uptime SET until = $1 WHERE since <= $1 AND until > $1)
             INSERT INTO uptime (since, until) SELECT $1, $1 WHERE NOT EXISTS (SELECT FROM uptime WHERE since <= $1)
             ON CONFLICT DO NOTHING",
            moment.to_utc()
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn outages(&self, now: Timestamp) -> Result<Outages> {
        let query = query!(
            r#"SELECT until AS "until: Timestamp", next AS "next: Timestamp"
               FROM (SELECT until, lead(since) OVER (ORDER BY since) AS next FROM uptime) AS stretches
               WHERE next IS NULL OR next - until >= interval '10 s'
                  OR next > until AND next > $1::timestamptz - interval '1 day'
               ORDER BY next"#,
            now.to_utc()
        );
        let stretches = query.fetch_all(&self.pool).await?;
        let gaps =
            stretches.iter().filter_map(|it| Some(Outage { began: it.until, ended: it.next? }));
        Ok(Outages { past: gaps.collect(), up_until: stretches.last().map(|last| last.until) })
    }
}
