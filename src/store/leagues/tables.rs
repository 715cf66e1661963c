//! A league's rounds, which are its tables.

use sqlx::{query, query_as, query_scalar};

use crate::{
    domain::{
        league::LeagueId,
        log::{GameId, PlayerId, Timestamp},
    },
    store::{Result, Store, Transaction},
};

/// What a game knows of its league.
#[derive(Clone, PartialEq)]
pub(crate) struct LeagueTable {
    pub(crate) league_id: LeagueId,
    pub(crate) organiser_id: Option<PlayerId>,
    pub(crate) watch_key: String,
    pub(crate) round: i32,
    /// Those who were challenged, in seat order.
    pub(crate) players: Vec<PlayerId>,
}

/// A table as it stands.
pub(crate) struct TableRow {
    pub(crate) game_id: GameId,
    pub(crate) number: i32,
    pub(crate) players: Vec<PlayerId>,
    /// Those who have yet to answer their challenge.
    pub(crate) challenged: Vec<PlayerId>,
    pub(crate) created_at: Timestamp,
    /// While it is being played.
    pub(crate) turn_started_at: Option<Timestamp>,
    /// JSON.
    pub(crate) summary: String,
}

impl Store {
    pub(crate) async fn league_table(&self, game: GameId) -> Result<Option<LeagueTable>> {
        let query = query_as!(
            LeagueTable,
            r#"SELECT league_id, organiser_id AS "organiser_id: _", watch_key, round, players AS "players: _"
               FROM league_tables JOIN leagues USING (league_id) WHERE game_id = $1"#,
            game.0
        );
        Ok(query.fetch_optional(&self.pool).await?)
    }

    /// 0 before the first.
    pub(crate) async fn last_round(&self, league: LeagueId) -> Result<i32> {
        let query =
            query_scalar!("SELECT max(round) FROM league_tables WHERE league_id = $1", league);
        Ok(query.fetch_one(&self.pool).await?.unwrap_or(0))
    }

    pub(crate) async fn tables(&self, league: LeagueId, round: i32) -> Result<Vec<TableRow>> {
        let query = query_as!(
            TableRow,
            r#"SELECT game_id AS "game_id: _", number, players AS "players: _",
                      created_at AS "created_at: _", summary,
                      ARRAY(SELECT player_id FROM offers WHERE game_id = it.game_id AND kind = 'league' AND pending) AS "challenged!: _",
                      (SELECT at FROM events
                       WHERE status = 'playing' AND game_id = it.game_id AND type = 'turn_started'
                       ORDER BY seq DESC LIMIT 1) AS "turn_started_at: _"
               FROM league_tables AS it, LATERAL (
                   -- OFFSET keeps this a look-up for each table, however many games the planner expects.
                   SELECT status, created_at, summary FROM summaries WHERE game_id = it.game_id OFFSET 0
               ) AS game
               WHERE league_id = $1 AND round = $2 ORDER BY number"#,
            league,
            round
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// In the order of the rounds.
    pub(crate) async fn finished_tables(&self, league: LeagueId) -> Result<Vec<GameId>> {
        let query = query_scalar!(
            r#"SELECT game_id AS "id: GameId" FROM league_tables JOIN summaries USING (game_id)
               WHERE league_id = $1 AND status = 'finished' ORDER BY round, number"#,
            league
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

impl Transaction {
    /// The latest round's number, and when it started.
    pub(crate) async fn last_round(
        &mut self,
        league: LeagueId,
    ) -> Result<Option<(i32, Timestamp)>> {
        let query = query!(
            r#"SELECT round, at AS "at: Timestamp" FROM league_tables JOIN events USING (game_id)
               WHERE league_id = $1 AND seq = 1 ORDER BY round DESC LIMIT 1"#,
            league
        );
        Ok(query.map(|row| (row.round, row.at)).fetch_optional(&mut *self.sql).await?)
    }

    /// Who was challenged to each of the league's tables.
    pub(crate) async fn seatings(&mut self, league: LeagueId) -> Result<Vec<Vec<PlayerId>>> {
        let query = query_scalar!(
            r#"SELECT players AS "players: Vec<PlayerId>" FROM league_tables WHERE league_id = $1"#,
            league
        );
        Ok(query.fetch_all(&mut *self.sql).await?)
    }

    /// Each of `tables` serialises with its `game_id`, `number` and `players`.
    pub(crate) async fn add_tables(
        &mut self,
        league: LeagueId,
        round: i32,
        tables: &[impl serde::Serialize + Sync],
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO league_tables (game_id, league_id, round, number, players)
             SELECT game_id, $1, $2, number, players FROM jsonb_populate_recordset(NULL::league_tables, $3)",
            league,
            round,
            serde_json::to_value(tables)?
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}
