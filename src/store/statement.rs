//! A statement that is put together from parts, since which tables it writes is known only as it runs.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::value::RawValue;
use sqlx::{Arguments, AssertSqlSafe, Encode, Postgres, Type, postgres::PgArguments, query::Query};

use super::projections::Rows;

/// Each table is written by its function in the database, `write_TABLE`.
#[derive(Default)]
pub(super) struct Statement {
    calls: Vec<String>,
    arguments: PgArguments,
}

impl Statement {
    /// Gives the parameter as SQL names it.
    pub(super) fn bind<'a>(
        &mut self,
        value: impl Encode<'a, Postgres> + Type<Postgres>,
    ) -> sqlx::Result<String> {
        self.arguments.add(value).map_err(sqlx::Error::Encode)?;
        Ok(format!("${}", self.arguments.len()))
    }

    /// Each row serialises with the names in `columns`, which are in the order of the function's parameters.
    pub(super) fn insert(
        &mut self,
        table: &'static str,
        columns: &'static str,
        rows: impl Iterator<Item = impl Serialize>,
    ) -> sqlx::Result<()> {
        let rows = rows.map(|row| serde_json::to_string(&row).map_err(unencodable));
        let rows = rows.collect::<sqlx::Result<Vec<_>>>()?;
        if !rows.is_empty() {
            let parameters = self.bind_columns(columns.split(", "), rows.iter())?;
            self.calls.push(format!("write_{table}({})", parameters.join(", ")));
        }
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
            let columns = table.key.split(", ").chain(table.columns.split(", "));
            let mut parameters =
                self.bind_columns(columns, of_table.iter().flat_map(|rows| &rows.json))?;
            if !table.has_one_row_a_game() {
                parameters.push(self.bind(Vec::from_iter(of_table.iter().map(|it| it.game_id)))?);
            }
            self.calls.push(format!("write_{}({})", table.name, parameters.join(", ")));
        }
        Ok(())
    }

    /// One array for each column. Postgres would take ten times as long to take the JSON apart itself.
    fn bind_columns<'a>(
        &mut self,
        columns: impl Iterator<Item = &'static str>,
        rows: impl Iterator<Item = &'a String>,
    ) -> sqlx::Result<Vec<String>> {
        let rows = rows.map(|row| serde_json::from_str(row).map_err(unencodable));
        let rows: Vec<BTreeMap<&str, &RawValue>> = rows.collect::<sqlx::Result<_>>()?;
        let bind = |column: &str| {
            let cells = rows.iter().map(|row| match row.get(column).map(|cell| cell.get()) {
                Some(text) if text.starts_with('"') => {
                    serde_json::from_str(text).map_err(unencodable)
                }
                Some(json) => Ok((json != "null").then(|| json.to_owned())),
                None => Err(sqlx::Error::ColumnNotFound(column.into())),
            });
            self.bind(cells.collect::<sqlx::Result<Vec<Option<String>>>>()?)
        };
        columns.map(bind).collect()
    }

    /// `sql` is given an expression that makes the writes. Only names from this program's source are in it.
    pub(super) fn query(
        self,
        sql: impl FnOnce(String) -> String,
    ) -> Query<'static, Postgres, PgArguments> {
        let writes = match &self.calls[..] {
            [] => "NULL".into(),
            calls => format!("num_nulls({})", calls.join(", ")),
        };
        sqlx::query_with(AssertSqlSafe(sql(writes)), self.arguments)
    }
}

fn unencodable(error: serde_json::Error) -> sqlx::Error {
    sqlx::Error::Encode(error.into())
}
