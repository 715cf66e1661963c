//! A statement that is put together from parts, since which tables it writes is known only as it runs.

use std::fmt::Write;

use serde::Serialize;
use sqlx::{Arguments, AssertSqlSafe, Encode, Postgres, Type, postgres::PgArguments, query::Query};

use super::projections::Rows;

/// A `WITH` list. One of its members is `claimed`, the games whose rows are to be written.
pub(super) struct Statement {
    sql: String,
    arguments: PgArguments,
}

const CLAIMED: &str = "game_id = ANY (ARRAY(TABLE claimed))";

impl Statement {
    pub(super) fn new(with: &str) -> Self {
        Self { sql: with.into(), arguments: PgArguments::default() }
    }

    /// Gives the parameter's number.
    pub(super) fn bind<'a>(
        &mut self,
        value: impl Encode<'a, Postgres> + Type<Postgres>,
    ) -> sqlx::Result<usize> {
        self.arguments.add(value).map_err(sqlx::Error::Encode)?;
        Ok(self.arguments.len())
    }

    /// Each row serialises with the names in `columns`. The others take their defaults.
    pub(super) fn insert(
        &mut self,
        table: &'static str,
        columns: &'static str,
        rows: impl Iterator<Item = impl Serialize>,
    ) -> sqlx::Result<()> {
        let rows: Vec<_> = rows.collect();
        if !rows.is_empty() {
            let json =
                serde_json::to_string(&rows).map_err(|error| sqlx::Error::Encode(error.into()))?;
            self.insert_json(table, columns, json, "")?;
        }
        Ok(())
    }

    fn insert_json(
        &mut self,
        table: &str,
        columns: &str,
        json: String,
        on_conflict: &str,
    ) -> sqlx::Result<()> {
        let rows = self.bind(json)?;
        let _ = write!(
            self.sql,
            ", {table}_rows AS (SELECT * FROM json_populate_recordset(NULL::{table}, ${rows}::json)),
               {table}_written AS (
                   INSERT INTO {table} ({columns}) SELECT {columns} FROM {table}_rows WHERE {CLAIMED} {on_conflict}
               )"
        );
        Ok(())
    }

    /// Makes each of `projected` all that its table holds of its game.
    pub(super) fn replace<'a>(
        &mut self,
        projected: impl Iterator<Item = &'a Rows>,
    ) -> sqlx::Result<()> {
        let mut projected: Vec<&Rows> = projected.collect();
        projected.sort_by_key(|rows| rows.table.name);
        for of_table in projected.chunk_by(|a, b| a.table.name == b.table.name) {
            let table = of_table[0].table;
            let (name, key, columns) = (table.name, table.key, table.columns);
            let json: Vec<&str> =
                of_table.iter().flat_map(|rows| &rows.json).map(String::as_str).collect();
            let new = columns.replace(',', ", excluded.");
            let upsert =
                format!("ON CONFLICT ({key}) DO UPDATE SET ({columns}) = ROW(excluded.{new})");
            self.insert_json(
                name,
                &format!("{key}, {columns}"),
                format!("[{}]", json.join(",")),
                &upsert,
            )?;
            if !table.has_one_row_a_game() {
                let games =
                    self.bind(of_table.iter().map(|rows| rows.game_id).collect::<Vec<_>>())?;
                let _ = write!(
                    self.sql,
                    ", {name}_deleted AS (
                         DELETE FROM {name} WHERE game_id = ANY (${games}) AND {CLAIMED}
                         AND ({key}) NOT IN (SELECT {key} FROM {name}_rows)
                     )"
                );
            }
        }
        Ok(())
    }

    /// It returns the claimed games. Only names from this program's source are in its text.
    pub(super) fn query(self) -> Query<'static, Postgres, PgArguments> {
        sqlx::query_with(AssertSqlSafe(self.sql + " TABLE claimed"), self.arguments)
    }
}
