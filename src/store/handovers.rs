//! Invites with which a successor takes over a seat.

use sqlx::{query, query_as, query_scalar};

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId};

pub(crate) struct StoredHandover {
    pub(crate) seat: i32,
    pub(crate) asked_by: PlayerId,
    /// The event that it rests on.
    pub(crate) since: i32,
    pub(crate) invite: String,
}

impl Store {
    pub(crate) async fn handovers(&self, game: GameId) -> Result<Vec<StoredHandover>> {
        let query = query_as!(
            StoredHandover,
            r#"SELECT seat, asked_by AS "asked_by: _", since, invite FROM handovers WHERE game_id = $1"#,
            game.0
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

impl Transaction {
    /// Gives the invite, which is the earlier one if that rests on the same event.
    pub(crate) async fn add_handover(
        &mut self,
        game: GameId,
        new: &StoredHandover,
    ) -> Result<String> {
        let query = query_scalar!(
            "INSERT INTO handovers (game_id, seat, asked_by, since, invite) VALUES ($1, $2, $3, $4, $5)
             ON CONFLICT (game_id, seat, asked_by) DO UPDATE
                 SET since = $4, invite = CASE WHEN handovers.since = $4 THEN handovers.invite ELSE $5 END
             RETURNING invite",
            game.0, new.seat, new.asked_by.0, new.since, new.invite
        );
        Ok(query.fetch_one(&mut *self.sql).await?)
    }

    pub(crate) async fn withdraw_handovers(
        &mut self,
        game: GameId,
        asked_by: PlayerId,
    ) -> Result<()> {
        let query = query!(
            "DELETE FROM handovers WHERE game_id = $1 AND asked_by = $2",
            game.0,
            asked_by.0
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}
