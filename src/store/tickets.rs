//! What mailed links and reply addresses entitle their holders to, and the mail that came back.

use serde::{Serialize, de::DeserializeOwned};
use sqlx::types::Json;

use super::{Result, Store, Transaction};
use crate::domain::log::{Digest, PlayerId, Timestamp};

#[derive(Debug, Clone)]
pub(crate) struct Ticket<P> {
    pub(crate) player: Option<PlayerId>,
    /// Where it was sent, and so where any answer goes.
    pub(crate) email: String,
    pub(crate) purpose: P,
}

pub(crate) enum Found<P> {
    Valid(Ticket<P>),
    /// Its time is over, or it has been used.
    Expired(Ticket<P>),
    /// Its player has since given up the address that it went to.
    Superseded(PlayerId, P),
}

impl Store {
    /// False if the ticket is for a player who no longer has that address, or is there already.
    pub(crate) async fn add_ticket(
        &self,
        hash: Digest,
        ticket: &Ticket<impl Serialize + Sync>,
        expires_at: Timestamp,
    ) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO tickets (hash, player_id, email, purpose, expires_at)
             SELECT $1, $2, $3, $4, $5
             WHERE $2 IS NULL OR EXISTS (
                 SELECT FROM addresses WHERE player_id = $2 AND $3 IN (email, pending_email) FOR SHARE
             )
             ON CONFLICT DO NOTHING",
        );
        let query =
            query.bind(hash).bind(ticket.player).bind(&ticket.email).bind(Json(&ticket.purpose));
        Ok(query.bind(expires_at).execute(&self.pool).await?.rows_affected() == 1)
    }

    pub(crate) async fn ticket<P: DeserializeOwned + Send + Unpin + 'static>(
        &self,
        hash: Digest,
        now: Timestamp,
    ) -> Result<Option<Found<P>>> {
        let query = sqlx::query_as(
            "SELECT player_id, email, purpose, expires_at > $2 FROM tickets WHERE hash = $1",
        );
        let row = query.bind(hash).bind(now).fetch_optional(&self.pool).await?;
        Ok(row.and_then(|(player, email, Json(purpose), valid)| match email {
            Some(email) if valid => Some(Found::Valid(Ticket { player, email, purpose })),
            Some(email) => Some(Found::Expired(Ticket { player, email, purpose })),
            None => Some(Found::Superseded(player?, purpose)),
        }))
    }

    pub(crate) async fn has_received(&self, mail: Digest) -> Result<bool> {
        let query = sqlx::query_scalar("SELECT EXISTS (SELECT FROM inbound_mail WHERE hash = $1)");
        Ok(query.bind(mail).fetch_one(&self.pool).await?)
    }
}

impl Transaction<'_> {
    /// False if it has been used already.
    pub(crate) async fn use_up_ticket(&mut self, hash: Digest, now: Timestamp) -> Result<bool> {
        // The minute keeps it used for a request that began earlier, or on a node with a slow clock.
        let query = sqlx::query(
            "UPDATE tickets SET expires_at = $2 - interval '1 minute' WHERE hash = $1 AND expires_at > $2",
        );
        Ok(query.bind(hash).bind(now).execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// Ends whatever was mailed to an address that `player` no longer has.
    pub(super) async fn supersede_tickets(&mut self, player: PlayerId) -> Result<()> {
        let query = sqlx::query(
            "UPDATE tickets SET email = NULL WHERE player_id = $1 AND email IS NOT NULL AND NOT EXISTS (
                 SELECT FROM addresses WHERE player_id = $1 AND tickets.email IN (email, pending_email)
             )",
        );
        query.bind(player).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// False if it has been noted already.
    pub(crate) async fn note_received(&mut self, mail: Digest, now: Timestamp) -> Result<bool> {
        let query = sqlx::query("INSERT INTO inbound_mail VALUES ($1, $2) ON CONFLICT DO NOTHING");
        Ok(query.bind(mail).bind(now).execute(&mut *self.sql).await?.rows_affected() == 1)
    }
}
