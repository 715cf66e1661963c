//! Who has been offered a rematch, and who has declined.

use sqlx::{query, query_scalar};

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId};

impl Store {
    /// The open rematches that `player` has neither joined nor declined, newest first.
    pub(crate) async fn rematch_offers(&self, player: PlayerId) -> Result<Vec<GameId>> {
        let query = query_scalar!(
            r#"SELECT game_id AS "id: GameId" FROM rematch_offers JOIN summaries USING (game_id)
               WHERE player_id = $1 AND NOT declined AND status = 'open' AND game_id NOT IN (TABLE set_aside)
                 AND NOT EXISTS (SELECT FROM seats WHERE game_id = summaries.game_id AND player_id = $1)
               ORDER BY created_at DESC LIMIT 50"#,
            player.0
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub(crate) async fn rematch_declined_by(&self, game: GameId) -> Result<Vec<PlayerId>> {
        let query = query_scalar!(
            r#"SELECT player_id AS "id: PlayerId" FROM rematch_offers WHERE game_id = $1 AND declined"#,
            game.0
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

impl Transaction {
    /// Whether `player` has declined any of these rematches.
    pub(crate) async fn has_declined_rematch(
        &mut self,
        games: &[GameId],
        player: PlayerId,
    ) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT EXISTS (SELECT FROM rematch_offers WHERE game_id = ANY ($1) AND player_id = $2 AND declined) AS "has!""#,
            games as _,
            player.0
        );
        Ok(query.fetch_one(&mut *self.sql).await?)
    }

    /// A decline is never undone by the offer being noted late. An erased player is passed over.
    pub(crate) async fn note_rematch_offer(
        &mut self,
        game: GameId,
        player: PlayerId,
        declined: bool,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO rematch_offers (game_id, player_id, declined)
             SELECT $1, player_id, $3 FROM players WHERE player_id = $2
             ON CONFLICT (game_id, player_id) DO UPDATE SET declined = rematch_offers.declined OR $3",
            game.0, player.0, declined
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}
