//! Players who are away, and the games in which that has started a stand-in.

use sqlx::{query, query_as};

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId, Timestamp};

pub(crate) struct StoredAbsence {
    pub(crate) player_id: PlayerId,
    pub(crate) until: Timestamp,
    pub(crate) bot: Option<String>,
}

/// A game whose stand-in is not as its player's absence, or its end, calls for.
pub(crate) struct StandInChange {
    pub(crate) player_id: PlayerId,
    pub(crate) game_id: GameId,
    pub(crate) bot: Option<String>,
}

impl Store {
    pub(crate) async fn absences(
        &self,
        players: &[PlayerId],
        now: Timestamp,
    ) -> Result<Vec<StoredAbsence>> {
        let query = query_as!(
            StoredAbsence,
            r#"SELECT player_id AS "player_id: _", until AS "until: _", bot FROM absences
               WHERE player_id = ANY ($1) AND until > $2"#,
            players as _,
            now.to_utc()
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Of one player, or of all. They come in no fixed order, so that a game that always fails holds
    /// up no other.
    pub(crate) async fn stand_in_changes(
        &self,
        player: Option<PlayerId>,
        kind: &str,
        now: Timestamp,
    ) -> Result<Vec<StandInChange>> {
        let query = query_as!(
            StandInChange,
            r#"WITH away AS (SELECT player_id, bot FROM absences WHERE bot IS NOT NULL AND until > $3)
               SELECT player_id AS "player_id!: _", game_id AS "game_id!: _", bot FROM (
                   SELECT player_id, game_id, away.bot
                   FROM away JOIN seats USING (player_id) JOIN games USING (game_id)
                        LEFT JOIN absence_games AS reached USING (player_id, game_id)
                   WHERE status = 'playing' AND kind = $2 AND reached.bot IS DISTINCT FROM away.bot
                   UNION ALL
                   SELECT player_id, game_id, NULL FROM absence_games WHERE player_id NOT IN (SELECT player_id FROM away)
               ) AS changes
               WHERE ($1::uuid IS NULL OR player_id = $1) AND game_id NOT IN (TABLE set_aside)
               ORDER BY random() LIMIT 200"#,
            player.map(|player| player.0),
            kind,
            now.to_utc()
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Notes whether the game had a stand-in before the absence, and gives the first answer noted.
    pub(crate) async fn note_earlier_stand_in(
        &self,
        player: PlayerId,
        game: GameId,
        has_stand_in: bool,
    ) -> Result<bool> {
        let query = query!(
            "INSERT INTO absence_games (player_id, game_id, had_stand_in) VALUES ($1, $2, $3)
             ON CONFLICT (player_id, game_id) DO UPDATE SET player_id = $1 RETURNING had_stand_in",
            player.0,
            game.0,
            has_stand_in
        );
        Ok(query.fetch_one(&self.pool).await?.had_stand_in)
    }

    pub(crate) async fn note_stand_in_change(&self, change: &StandInChange) -> Result<()> {
        let (player, game) = (change.player_id.0, change.game_id.0);
        let query = match &change.bot {
            Some(bot) => query!(
                "UPDATE absence_games SET bot = $3 WHERE player_id = $1 AND game_id = $2",
                player,
                game,
                bot
            ),
            None => query!(
                "DELETE FROM absence_games WHERE player_id = $1 AND game_id = $2",
                player,
                game
            ),
        };
        query.execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction {
    pub(crate) async fn set_absence(&mut self, absence: &StoredAbsence) -> Result<()> {
        let query = query!(
            "INSERT INTO absences (player_id, until, bot) VALUES ($1, $2, $3)
             ON CONFLICT (player_id) DO UPDATE SET until = $2, bot = $3",
            absence.player_id.0,
            absence.until.to_utc(),
            absence.bot
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

    pub(crate) async fn end_absence(&mut self, player: PlayerId) -> Result<()> {
        query!("DELETE FROM absences WHERE player_id = $1", player.0)
            .execute(&mut *self.sql)
            .await?;
        Ok(())
    }
}
