//! Erased players who have yet to be taken out of their games.

use sqlx::query;

use super::{Result, Store};
use crate::domain::log::{GameId, PlayerId};

impl Store {
    /// It takes effect once the player is gone.
    pub(crate) async fn begin_erasure(&self, player: PlayerId) -> Result<()> {
        let query =
            query!("INSERT INTO erasures (player_id) VALUES ($1) ON CONFLICT DO NOTHING", player.0);
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// Each with the last of their games that is done.
    pub(crate) async fn erasures(&self) -> Result<Vec<(PlayerId, GameId)>> {
        let query = query!(
            "SELECT player_id, done_to FROM erasures
             WHERE NOT EXISTS (SELECT FROM players WHERE player_id = erasures.player_id)"
        );
        Ok(query
            .map(|row| (PlayerId(row.player_id), GameId(row.done_to)))
            .fetch_all(&self.pool)
            .await?)
    }

    /// `None` ends it.
    pub(crate) async fn advance_erasure(
        &self,
        player: PlayerId,
        done_to: Option<GameId>,
    ) -> Result<()> {
        let query = match done_to {
            Some(game) => query!(
                "UPDATE erasures SET done_to = greatest(done_to, $2) WHERE player_id = $1",
                player.0,
                game.0
            ),
            None => query!("DELETE FROM erasures WHERE player_id = $1", player.0),
        };
        query.execute(&self.pool).await?;
        Ok(())
    }
}
