//! The games that players want to hear nothing of.

use sqlx::{query, query_scalar};

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId};

impl Store {
    /// A player who has not chosen for `game` has it as they had `earlier`.
    pub(crate) async fn is_muted(
        &self,
        player: PlayerId,
        game: GameId,
        earlier: Option<GameId>,
    ) -> Result<bool> {
        let query = query_scalar!(
            "SELECT muted FROM mutes WHERE player_id = $1 AND game_id IN ($2, $3) ORDER BY game_id <> $2 LIMIT 1",
            player.0,
            game.0,
            earlier.map(|game| game.0),
        );
        Ok(query.fetch_optional(&self.pool).await?.unwrap_or(false))
    }
}

impl Transaction {
    pub(crate) async fn set_muted(
        &mut self,
        player: PlayerId,
        game: GameId,
        muted: bool,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO mutes SELECT player_id, $2, $3 FROM players WHERE player_id = $1
             ON CONFLICT (player_id, game_id) DO UPDATE SET muted = $3",
            player.0,
            game.0,
            muted,
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}
