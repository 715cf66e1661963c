//! The use cases, and the background jobs that run them with nobody asking.

pub(crate) mod blocking;
pub(crate) mod clock;
pub(crate) mod error;
pub(crate) mod games;
pub(crate) mod jobs;
pub(crate) mod leagues;
pub(crate) mod node;
pub(crate) mod players;
