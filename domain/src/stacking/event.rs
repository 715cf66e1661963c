//! What can be asked, and what can happen. The events are a stored format.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{MAX_TIKIS, SEATS, SPINNER_MAX};
use crate::log::{Digest, GameId, PlayerId};

/// What a stacking game is played with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = StackingSetup)]
pub struct Setup {
    /// The player who created the game, and makes every move in it.
    pub scorekeeper: PlayerId,
    /// How many play.
    pub seats: u8,
    /// The seat of the youngest, who goes first.
    pub first_seat: u8,
    /// How many figures there are to share.
    pub tikis: u8,
    /// The highest number on the spinner.
    pub spinner_max: u8,
}

impl Setup {
    /// Says which choice is out of range, by its name in a request.
    pub fn check(self) -> Result<(), String> {
        let choices = [
            ("The number of `players`", self.seats, SEATS),
            ("`first_seat`", self.first_seat, 0..=self.seats.saturating_sub(1)),
            ("`tikis`", self.tikis, self.seats..=MAX_TIKIS),
            ("`spinner_max`", self.spinner_max, SPINNER_MAX),
        ];
        match choices.into_iter().find(|(_, given, range)| !range.contains(given)) {
            Some((what, _, range)) => {
                Err(format!("{what} must be from {} to {}.", range.start(), range.end()))
            }
            None => Ok(()),
        }
    }

    /// Each player's figures. Any left over stay in the box.
    pub fn share(self) -> u8 {
        self.tikis.checked_div(self.seats).unwrap_or(0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Spin,
    Report { stacked: u8 },
    Abandon,
}

/// Something that happened in a stacking game. Nothing in one is hidden.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", content = "data", rename_all = "snake_case")]
pub enum Event {
    StackingGameCreated { game_id: GameId, rules_version: u32, commitment: Digest, setup: Setup },
    Spun { seat: u8, shown: u8, target: u8 },
    StackReported { seat: u8, stacked: u8, fell: bool },
    TiebreakStarted { round: u8, seats: Vec<u8> },
    StackingGameFinished { winner: Option<u8> },
    StackingGameAbandoned {},
}
