//! Many appends as one statement. They go as one array for each column, which costs Postgres far
//! less to take apart than JSON does.

use serde::Serialize;
use sqlx::{
    Postgres,
    postgres::{PgArguments, PgBindIterExt},
    query::Query,
    types::Json,
};

use super::Append;
use crate::{
    log::{GameId, PlayerId},
    store::Beside,
};

#[derive(Serialize)]
struct Lobby<'a> {
    game_id: GameId,
    players: &'a [PlayerId],
    beside: Option<&'a Beside>,
}

/// Binds one array for each expression, holding its value for every row.
macro_rules! columns {
    ($query:ident, $rows:expr, |$row:pat_param| $($column:expr),+) => {
        let rows: Vec<_> = $rows.collect();
        $(
            #[allow(unused_variables, reason = "a column uses only part of its row")]
            let $query = $query.bind(rows.iter().map(|&$row| $column).bind_iter());
        )+
    };
}

pub(super) fn statement(appends: &[&Append]) -> Query<'static, Postgres, PgArguments> {
    let appends = || appends.iter().copied();
    let query = sqlx::query(include_str!("batch.sql"));

    let entries = appends().flat_map(|append| {
        let afters = std::iter::once(append.after).chain(std::iter::repeat(None));
        append.events.iter().zip(afters).map(|(entry, after)| (append.game_id, entry, after))
    });
    columns!(
        query,
        entries,
        |(game, entry, after)| game,
        entry.seq.cast_signed(),
        entry.at,
        &*entry.kind,
        entry.data.as_str(),
        entry.hash,
        after
    );

    let projections = appends().map(|append| (append.game_id, &append.projection));
    columns!(
        query,
        projections,
        |(game, it)| game,
        it.kind,
        it.seq.cast_signed(),
        it.status,
        it.public,
        array_text(&it.waiting_on),
        it.due_at,
        it.bot_to_move,
        it.updated_at,
        it.summary.get()
    );

    let notices =
        appends().flat_map(|append| append.notices.iter().map(|notice| (append.game_id, notice)));
    columns!(
        query,
        notices,
        |(game, notice)| game,
        notice.player_id,
        notice.due_at,
        notice.message.get()
    );

    let retries =
        appends().filter_map(|append| Some((append.game_id, append.remembered.as_ref()?)));
    columns!(
        query,
        retries,
        |(game, it)| game,
        it.key.player_id,
        &*it.key.key,
        it.key.fingerprint,
        it.answer.get()
    );

    let lobbies = appends().filter_map(|append| {
        Some(Lobby {
            game_id: append.game_id,
            players: append.players.as_ref()?,
            beside: append.beside.as_ref(),
        })
    });
    query.bind(Json(lobbies.collect::<Vec<_>>()))
}

/// Postgres has no arrays of arrays of different lengths, so these go as text.
fn array_text(players: &[PlayerId]) -> String {
    format!("{{{}}}", players.iter().map(PlayerId::to_string).collect::<Vec<_>>().join(","))
}
