//! The pure part of Tikis: no I/O, no clock and no randomness but what is passed in.
//!
//! [`rules`] plays the game, and [`log`] chains its events. What these pages do not show is for the
//! server's own use, and changes with it. So do the implementations of utoipa's and sqlx's traits.

#[doc(hidden)]
pub mod bots;
#[cfg(feature = "sqlx")]
mod columns;
#[doc(hidden)]
pub mod league;
pub mod log;
#[doc(hidden)]
pub mod record;
pub mod rules;
mod spreadsheet;
#[doc(hidden)]
pub mod stacking;
#[cfg(any(test, feature = "test-support"))]
#[doc(hidden)]
pub mod test_support;
#[doc(hidden)]
pub mod text;
