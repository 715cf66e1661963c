//! Many appends as one statement, which returns the games that were appended to. They go as one
//! array for each column, which costs Postgres far less to take apart than JSON does.

use serde::Serialize;
use sqlx::{
    Postgres,
    postgres::{PgArguments, PgBindIterExt},
    query::Query,
    types::Json,
};

use super::{Append, Change, Projection};
use crate::{
    domain::log::{GameId, PlayerId, Timestamp},
    store::Beside,
};

// Postgres sets up every part of a statement each time, so the part that is seldom needed is left
// out when it can be.
const MOVES: &str = concat!(include_str!("moves.sql"), "TABLE claimed");
const MOVES_AND_LOBBIES: &str =
    concat!(include_str!("moves.sql"), ",", include_str!("lobbies.sql"), "TABLE claimed");

#[derive(Serialize)]
struct Lobby<'a> {
    game_id: GameId,
    status: &'a str,
    players: &'a [PlayerId],
    beside: Option<&'a Beside>,
}

impl Append {
    fn first_at(&self) -> Option<Timestamp> {
        self.events.first().map(|first| first.at)
    }

    fn projection(&self) -> Option<&Projection> {
        match &self.change {
            Change::Nothing => None,
            Change::Standing(it) | Change::Seating(it) | Change::NewGame(it, _) => Some(it),
        }
    }

    fn lobby(&self) -> Option<Lobby<'_>> {
        let (Projection { status, players, .. }, beside) = match &self.change {
            Change::Nothing | Change::Standing(_) => return None,
            Change::Seating(projection) => (projection, None),
            Change::NewGame(projection, beside) => (projection, Some(&**beside)),
        };
        Some(Lobby { game_id: self.game_id, status, players, beside })
    }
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
    let lobbies: Vec<_> = appends().filter_map(Append::lobby).collect();
    let query = sqlx::query(if lobbies.is_empty() { MOVES } else { MOVES_AND_LOBBIES });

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

    let retries =
        appends().filter_map(|append| Some((append.game_id, append.remembered.as_ref()?)));
    columns!(
        query,
        retries,
        |(game, it)| game,
        it.key.player_id,
        &*it.key.key,
        it.key.fingerprint,
        &*it.answer
    );

    let projections = appends().filter_map(|append| Some((append, append.projection()?)));
    columns!(
        query,
        projections,
        |(append, it)| append.game_id,
        it.kind,
        it.status,
        it.public,
        array_text(&it.waiting_on),
        it.due_at,
        it.bot_to_move,
        append.first_at(),
        &*it.summary
    );

    let notices =
        appends().flat_map(|append| append.notices.iter().map(move |notice| (append, notice)));
    columns!(
        query,
        notices,
        |(append, notice)| append.game_id,
        notice.player_id,
        &*notice.message,
        append.first_at(),
        notice.due_at
    );

    if lobbies.is_empty() { query } else { query.bind(Json(lobbies)) }
}

/// Postgres has no arrays of arrays of different lengths, so these go as text.
fn array_text(players: &[PlayerId]) -> String {
    format!("{{{}}}", players.iter().map(PlayerId::to_string).collect::<Vec<_>>().join(","))
}
