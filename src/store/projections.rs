//! Comparing projections with the logs, and replacing them.

use serde::Serialize;

use super::{Appended, Projection, Result, Store};
use crate::domain::log::{GameId, Seq, Timestamp};

/// All of one game's projections, as its log says that they should be.
#[derive(Serialize)]
pub(crate) struct Projected {
    pub(crate) game_id: GameId,
    /// Where the log ended.
    #[serde(skip)]
    pub(crate) seq: Seq,
    pub(crate) created_at: Timestamp,
    #[serde(flatten)]
    pub(crate) projection: Projection,
}

impl Projected {
    /// The row of `summaries`, for `json_populate_record`.
    fn row(&self) -> Result<String> {
        Ok(serde_json::to_string(self)?)
    }
}

impl Store {
    /// A page of the ids that any game table knows, in order.
    pub(crate) async fn game_ids(&self, after: Option<GameId>) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "(SELECT game_id FROM games WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
             UNION (SELECT DISTINCT game_id FROM events WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
             UNION (SELECT game_id FROM summaries WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
             UNION (SELECT DISTINCT game_id FROM seats WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
             ORDER BY 1 LIMIT 1000",
        );
        let from = after.unwrap_or(GameId(uuid::Uuid::nil()));
        let mut ids: Vec<GameId> = query.bind(from).fetch_all(&self.pool).await?;
        ids.retain(|&id| Some(id) != after);
        Ok(ids)
    }

    /// The names of the projections that differ from `expected`. `None` if the log has grown since.
    pub(crate) async fn differences(&self, expected: &Projected) -> Result<Option<Vec<String>>> {
        let query = sqlx::query_scalar(
            "SELECT ARRAY(
                 SELECT 'summaries.' || key
                 FROM jsonb_each(to_jsonb(json_populate_record(NULL::summaries, $3::json)))
                 WHERE value IS DISTINCT FROM
                       (SELECT to_jsonb(summaries) -> key FROM summaries WHERE game_id = $1)
                 UNION ALL
                 SELECT 'seats' FROM (SELECT ARRAY(SELECT player_id FROM seats WHERE game_id = $1)) AS stored (players)
                 WHERE NOT (players @> $4 AND players <@ $4)
                    OR EXISTS (SELECT FROM seats WHERE game_id = $1 AND status <> $3::json ->> 'status')
             )
             WHERE $2 = (SELECT max(seq) FROM events WHERE game_id = $1)",
        );
        let query = query.bind(expected.game_id).bind(i64::from(expected.seq));
        Ok(query
            .bind(expected.row()?)
            .bind(&expected.projection.players)
            .fetch_optional(&self.pool)
            .await?)
    }

    /// Replaces a game's projections, unless its log has grown since they were worked out.
    pub(crate) async fn replace_projections(&self, fresh: &Projected) -> Result<Appended> {
        let mut write = self.begin().await?;
        // Emptied and written again, which holds up appends that change them until this commits.
        // Seats are the main statement, and so are locked first, as an append locks them.
        forget(fresh.game_id, &mut *write.sql).await?;
        let insert = sqlx::query(
            "WITH summarised AS (
                 INSERT INTO summaries SELECT * FROM json_populate_record(NULL::summaries, $2::json)
                 ON CONFLICT DO NOTHING
             )
             INSERT INTO seats SELECT $1, unnest($3), $2::json ->> 'status' ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(fresh.game_id).bind(fresh.row()?).bind(&fresh.projection.players);
        insert.execute(&mut *write.sql).await?;
        let last = sqlx::query_scalar::<_, i32>("SELECT max(seq) FROM events WHERE game_id = $1");
        let last: Seq = last.bind(fresh.game_id).fetch_one(&mut *write.sql).await?.cast_unsigned();
        if last != fresh.seq {
            return Ok(Appended::Beaten);
        }
        write.commit(()).await.map(|()| Appended::Committed)
    }

    /// For projections that belong to no log.
    pub(crate) async fn forget_projections(&self, game: GameId) -> Result<()> {
        forget(game, &self.pool).await
    }
}

async fn forget(game: GameId, sql: impl sqlx::PgExecutor<'_>) -> Result<()> {
    let query = sqlx::query(
        "WITH forgotten AS (DELETE FROM summaries WHERE game_id = $1) DELETE FROM seats WHERE game_id = $1",
    );
    query.bind(game).execute(sql).await?;
    Ok(())
}
