//! Invitations by mail.

use sqlx::{query, query_as, query_scalar};
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId, Timestamp};

#[derive(Debug)]
pub(crate) struct StoredInvitation {
    pub(crate) invitation_id: Uuid,
    pub(crate) email: String,
    pub(crate) invited_by: Option<PlayerId>,
    /// Who accepted it.
    pub(crate) player_id: Option<PlayerId>,
    pub(crate) closed: Option<Closed>,
    /// Why mail to the address did not arrive.
    pub(crate) problem: Option<String>,
    pub(crate) created_at: Timestamp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum Closed {
    Declined,
    Withdrawn,
}

impl Store {
    /// Oldest first.
    pub(crate) async fn invitations(&self, game: GameId) -> Result<Vec<StoredInvitation>> {
        let query = query_as!(
            StoredInvitation,
            r#"SELECT invitation_id, email, invited_by AS "invited_by: _", player_id AS "player_id: _",
                      closed AS "closed: _", problem, created_at AS "created_at: _"
               FROM invitations WHERE game_id = $1 ORDER BY created_at, email"#,
            game.0
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Gives the invitation to `player`, unless another has it. Says who has, or `None` if it has
    /// been withdrawn.
    pub(crate) async fn claim_invitation(
        &self,
        game: GameId,
        email: &str,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<Option<PlayerId>> {
        let query = query_scalar!("INSERT INTO invitations (game_id, email, player_id, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (game_id, email) DO UPDATE
                 SET player_id = coalesce(invitations.player_id, $3), closed = NULL
                 WHERE invitations.closed IS DISTINCT FROM 'withdrawn'
             RETURNING player_id", game.0, email, player.0, now.to_utc());
        Ok(query.fetch_optional(&self.pool).await?.flatten().map(PlayerId))
    }

    pub(crate) async fn close_invitation(&self, invitation: Uuid, why: Closed) -> Result<()> {
        let query = query!(
            "UPDATE invitations SET closed = $2, player_id = NULL
             WHERE invitation_id = $1 AND closed IS DISTINCT FROM 'withdrawn'",
            invitation,
            why as Closed
        );
        query.execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction {
    /// Inviting an address again opens its invitation again.
    pub(crate) async fn add_invitation(
        &mut self,
        game: GameId,
        email: &str,
        from: PlayerId,
        now: Timestamp,
    ) -> Result<()> {
        let query = query!("INSERT INTO invitations (game_id, email, invited_by, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (game_id, email) DO UPDATE SET invited_by = $3, closed = NULL, problem = NULL", game.0, email, from.0, now.to_utc());
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}
