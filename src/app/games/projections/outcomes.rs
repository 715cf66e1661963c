//! How each of a league's games counts, once it has ended. The standings are a fold over these.

use crate::{
    app::{
        error::Result,
        games::repository::{Aggregate, Change, Projection},
    },
    domain::{league::Outcome, rules::Game},
    store::{Rows, Table},
};

const TABLE: &Table = &Table { name: "outcomes", key: "game_id", columns: "created_at, finishes" };

pub(crate) const PROJECTION: Projection<Game> = Projection { table: TABLE, project };

fn project(&Change { game_id, created_at, after, .. }: &Change<'_, Game>) -> Result<Option<Rows>> {
    if !(after.is_organised() && after.has_ended()) {
        return Ok(None);
    }
    Ok(Some(TABLE.rows(game_id, [Outcome::of(after, created_at)])?))
}
