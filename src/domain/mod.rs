//! The pure part: no I/O, no clock and no randomness but what is passed in.

pub(crate) mod bots;
pub(crate) mod league;
pub mod log;
pub(crate) mod record;
pub mod rules;
pub(crate) mod stacking;
