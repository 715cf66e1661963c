//! Projections' rows: comparing them with what is stored, and replacing them.

use serde::Serialize;
use serde_json::{Map, Value};
use sqlx::{AssertSqlSafe, query_scalar, types::Json};

use super::{Appended, Result, Store, statement::Statement};
use crate::domain::log::{GameId, Seq};

/// A table that holds a projection.
pub(crate) struct Table {
    pub(crate) name: &'static str,
    /// The columns of its primary key, which starts with `game_id`, and the rest, as SQL lists.
    /// The function `write_NAME` takes them in this order.
    pub(crate) key: &'static str,
    pub(crate) columns: &'static str,
}

/// All that one table holds of one game.
pub(crate) struct Rows {
    pub(super) table: &'static Table,
    pub(super) game_id: GameId,
    pub(super) json: Vec<String>,
}

impl Table {
    /// Each row serialises with the table's column names.
    pub(crate) fn rows(
        &'static self,
        game_id: GameId,
        rows: impl IntoIterator<Item = impl Serialize>,
    ) -> Result<Rows> {
        let json = rows.into_iter().map(|row| serde_json::to_string(&row));
        Ok(Rows { table: self, game_id, json: json.collect::<Result<_, _>>()? })
    }

    pub(super) fn has_one_row_a_game(&self) -> bool {
        self.key == "game_id"
    }
}

impl Store {
    /// A page of the ids that any game table knows, in order.
    pub(crate) async fn game_ids(&self, after: Option<GameId>) -> Result<Vec<GameId>> {
        let query = query_scalar!(
            r#"(SELECT game_id AS "id!: GameId" FROM games WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
               UNION (SELECT DISTINCT game_id FROM events WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
               UNION (SELECT game_id FROM summaries WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
               UNION (SELECT game_id FROM outcomes WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
               UNION (SELECT DISTINCT game_id FROM seats WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
               UNION (SELECT DISTINCT game_id FROM offers WHERE game_id >= $1 ORDER BY 1 LIMIT 1000)
               ORDER BY 1 LIMIT 1000"#,
            after.map(|after| after.0).unwrap_or_default(),
        );
        let mut ids = query.fetch_all(&self.pool).await?;
        ids.retain(|&id| Some(id) != after);
        Ok(ids)
    }

    /// The tables and columns that differ from `expected`. `None` if the log has grown past `seq`.
    pub(crate) async fn differences(
        &self,
        seq: Seq,
        expected: &[Rows],
    ) -> Result<Option<Vec<String>>> {
        type Stored = Json<Vec<Map<String, Value>>>;
        let mut stale = Vec::new();
        for Rows { table, game_id, json } in expected {
            let Table { name, key, .. } = table;
            let query = sqlx::query_as(AssertSqlSafe(format!(
                "SELECT (SELECT coalesce(json_agg(it ORDER BY {key}), '[]') FROM {name} AS it WHERE game_id = $1),
                        (SELECT coalesce(json_agg(it ORDER BY {key}), '[]')
                         FROM json_populate_recordset(NULL::{name}, $3::json) AS it)
                 WHERE $2 = (SELECT max(seq) FROM events WHERE game_id = $1)"
            )));
            let query =
                query.bind(game_id).bind(i64::from(seq)).bind(format!("[{}]", json.join(",")));
            let Some::<(Stored, Stored)>((stored, wanted)) =
                query.fetch_optional(&self.pool).await?
            else {
                return Ok(None);
            };
            match (&stored[..], &wanted[..]) {
                ([stored], [wanted]) if table.has_one_row_a_game() => {
                    // These two follow from when the row was written, which the log cannot tell.
                    let differing = (wanted.iter()).filter(|&(column, value)| {
                        !["reached", "look_at"].contains(&column.as_str())
                            && stored.get(column) != Some(value)
                    });
                    stale.extend(differing.map(|(column, _)| format!("{name}.{column}")));
                }
                (stored, wanted) => stale.extend((stored != wanted).then(|| (*name).to_owned())),
            }
        }
        Ok(Some(stale))
    }

    /// Writes a game's projections as an append would, unless its log has grown past `seq`.
    pub(crate) async fn replace_projections(
        &self,
        game: GameId,
        seq: Seq,
        fresh: &[Rows],
    ) -> Result<Appended> {
        let mut statement = Statement::default();
        statement.replace(fresh.iter())?;
        let mut write = self.begin().await?;
        // The rows are locked from here on, so an append that changes them comes before or after.
        statement.query(|writes| format!("SELECT {writes}")).execute(&mut *write.sql).await?;
        let last = query_scalar!("SELECT max(seq) FROM events WHERE game_id = $1", game.0);
        if last.fetch_one(&mut *write.sql).await? != Some(seq.cast_signed()) {
            return Ok(Appended::Conflict);
        }
        write.commit().await.map(|()| Appended::Committed)
    }

    /// For rows that belong to no log.
    pub(crate) async fn forget_projection(&self, game: GameId, table: &Table) -> Result<()> {
        let sql = AssertSqlSafe(format!("DELETE FROM {} WHERE game_id = $1", table.name));
        sqlx::query(sql).bind(game).execute(&self.pool).await?;
        Ok(())
    }
}
