//! The keys in a league's mailed invitations, by their hashes.

use sqlx::query;

use crate::{
    domain::{
        league::LeagueId,
        log::{Digest, Timestamp},
    },
    store::{Result, Store, Transaction},
};

impl Store {
    pub(crate) async fn add_league_invitation(
        &self,
        league: LeagueId,
        hash: Digest,
        expires_at: Timestamp,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO league_invitations (hash, league_id, expires_at) VALUES ($1, $2, $3)",
            &hash.0,
            league,
            expires_at.to_utc()
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    pub(crate) async fn has_league_invitation(
        &self,
        league: LeagueId,
        hash: Digest,
        now: Timestamp,
    ) -> Result<bool> {
        let query = query!(
            "SELECT FROM league_invitations WHERE hash = $1 AND league_id = $2 AND expires_at > $3",
            &hash.0,
            league,
            now.to_utc()
        );
        Ok(query.execute(&self.pool).await?.rows_affected() == 1)
    }
}

impl Transaction {
    /// False if it has been used already.
    pub(crate) async fn use_up_league_invitation(&mut self, hash: Digest) -> Result<bool> {
        let query = query!("DELETE FROM league_invitations WHERE hash = $1", &hash.0);
        Ok(query.execute(&mut *self.sql).await?.rows_affected() == 1)
    }
}
