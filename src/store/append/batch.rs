//! Many appends as one statement, so that all that belongs to each commits with it or not at all.

use serde_json::json;
use sqlx::{
    Postgres,
    postgres::{PgArguments, PgBindIterExt},
    query::Query,
};

use super::Append;
use crate::store::statement::Statement;

/// Binds one array for each expression, holding its value for every row, and gives the parameters.
macro_rules! columns {
    ($statement:ident, $rows:expr, |$row:pat_param| $($column:expr),+) => {{
        let rows: Vec<_> = $rows.collect();
        #[allow(unused_variables, reason = "a column uses only part of its row")]
        let parameters = [$($statement.bind(rows.iter().map(|&$row| $column).bind_iter())?),+];
        parameters.join(", ")
    }};
}

/// Its first column is the games that are in conflict. If there are any, it has written nothing.
pub(super) fn query(appends: &[&Append]) -> sqlx::Result<Query<'static, Postgres, PgArguments>> {
    build(appends, true)
}

pub(super) fn query_without_keys(
    appends: &[&Append],
) -> sqlx::Result<Query<'static, Postgres, PgArguments>> {
    build(appends, false)
}

fn build(
    appends: &[&Append],
    with_keys: bool,
) -> sqlx::Result<Query<'static, Postgres, PgArguments>> {
    let appends = || appends.iter().copied();
    let mut statement = Statement::default();

    let heads = columns!(
        statement,
        appends().map(|append| (append, append.response.as_ref().filter(|_| with_keys))),
        |(append, response)| append.game_id,
        append.after,
        response.map(|it| it.key.player_id),
        response.map(|it| &*it.key.key),
        response.map(|it| it.key.fingerprint),
        response.map(|it| &*it.answer)
    );
    let events = columns!(
        statement,
        appends().flat_map(|append| append.events.iter().map(|entry| (append.game_id, entry))),
        |(game, entry)| game,
        entry.seq.cast_signed(),
        entry.at,
        &*entry.kind,
        entry.data.as_str(),
        entry.hash
    );
    let notices = columns!(
        statement,
        appends().flat_map(|append| append.notices.iter().map(move |notice| (append, notice))),
        |(append, notice)| notice.player_id,
        &*notice.message,
        append.events.first().map(|first| first.at),
        notice.due_at
    );
    statement.insert(
        "games",
        "game_id, kind, secret, title, invite, watch_key, guests, signed_by, signature, names_signature",
        appends().filter_map(|append| Some(append.metadata.as_ref()?.row(append.game_id))),
    )?;
    statement.insert(
        "keys",
        "game_id, invite, watch_key",
        appends().filter_map(|append| Some(append.new_keys.as_ref()?.row(append.game_id))),
    )?;
    statement.insert("jobs", "job, since", appends().flat_map(|append| &append.jobs))?;
    let changes = appends().flat_map(|append| {
        append
            .concerned
            .iter()
            .map(|player| json!({"player_id": player, "game_id": append.game_id}))
    });
    statement.insert("changes", "player_id, game_id", changes)?;
    statement.replace(appends().flat_map(|append| &append.projections))?;
    Ok(statement.query(|writes| {
        format!(
            "SELECT conflicts, CASE WHEN conflicts = '{{}}' THEN {writes} END
             FROM append({heads}, {events}, {notices}) AS conflicts"
        )
    }))
}
