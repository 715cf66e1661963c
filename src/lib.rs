//! Tikis: an event-sourced server for the card game Ill-Tempered Tikis.
//!
//! The library is the part that needs no server: [`rules`] plays the game, and [`log`] chains its
//! events.

pub mod log;
pub mod rules;

#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod test_support;
