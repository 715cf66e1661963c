//! Many appends as one statement, which returns the games that were appended to.

use sqlx::postgres::PgBindIterExt;

use super::Append;
use crate::store::statement::Statement;

/// Binds one array for each expression, holding its value for every row. Postgres takes arrays
/// apart for less than it does JSON.
macro_rules! columns {
    ($statement:ident, $rows:expr, |$row:pat_param| $($column:expr),+) => {
        let rows: Vec<_> = $rows.collect();
        $(
            #[allow(unused_variables, reason = "a column uses only part of its row")]
            $statement.bind(rows.iter().map(|&$row| $column).bind_iter())?;
        )+
    };
}

pub(super) fn statement(appends: &[&Append]) -> sqlx::Result<Statement> {
    let appends = || appends.iter().copied();
    let mut statement = Statement::new(include_str!("append.sql"));

    let entries = appends().flat_map(|append| {
        let afters = std::iter::once(append.after).chain(std::iter::repeat(None));
        append.events.iter().zip(afters).map(|(entry, after)| (append.game_id, entry, after))
    });
    columns!(
        statement,
        entries,
        |(game, entry, after)| game,
        entry.seq.cast_signed(),
        entry.at,
        &*entry.kind,
        entry.data.as_str(),
        entry.hash,
        after
    );
    let responses =
        appends().filter_map(|append| Some((append.game_id, append.response.as_ref()?)));
    columns!(
        statement,
        responses,
        |(game, it)| game,
        it.key.player_id,
        &*it.key.key,
        it.key.fingerprint,
        &*it.answer
    );
    let notices =
        appends().flat_map(|append| append.notices.iter().map(move |notice| (append, notice)));
    columns!(
        statement,
        notices,
        |(append, notice)| append.game_id,
        notice.player_id,
        &*notice.message,
        append.events.first().map(|first| first.at),
        notice.due_at
    );

    // Postgres sets up every part of a statement each time, so a part with no rows is left out.
    statement.insert(
        "games",
        "game_id, kind, secret, title, invite, watch_key, guests, signed_by, signature, names_signature",
        appends().filter_map(|append| Some(append.metadata.as_ref()?.row(append.game_id))),
    )?;
    statement.insert(
        "subscription_queue",
        "subscriber, game_id, seq, at",
        appends().flat_map(|append| &append.subscriptions),
    )?;
    statement.replace(appends().flat_map(|append| &append.projections))?;
    Ok(statement)
}
