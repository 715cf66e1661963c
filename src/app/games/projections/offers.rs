//! Who has been offered a seat where, which is behind every list of offers.

use serde_json::json;

use crate::{
    app::{
        error::Result,
        games::repository::{Change, Projection},
    },
    domain::rules::{Game, offer::Offer},
    store::{Rows, Table},
};

const TABLE: &Table = &Table {
    name: "offers",
    key: "game_id, offer_id",
    columns: "kind, offered_by, player_id, pending, offered_at",
};

pub(crate) const PROJECTION: Projection<Game> = Projection { table: TABLE, project };

fn project(&Change { game_id, before, after, .. }: &Change<'_, Game>) -> Result<Option<Rows>> {
    if before.is_some_and(|before| before.offers() == after.offers()) {
        return Ok(None);
    }
    let row = |offer: &Offer| {
        json!({
            "game_id": game_id,
            "offer_id": offer.id,
            "kind": offer.kind(),
            "offered_by": offer.terms.sender(),
            "player_id": offer.player,
            "pending": offer.is_pending(),
            "offered_at": offer.made_at,
        })
    };
    Ok(Some(TABLE.rows(game_id, after.offers().iter().map(row))?))
}
