//! Erased and banned players who have yet to be taken out of their games.

use sqlx::{query, query_as};

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId};

pub(crate) struct Withdrawal {
    pub(crate) player: PlayerId,
    /// The last of their games that is done.
    pub(crate) done_to: GameId,
    pub(crate) is_erased: bool,
    pub(crate) is_banned: bool,
}

impl Transaction {
    pub(crate) async fn begin_withdrawal(&mut self, player: PlayerId) -> Result<()> {
        let query = query!(
            "INSERT INTO erasures (player_id) VALUES ($1) ON CONFLICT (player_id) DO UPDATE SET done_to = DEFAULT",
            player.0
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}

impl Store {
    pub(crate) async fn withdrawals(&self) -> Result<Vec<Withdrawal>> {
        let query = query_as!(
            Withdrawal,
            r#"SELECT player_id AS "player: _", done_to AS "done_to: _", name IS NULL AS "is_erased!",
                      banned_at IS NOT NULL AS "is_banned!"
               FROM erasures LEFT JOIN players USING (player_id)"#
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// `None` ends it. It does nothing if a banned player has been erased meanwhile, since that starts it again.
    pub(crate) async fn advance_withdrawal(
        &self,
        &Withdrawal { player, is_erased, .. }: &Withdrawal,
        done_to: Option<GameId>,
    ) -> Result<()> {
        let mut write = self.begin().await?;
        if write.lock_player(player).await? == is_erased {
            return Ok(());
        }
        let query = match done_to {
            Some(game) => query!(
                "UPDATE erasures SET done_to = greatest(done_to, $2) WHERE player_id = $1",
                player.0,
                game.0
            ),
            None => query!("DELETE FROM erasures WHERE player_id = $1", player.0),
        };
        query.execute(&mut *write.sql).await?;
        write.commit().await
    }
}
