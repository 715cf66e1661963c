//! What this project's own tests and benchmarks need from inside the crate. Not public API.

mod random_game;

pub use random_game::RandomGame;
