//! What lists and jobs need to know of a game without folding it.

use serde::Serialize;

use crate::{
    app::{
        error::Result,
        games::repository::{Aggregate, Change, Projection},
    },
    domain::log::{GameId, PlayerId, Seq, Timestamp},
    store::{Rows, Table},
};

const TABLE: &Table = &Table {
    name: "summaries",
    key: "game_id",
    columns: "kind, status, public, waiting_on, due_at, bot_to_move, created_at, summary, reached",
};

pub(crate) trait Summarise: Aggregate {
    /// What a list shows of the game.
    type Summary: Serialize + PartialEq;

    fn summarise(&self) -> Columns<Self::Summary>;
}

/// They are written only when they change, so none may change with every event.
#[derive(Default, PartialEq, Serialize)]
pub(crate) struct Columns<S> {
    /// Whether it is in the public lists.
    pub(crate) public: bool,
    pub(crate) waiting_on: Vec<PlayerId>,
    /// When the server must next act by itself.
    pub(crate) due_at: Option<Timestamp>,
    pub(crate) bot_to_move: bool,
    pub(crate) summary: S,
}

#[derive(Serialize)]
struct Row<S> {
    game_id: GameId,
    kind: &'static str,
    status: &'static str,
    created_at: Timestamp,
    /// The end of the log, as the row is written. A log that is ever shorter has lost events.
    reached: Seq,
    #[serde(flatten)]
    columns: Columns<S>,
}

pub(crate) const fn projection<G: Summarise>() -> Projection<G> {
    Projection { table: TABLE, project }
}

fn project<G: Summarise>(
    &Change { game_id, created_at, before, events, after }: &Change<'_, G>,
) -> Result<Option<Rows>> {
    let (status, columns) = (after.status_name(), after.summarise());
    if before.is_some_and(|before| before.status_name() == status && before.summarise() == columns)
    {
        return Ok(None);
    }
    let reached = events.last().map_or(0, |(head, _)| head.seq);
    Ok(Some(
        TABLE.rows(
            game_id,
            [Row { game_id, kind: G::KIND, status, created_at, reached, columns }],
        )?,
    ))
}
