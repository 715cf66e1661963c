//! The real server, in this process, on a clock that the test moves.

use std::{
    net::SocketAddr,
    sync::{Arc, atomic::AtomicI64},
};

use clap::Parser;

use crate::{
    adapters::cli::serve::{Args, Running},
    app::clock::Clock,
};

pub struct ClockedServer(Running);

impl ClockedServer {
    /// `flags` are those of `tikis serve`, and `millis` is the time.
    pub async fn start(flags: &[&str], millis: Arc<AtomicI64>) -> anyhow::Result<Self> {
        let args = Args::try_parse_from(["serve"].iter().chain(flags))?;
        Running::start(args, Clock::Injected(millis)).await.map(Self)
    }

    pub fn address(&self) -> SocketAddr {
        self.0.address
    }

    pub async fn stop(self) {
        self.0.stop().await;
    }
}
