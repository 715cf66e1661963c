//! Players' addresses, the tickets mailed to them, and the mail that came back.

use serde::{Serialize, de::DeserializeOwned};
use sqlx::{PgExecutor, types::Json};

use super::{Result, Store, Transaction};
use crate::log::{Digest, PlayerId, Timestamp};

/// What a mailed link or reply address entitles its holder to.
#[derive(Debug, Clone)]
pub(crate) struct Ticket<P> {
    pub(crate) player: Option<PlayerId>,
    /// Where it was sent, and so where any answer goes.
    pub(crate) email: String,
    pub(crate) purpose: P,
}

async fn confirmed_players(email: &str, sql: impl PgExecutor<'_>) -> Result<Vec<PlayerId>> {
    let query = sqlx::query_scalar(
        "SELECT player_id FROM addresses WHERE email = $1 AND confirmed_at IS NOT NULL
         ORDER BY confirmed_at DESC LIMIT 10",
    );
    Ok(query.bind(email).fetch_all(sql).await?)
}

impl Store {
    /// The players who have confirmed `email`, latest first.
    pub(crate) async fn confirmed_players(&self, email: &str) -> Result<Vec<PlayerId>> {
        confirmed_players(email, &self.pool).await
    }

    pub(crate) async fn has_opted_out(&self, email: &str) -> Result<bool> {
        let query = sqlx::query_scalar(
            "SELECT EXISTS (SELECT FROM opt_outs WHERE email_hash = sha256(convert_to($1, 'UTF8')))",
        );
        Ok(query.bind(email).fetch_one(&self.pool).await?)
    }

    pub(crate) async fn opt_out(&self, email: &str) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO opt_outs VALUES (sha256(convert_to($1, 'UTF8'))) ON CONFLICT DO NOTHING",
        );
        query.bind(email).execute(&self.pool).await?;
        Ok(())
    }

    /// False if the ticket is for a player who no longer has that address.
    pub(crate) async fn add_ticket(
        &self,
        hash: Digest,
        ticket: &Ticket<impl Serialize + Sync>,
        expires_at: Timestamp,
    ) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO tickets (hash, player_id, email, purpose, expires_at)
             SELECT $1, $2, $3, $4, $5
             WHERE $2 IS NULL OR EXISTS (SELECT FROM addresses WHERE player_id = $2 AND email = $3 FOR SHARE)",
        );
        let query =
            query.bind(hash).bind(ticket.player).bind(&ticket.email).bind(Json(&ticket.purpose));
        Ok(query.bind(expires_at).execute(&self.pool).await?.rows_affected() == 1)
    }

    pub(crate) async fn ticket<P: DeserializeOwned + Send + Unpin + 'static>(
        &self,
        hash: Digest,
        now: Timestamp,
    ) -> Result<Option<Ticket<P>>> {
        let query = sqlx::query_as(
            "SELECT player_id, email, purpose FROM tickets WHERE hash = $1 AND expires_at > $2",
        );
        let row = query.bind(hash).bind(now).fetch_optional(&self.pool).await?;
        Ok(row.map(|(player, email, Json(purpose))| Ticket { player, email, purpose }))
    }

    pub(crate) async fn has_received(&self, mail: Digest) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT FROM inbound_mail WHERE hash = $1)");
        Ok(query.bind(mail).fetch_one(&self.pool).await?)
    }
}

impl Transaction<'_> {
    /// Makes other writes about `email` wait for this one.
    pub(crate) async fn lock_address(&mut self, email: &str) -> Result<()> {
        let query = sqlx::query("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))");
        query.bind(email).execute(&mut *self.sql).await?;
        Ok(())
    }

    pub(crate) async fn confirmed_players(&mut self, email: &str) -> Result<Vec<PlayerId>> {
        confirmed_players(email, &mut *self.sql).await
    }

    /// Gives `player` an unconfirmed address, or none. What was mailed to the old one stops working.
    pub(crate) async fn replace_address(
        &mut self,
        player: PlayerId,
        email: Option<&str>,
    ) -> Result<()> {
        for statement in [
            "DELETE FROM addresses WHERE player_id = $1",
            "DELETE FROM tickets WHERE player_id = $1",
        ] {
            sqlx::query(statement).bind(player).execute(&mut *self.sql).await?;
        }
        let query = sqlx::query("INSERT INTO addresses SELECT $1, $2 WHERE $2 IS NOT NULL");
        query.bind(player).bind(email).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Also ends any opt-out, since the address's owner has asked for mail.
    pub(crate) async fn confirm_address(
        &mut self,
        player: PlayerId,
        email: &str,
        now: Timestamp,
    ) -> Result<()> {
        let query = sqlx::query(
            "WITH opted_in AS (DELETE FROM opt_outs WHERE email_hash = sha256(convert_to($2, 'UTF8')))
             UPDATE addresses SET confirmed_at = $3 WHERE player_id = $1 AND email = $2",
        );
        query.bind(player).bind(email).bind(now).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// False if it has been used already.
    pub(crate) async fn use_up_ticket(&mut self, hash: Digest) -> Result<bool> {
        let query = sqlx::query("DELETE FROM tickets WHERE hash = $1");
        Ok(query.bind(hash).execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// False if it has been noted already.
    pub(crate) async fn note_received(&mut self, mail: Digest, now: Timestamp) -> Result<bool> {
        let query = sqlx::query("INSERT INTO inbound_mail VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(mail).bind(now).execute(&mut *self.sql).await?.rows_affected() == 1)
    }
}
