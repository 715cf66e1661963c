//! Players who are away.

use sqlx::{query, query_as};

use super::{Result, Store, Transaction};
use crate::domain::log::{PlayerId, Timestamp};

pub(crate) struct StoredAbsence {
    pub(crate) player_id: PlayerId,
    pub(crate) until: Timestamp,
    pub(crate) bot: Option<String>,
}

impl Store {
    pub(crate) async fn absences(
        &self,
        players: &[PlayerId],
        now: Timestamp,
    ) -> Result<Vec<StoredAbsence>> {
        let query = query_as!(
            StoredAbsence,
            r#"SELECT player_id AS "player_id: _", until AS "until: _", bot FROM absences
               WHERE player_id = ANY ($1) AND until > $2"#,
            players as _,
            now.to_utc()
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

impl Transaction {
    pub(crate) async fn set_absence(&mut self, absence: &StoredAbsence) -> Result<()> {
        let query = query!(
            "INSERT INTO absences (player_id, until, bot) VALUES ($1, $2, $3)
             ON CONFLICT (player_id) DO UPDATE SET until = $2, bot = $3",
            absence.player_id.0,
            absence.until.to_utc(),
            absence.bot
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

    pub(crate) async fn end_absence(&mut self, player: PlayerId) -> Result<()> {
        query!("DELETE FROM absences WHERE player_id = $1", player.0)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
