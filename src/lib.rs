//! Tikis: an event-sourced server for the card game Ill-Tempered Tikis.
//!
//! The library is the part that needs no server: [`rules`] plays the game, and [`log`] chains its
//! events.
//!
//! Both come from the crate `tikis-domain`, which builds without the server.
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

mod adapters;
mod app;
mod store;
mod util;

use tikis_domain as domain;

#[doc(hidden)]
pub use adapters::cli;
pub use domain::{log, rules};

#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod test_support;
