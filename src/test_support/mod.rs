//! What this project's own tests and benchmarks need from inside the crate. Not public API.

pub mod bots;
mod clocked_server;
pub mod deals;
mod random_game;
pub mod record;

pub use self::{clocked_server::ClockedServer, random_game::RandomGame};
pub use crate::store::cluster::Cluster;
