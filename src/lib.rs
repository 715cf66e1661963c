//! Tikis: an event-sourced server for the card game Ill-Tempered Tikis.
//!
//! The library is the part that needs no server: [`rules`] plays the game, and [`log`] chains its
//! events.
//!
//! Their implementations of utoipa's traits are for the server's own OpenAPI document. They are not
//! public API, and change with that crate.

pub mod log;
pub mod rules;

mod bots;
#[doc(hidden)]
pub mod cli;
mod clock;
mod embedded;
mod error;
mod games;
mod http;
mod jobs;
mod keys;
mod links;
mod mail;
mod metrics;
mod node;
mod players;
mod record;
mod stacking;
mod store;
mod text;
mod threads;
mod web;
mod webhooks;

#[cfg(feature = "test-support")]
#[doc(hidden)]
pub mod test_support;
