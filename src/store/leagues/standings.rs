//! Reading standings: a snapshot, and the outcomes of the rounds after it.

use skillratings::weng_lin::WengLinRating;
use sqlx::{PgExecutor, query, query_scalar, types::Json};

use crate::{
    domain::{
        league::{Finish, LeagueId, Outcome, Standings, Tally},
        log::{GameId, PlayerId, Timestamp},
    },
    store::{Result, Store, Transaction},
};

/// With the last round that it covers, which is 0 if there is none.
async fn snapshot(league: LeagueId, sql: impl PgExecutor<'_>) -> Result<(i32, Standings)> {
    let query = query!(
        "SELECT player_id, round, played, won, drawn, rating, uncertainty FROM standings_snapshots
         WHERE league_id = $1",
        league
    );
    let rows = query.fetch_all(sql).await?;
    let tallies = rows.iter().map(|row| {
        let [played, won, drawn] = [row.played, row.won, row.drawn].map(i32::cast_unsigned);
        let skill = WengLinRating { rating: row.rating, uncertainty: row.uncertainty };
        (PlayerId(row.player_id), Tally { played, won, drawn, skill })
    });
    Ok((rows.first().map_or(0, |row| row.round), Standings(tallies.collect())))
}

/// Those of the rounds from `first` to `last`.
async fn outcomes(
    league: LeagueId,
    (first, last): (i32, i32),
    sql: impl PgExecutor<'_>,
) -> Result<Vec<Outcome>> {
    let query = query!(
        r#"SELECT game_id AS "game_id: GameId", created_at AS "created_at: Timestamp",
                  finishes AS "finishes: Json<Vec<(PlayerId, Finish)>>"
           FROM league_tables AS it, LATERAL (
               -- OFFSET keeps this a look-up for each table, rather than a scan of every league's outcomes.
               SELECT created_at, finishes FROM outcomes WHERE game_id = it.game_id OFFSET 0
           ) AS outcome
           WHERE league_id = $1 AND round BETWEEN $2 AND $3"#,
        league,
        first,
        last
    );
    let query = query.map(|row| Outcome {
        game_id: row.game_id,
        created_at: row.created_at,
        finishes: row.finishes.0,
    });
    Ok(query.fetch_all(sql).await?)
}

impl Store {
    pub(crate) async fn standings(&self, league: LeagueId) -> Result<Standings> {
        let (round, mut standings) = snapshot(league, &self.pool).await?;
        standings.extend(outcomes(league, (round + 1, i32::MAX), &self.pool).await?);
        Ok(standings)
    }
}

impl Transaction {
    /// Moves the snapshot on, to just before the first round that has a game yet to end.
    pub(crate) async fn advance_standings(&mut self, league: LeagueId) -> Result<()> {
        let (covered, mut standings) = snapshot(league, &mut *self.sql).await?;
        let round = query_scalar!(
            "SELECT coalesce(min(round) FILTER (WHERE outcomes.game_id IS NULL) - 1, max(round))
             FROM league_tables LEFT JOIN outcomes USING (game_id) WHERE league_id = $1 AND round > $2",
            league,
            covered
        );
        let Some(round) = round.fetch_one(&mut *self.sql).await?.filter(|&it| it > covered) else {
            return Ok(());
        };
        standings.extend(outcomes(league, (covered + 1, round), &mut *self.sql).await?);
        self.forget_standings(league).await?;
        let tallies = || standings.0.values();
        let query = query!(
            "INSERT INTO standings_snapshots (league_id, round, player_id, played, won, drawn, rating, uncertainty)
             SELECT $1, $2, * FROM unnest($3::uuid[], $4::int[], $5::int[], $6::int[], $7::float8[], $8::float8[])",
            league,
            round,
            &Vec::from_iter(standings.0.keys().map(|player| player.0)),
            &Vec::from_iter(tallies().map(|it| it.played.cast_signed())),
            &Vec::from_iter(tallies().map(|it| it.won.cast_signed())),
            &Vec::from_iter(tallies().map(|it| it.drawn.cast_signed())),
            &Vec::from_iter(tallies().map(|it| it.skill.rating)),
            &Vec::from_iter(tallies().map(|it| it.skill.uncertainty)),
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

    pub(crate) async fn forget_standings(&mut self, league: LeagueId) -> Result<()> {
        let query = query!("DELETE FROM standings_snapshots WHERE league_id = $1", league);
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Whether the snapshot is the fold of the outcomes that it covers.
    pub(crate) async fn standings_are_sound(&mut self, league: LeagueId) -> Result<bool> {
        let ((round, stored), mut fresh) =
            (snapshot(league, &mut *self.sql).await?, Standings::default());
        fresh.extend(outcomes(league, (1, round), &mut *self.sql).await?);
        Ok(fresh.ranked(&Default::default()) == stored.ranked(&Default::default()))
    }
}
