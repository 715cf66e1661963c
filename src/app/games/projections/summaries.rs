//! What lists and jobs need to know of a game without folding it.

use serde::Serialize;

use crate::{
    app::{
        error::Result,
        games::repository::{Aggregate, Change, Projection},
    },
    domain::log::{GameId, PlayerId, Timestamp},
    store::{Rows, Table},
};

const TABLE: &Table = &Table {
    name: "summaries",
    key: "game_id",
    columns: "kind, status, public, waiting_on, due_at, bot_to_move, created_at, summary",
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
    #[serde(flatten)]
    columns: Columns<S>,
}

pub(crate) const fn projection<G: Summarise>() -> Projection<G> {
    Projection { table: TABLE, project }
}

fn project<G: Summarise>(
    &Change { game_id, created_at, before, after, .. }: &Change<'_, G>,
) -> Result<Option<Rows>> {
    let (status, columns) = (after.status_name(), after.summarise());
    if before.is_some_and(|before| before.status_name() == status && before.summarise() == columns)
    {
        return Ok(None);
    }
    Ok(Some(TABLE.rows(game_id, [Row { game_id, kind: G::KIND, status, created_at, columns }])?))
}
