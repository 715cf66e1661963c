//! Invitations: by mail, or as challenges to players.

use sqlx::{query, query_as, query_scalar};
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId, Timestamp};

#[derive(Debug)]
pub(crate) struct StoredInvitation {
    pub(crate) invitation_id: Uuid,
    /// `None` for a challenge.
    pub(crate) email: Option<String>,
    pub(crate) invited_by: Option<PlayerId>,
    /// Who is challenged, or who accepted the mail.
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
               FROM invitations WHERE game_id = $1 ORDER BY created_at, email, player_id"#,
            game.0
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// The open games that hold a seat for `player` by a challenge, newest first.
    pub(crate) async fn challenges(
        &self,
        player: PlayerId,
        limit: Option<i64>,
    ) -> Result<Vec<GameId>> {
        let query = query_scalar!(
            r#"SELECT game_id AS "id: GameId" FROM invitations JOIN summaries USING (game_id)
               WHERE player_id = $1 AND email IS NULL AND closed IS NULL AND status = 'open'
                 AND NOT EXISTS (SELECT FROM seats WHERE game_id = invitations.game_id AND player_id = $1)
               ORDER BY invitations.created_at DESC, game_id LIMIT $2"#,
            player.0,
            limit
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Whether the two have been dealt into one game.
    pub(crate) async fn have_played(&self, one: PlayerId, other: PlayerId) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT EXISTS (
                   SELECT FROM seats AS one JOIN seats AS other USING (game_id)
                   WHERE one.player_id = $1 AND other.player_id = $2 AND one.status IN ('playing', 'finished')
               ) AS "have!""#,
            one.0,
            other.0
        );
        Ok(query.fetch_one(&self.pool).await?)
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
            "UPDATE invitations SET closed = $2, player_id = CASE WHEN email IS NULL THEN player_id END
             WHERE invitation_id = $1 AND closed IS DISTINCT FROM 'withdrawn'",
            invitation,
            why as Closed
        );
        query.execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction {
    /// Holds a seat in each game for its player, unless they have been erased.
    pub(crate) async fn add_challenges(
        &mut self,
        challenges: &[(GameId, PlayerId)],
        from: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<()> {
        let (games, players): (Vec<_>, Vec<_>) =
            challenges.iter().map(|(game, player)| (game.0, player.0)).unzip();
        let query = query!(
            "INSERT INTO invitations (game_id, player_id, invited_by, created_at)
             SELECT game_id, player_id, $3, $4
             FROM unnest($1::uuid[], $2::uuid[]) AS challenge (game_id, player_id) JOIN players USING (player_id)
             FOR KEY SHARE OF players ON CONFLICT DO NOTHING",
            &games,
            &players,
            from.map(|from| from.0),
            now.to_utc()
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Those of `players`, programs apart, whom `from` has challenged over 5 times in an hour or 20 in a day.
    pub(crate) async fn challenged_too_often(
        &mut self,
        from: PlayerId,
        players: &[PlayerId],
        now: Timestamp,
    ) -> Result<Vec<PlayerId>> {
        let query = query_scalar!(
            r#"SELECT player_id AS "id!: PlayerId" FROM invitations AS sent JOIN players USING (player_id)
               WHERE invited_by = $1 AND player_id = ANY ($2) AND NOT program
                 AND sent.created_at > $3::timestamptz - interval '1 day'
               GROUP BY player_id
               HAVING count(*) > 20 OR count(*) FILTER (WHERE sent.created_at > $3 - interval '1 hour') > 5"#,
            from.0,
            players as _,
            now.to_utc()
        );
        Ok(query.fetch_all(&mut *self.sql).await?)
    }

    pub(crate) async fn decline_challenge(&mut self, challenge: Uuid) -> Result<()> {
        let query = query!(
            "UPDATE invitations SET closed = 'declined' WHERE invitation_id = $1 AND closed IS NULL",
            challenge
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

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
