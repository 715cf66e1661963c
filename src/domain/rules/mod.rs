//! The rules of Ill-Tempered Tikis, as pure functions.
//!
//! A whole game needs no server and no database:
//!
//! ```
//! use tikis::log::{GameId, Ledger, PlayerId, Secret, Timestamp};
//! use tikis::rules::{Command, Game, Occupant, Options, Status};
//!
//! let now = Timestamp::from_millis(0);
//! let secret = Secret::from_bytes([7; 32]);
//! let setup = Options::default().into();
//! let (mut ledger, first) = Ledger::<Game>::create(GameId::random(), setup, secret.clone(), now);
//! let mut log = Vec::new();
//!
//! for _ in 0..2 {
//!     let join = Command::Join(Occupant::Player(PlayerId::random()), None);
//!     log.extend(ledger.submit(&join, now).events);
//! }
//! while ledger.game().status() == Status::Playing {
//!     let seat = ledger.game().waiting_on().next().unwrap();
//!     let action = ledger.game().legal_actions(seat)[0];
//!     let decision = ledger.submit(&Command::Act(seat, action), now);
//!     assert_eq!(decision.refusal, None);
//!     log.extend(decision.events);
//! }
//!
//! // The state is nothing but the fold of the log.
//! let mut replay = Ledger::<Game>::begin(secret, &first)?;
//! for entry in &log {
//!     replay.fold(entry)?;
//! }
//! assert_eq!(replay, ledger);
//! assert!(replay.game().result().is_some());
//! # Ok::<(), tikis::log::BadEntry>(())
//! ```

mod card;
mod command;
mod decide;
mod discard;
pub mod event;
mod evolve;
pub(crate) mod family;
mod game;
pub(crate) mod hand;
mod legal;
pub(crate) mod options;
mod orders;
mod refusal;
pub(crate) mod seat;
pub(crate) mod seen;
pub(crate) mod table;
pub mod view;

pub use card::{Card, Colour, God, Source};
pub use command::{Action, Command, Setup};
pub use event::Event;
pub(crate) use game::RULES_VERSION;
pub use game::{Game, Status};
pub use options::{Choices, Mode, OnTimeout, Options, OutOfRange};
pub use orders::Orders;
pub use refusal::Refusal;
pub use seat::{BotLevel, Entropy, Occupant, Seat};
pub use view::View;

/// A turn's number, counted from 1, one for each seat's turn.
pub type TurnNumber = u16;

#[cfg(test)]
pub(crate) mod tests;
