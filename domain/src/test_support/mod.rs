//! What this project's own tests and benchmarks need from inside the crate.

pub mod bots;
mod random_game;
pub mod record;

pub use self::random_game::RandomGame;
