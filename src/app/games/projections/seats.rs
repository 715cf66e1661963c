//! Who is in which game, so that a player's current games are found without reading their old ones.

use serde_json::json;

use crate::{
    app::{
        error::Result,
        games::repository::{Aggregate, Change, Projection},
    },
    store::{Rows, Table},
};

const TABLE: &Table = &Table { name: "seats", key: "game_id, player_id", columns: "status" };

pub(crate) const fn projection<G: Aggregate>() -> Projection<G> {
    Projection { table: TABLE, project }
}

fn project<G: Aggregate>(change: &Change<'_, G>) -> Result<Option<Rows>> {
    let (game_id, status, players) =
        (change.game_id, change.after.status_name(), change.after.players());
    if change
        .before
        .is_some_and(|before| before.status_name() == status && before.players() == players)
    {
        return Ok(None);
    }
    let row = |player| json!({"game_id": game_id, "player_id": player, "status": status});
    Ok(Some(TABLE.rows(game_id, players.into_iter().map(row))?))
}
