//! How much of each quota is in use, kept as the time at which it will be whole again.

use std::time::Duration;

use sqlx::query;

use super::{Result, Store};
use crate::domain::log::Timestamp;

/// What something costs a quota's holder: the microseconds that the quota takes to make it up.
pub(crate) struct Cost {
    pub(crate) holder: String,
    /// Negative for a refund.
    pub(crate) micros: i64,
}

/// A quota that has no room, and how long until it has.
pub(crate) struct Shortfall {
    pub(crate) holder: String,
    pub(crate) wait: Duration,
}

fn columns(costs: &[Cost]) -> (Vec<&str>, Vec<i64>) {
    costs.iter().map(|cost| (&*cost.holder, cost.micros)).unzip()
}

// Rows are locked in the order of their holders, so that no two statements deadlock.
impl Store {
    /// Takes all of `costs` from quotas that hold a day's worth, or none. A cost of more than a day
    /// needs a quota that is whole.
    pub(crate) async fn reserve_quotas(
        &self,
        costs: &[Cost],
        now: Timestamp,
    ) -> Result<Option<Shortfall>> {
        let (holders, micros) = columns(costs);
        // It need not wait for the disk: the commit of the work that it pays for flushes it too.
        let query = query!(
            r#"WITH costs AS (
                   SELECT holder, micros * interval '1 microsecond' AS cost
                   FROM unnest($1::text[], $2::bigint[]) AS it (holder, micros)
               ), taken AS (
                   INSERT INTO quotas SELECT holder, $3::timestamptz + cost, $3 FROM costs ORDER BY holder
                   ON CONFLICT (holder) DO UPDATE SET charged_at = $3,
                       full_at = greatest(quotas.full_at - greatest(quotas.charged_at - $3, '0'), $3) + (excluded.full_at - $3)
                   RETURNING holder, full_at
               )
               SELECT holder AS "holder!", set_config('synchronous_commit', 'off', true),
                      extract(epoch FROM full_at - $3 - greatest(cost, interval '24 hours'))::float8 AS "wait!"
               FROM taken JOIN costs USING (holder) ORDER BY 3 DESC"#,
            &holders as _,
            &micros,
            now.to_utc()
        );
        let mut write = self.begin().await?;
        let rows = query.fetch_all(&mut *write.sql).await?;
        match rows.into_iter().find(|row| row.wait > 0.0) {
            Some(row) => {
                Ok(Some(Shortfall { holder: row.holder, wait: Duration::from_secs_f64(row.wait) }))
            }
            None => write.commit().await.map(|()| None),
        }
    }

    /// Takes `costs` whether there is room or not. No debt is made to last beyond `latest`.
    pub(crate) async fn charge_quotas(
        &self,
        costs: &[Cost],
        now: Timestamp,
        latest: Timestamp,
    ) -> Result<()> {
        let (holders, micros) = columns(costs);
        let query = query!(
            "INSERT INTO quotas
             SELECT holder, least($3::timestamptz + micros * interval '1 microsecond', $4), $3
             FROM unnest($1::text[], $2::bigint[]) AS it (holder, micros) ORDER BY holder
             ON CONFLICT (holder) DO UPDATE SET charged_at = $3,
                 full_at = least(greatest(quotas.full_at - greatest(quotas.charged_at - $3, '0'), $3) + (excluded.full_at - $3), $4)",
            &holders as _,
            &micros,
            now.to_utc(),
            latest.to_utc()
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn forget_whole_quotas(&self, now: Timestamp) -> Result<()> {
        let query = query!(
            "DELETE FROM quotas WHERE holder IN (SELECT holder FROM quotas WHERE full_at < $1 FOR UPDATE SKIP LOCKED)",
            now.to_utc()
        );
        query.execute(&self.pool).await?;
        Ok(())
    }
}
