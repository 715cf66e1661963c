//! How one game counts.

use serde::{Deserialize, Serialize};

use crate::{
    log::{GameId, PlayerId, Timestamp},
    rules::Game,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Finish {
    Won,
    Drew,
    Lost,
    /// Resigned or forfeited.
    Out,
}

/// All that the standings need of a game that has ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Outcome {
    pub game_id: GameId,
    pub created_at: Timestamp,
    /// In seat order. Empty if the game was cancelled.
    pub finishes: Vec<(PlayerId, Finish)>,
}

impl Outcome {
    /// A seat counts for the player who was dealt it, so nobody escapes a loss by handing it over.
    pub fn of(game: &Game, created_at: Timestamp) -> Self {
        let finishes = game.sitters().filter_map(|(seat, sitter)| {
            let finish = match game.result()?.winner {
                Some(winner) if winner == seat => Finish::Won,
                _ if !game.table()?.places[seat].playing => Finish::Out,
                Some(_) => Finish::Lost,
                None => Finish::Drew,
            };
            let first_holder = game.predecessors.iter().find(|&&(_, held)| held == seat);
            let player = first_holder.map(|&(player, _)| player).or(sitter.occupant.player_id())?;
            Some((player, finish))
        });
        Self { game_id: game.id, created_at, finishes: finishes.collect() }
    }
}
