//! The score sheet.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Setup, Stacking, Stage};
use crate::log::{Digest, GameId};

/// How a stacking game stands.
#[derive(Debug, Serialize, ToSchema)]
pub struct StackingView {
    pub id: GameId,
    /// `playing`, `finished`, or `cancelled` if it was abandoned.
    pub status: &'static str,
    /// The SHA-256 of the secret that fixes every spin.
    commitment: Digest,
    setup: Setup,
    /// How many figures each player has.
    share: u8,
    /// 1, and then one more for each tiebreak.
    pub round: u8,
    /// Whose turn it is.
    pub active_seat: Option<u8>,
    /// How many they must stack. Null before the spin.
    pub target: Option<u8>,
    pub seats: Vec<StackingSeat>,
    pub result: Option<StackingResult>,
}

/// One player in this round.
#[derive(Debug, Serialize, ToSchema)]
pub struct StackingSeat {
    pub seat: u8,
    /// Null once the scorekeeper has been erased.
    name: Option<String>,
    /// The figures that they have stacked in this round.
    pub(crate) score: u8,
    /// Whether their stack fell in this round.
    pub(crate) fell: bool,
    /// False for those who are not in a tiebreak.
    pub(crate) in_round: bool,
}

/// How a stacking game ended.
#[derive(Debug, Serialize, ToSchema)]
pub struct StackingResult {
    /// Null for a draw.
    pub winner: Option<u8>,
}

impl Stacking {
    /// `names` are in seat order. They are kept beside the log, so they may be missing.
    pub fn view(&self, names: &[String]) -> StackingView {
        let seats = (0..self.setup.seats).map(|seat| {
            let place = self.contenders.iter().position(|&contender| contender == seat);
            let stack = place.and_then(|place| self.stacks.get(place)).copied().unwrap_or_default();
            let name = names.get(usize::from(seat)).cloned();
            StackingSeat {
                seat,
                name,
                score: stack.score,
                fell: stack.fell,
                in_round: place.is_some(),
            }
        });
        let (target, result) = match self.stage {
            Stage::ToSpin | Stage::Abandoned => (None, None),
            Stage::ToStack { target } => (Some(target), None),
            Stage::Finished { winner } => (None, Some(StackingResult { winner })),
        };
        StackingView {
            id: self.id,
            status: self.status(),
            commitment: self.commitment,
            setup: self.setup,
            share: self.setup.share(),
            round: self.round,
            active_seat: self.active_seat(),
            target,
            seats: seats.collect(),
            result,
        }
    }
}
