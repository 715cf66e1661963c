//! What an audit says.

use serde::Serialize;
use utoipa::ToSchema;

use crate::domain::{
    log::Timestamp,
    rules::{Card, Seat, event::PickupCode},
};

/// Every lock of a game, and whether its log is sound.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Audit {
    /// Whether there are no problems.
    pub(crate) valid: bool,
    /// Each breach of the lockout, and the first event that fails verification.
    pub(crate) problems: Vec<Finding>,
    /// One for each card that a wild pushed out, in order.
    pub(crate) lockouts: Vec<Lockout>,
}

/// Something wrong with a log.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = AuditProblem)]
pub(crate) struct Finding {
    /// The event at fault. Null when it is a record's signature.
    pub(crate) seq: Option<u32>,
    /// What is wrong, in words that reveal no hidden card.
    pub(crate) problem: String,
}

/// The life of one locked card in the discard pile.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, ToSchema)]
pub(crate) struct Lockout {
    /// The regular card that was pushed out.
    pub(super) card: Card,
    /// The wild that pushed it.
    pub(super) wild: Card,
    /// The seat that played the wild.
    pub(super) by_seat: Seat,
    /// The seat whose family lost the card.
    pub(super) from_seat: Seat,
    /// The event that locked it.
    pub(super) seq: u32,
    /// When it was locked.
    pub(super) at: Timestamp,
    /// The turn on which it was locked.
    pub(super) turn: u32,
    /// The first turn on which it is not locked.
    pub(super) free_on_turn: u32,
    /// When that turn began. Null if it has not, or if the card had left the pile by then.
    pub(super) freed_at: Option<Timestamp>,
    /// The draws that were refused while it was on top, or that asked for it.
    pub(super) refused: Vec<Refused>,
    /// What became of it.
    pub(super) outcome: Outcome,
    /// How it left the pile. Null while it is there.
    pub(super) ended: Option<Ended>,
    /// A row for each change while it was in the pile.
    pub(super) timeline: Vec<Row>,
}

/// A draw from the discard pile that was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = LockoutRefusal)]
pub(super) struct Refused {
    /// The event.
    pub(super) seq: u32,
    /// When.
    pub(super) at: Timestamp,
    /// On which turn.
    pub(super) turn: u32,
    /// The seat that asked.
    pub(super) seat: Seat,
    /// The reason that it was given.
    pub(super) code: PickupCode,
}

/// What became of a locked card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = LockoutOutcome)]
pub(super) enum Outcome {
    /// A seat drew it.
    Taken,
    /// It went into a new deck.
    Reshuffled,
    /// It is still in the discard pile.
    InPile,
}

/// The event at which a locked card left the pile.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = LockoutEnd)]
pub(super) struct Ended {
    /// The event.
    pub(super) seq: u32,
    /// When.
    pub(super) at: Timestamp,
    /// On which turn.
    pub(super) turn: u32,
    /// The seat that took it. Null for a reshuffle.
    pub(super) seat: Option<Seat>,
}

/// How a card lay from one event on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = LockoutRow)]
pub(super) struct Row {
    /// The event.
    pub(super) seq: u32,
    /// When.
    pub(super) at: Timestamp,
    /// On which turn.
    pub(super) turn: u32,
    /// Whether the lock held.
    pub(super) locked: bool,
    /// The card directly above it.
    pub(super) covered_by: Option<Card>,
    /// The seat whose draw of it would have been accepted.
    pub(super) takeable_by: Option<Seat>,
}
