//! What this project's own tests and benchmarks need from inside the crate. Not public API.

mod clocked_server;
pub mod deals;

pub use self::clocked_server::ClockedServer;
pub use crate::{domain::test_support::*, store::cluster::Cluster};
