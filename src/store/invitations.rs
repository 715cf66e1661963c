//! Invitations by mail.

use sqlx::FromRow;
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId, Timestamp};

#[derive(Debug, FromRow)]
pub(crate) struct StoredInvitation {
    pub(crate) invitation_id: Uuid,
    pub(crate) email: String,
    pub(crate) invited_by: Option<PlayerId>,
    /// Who accepted it.
    pub(crate) player_id: Option<PlayerId>,
    pub(crate) closed: Option<Closed>,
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
        let query = sqlx::query_as(
            "SELECT invitation_id, email, invited_by, player_id, closed, created_at
             FROM invitations WHERE game_id = $1 ORDER BY created_at, email",
        );
        Ok(query.bind(game).fetch_all(&self.pool).await?)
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
        let query = sqlx::query_scalar(
            "INSERT INTO invitations (game_id, email, player_id, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (game_id, email) DO UPDATE
                 SET player_id = coalesce(invitations.player_id, $3), closed = NULL
                 WHERE invitations.closed IS DISTINCT FROM 'withdrawn'
             RETURNING player_id",
        );
        Ok(query.bind(game).bind(email).bind(player).bind(now).fetch_optional(&self.pool).await?)
    }

    pub(crate) async fn close_invitation(&self, invitation: Uuid, why: Closed) -> Result<()> {
        let query = sqlx::query(
            "UPDATE invitations SET closed = $2, player_id = NULL
             WHERE invitation_id = $1 AND closed IS DISTINCT FROM 'withdrawn'",
        );
        query.bind(invitation).bind(why).execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction<'_> {
    /// Inviting an address again opens its invitation again.
    pub(crate) async fn add_invitation(
        &mut self,
        game: GameId,
        email: &str,
        from: PlayerId,
        now: Timestamp,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO invitations (game_id, email, invited_by, created_at) VALUES ($1, $2, $3, $4)
             ON CONFLICT (game_id, email) DO UPDATE SET invited_by = $3, closed = NULL",
        );
        query.bind(game).bind(email).bind(from).bind(now).execute(&mut *self.sql).await?;
        Ok(())
    }
}
