//! Tikis: an event-sourced server for the card game Ill-Tempered Tikis.
//!
//! The library is the part that needs no server: [`rules`] plays the game, and [`log`] chains its
//! events.
//!
//! Their implementations of utoipa's traits are for the server's own OpenAPI document. They are not
//! public API, and change with that crate.

mod adapters;
mod app;
mod domain;
mod store;
mod util;

#[doc(hidden)]
pub use adapters::cli;
pub use domain::{log, rules};

#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod test_support;
