//! The server under load, over HTTP on loopback, on a durable Postgres of its own.
//!
//! `cargo bench --bench load [-- throughput | length | scale | stalled | streams | league]`. `docs/performance.md` explains
//! each figure. With `TIKIS_BASELINE` naming another `tikis` binary, it compares the two instead.

mod client;
mod league;
mod length;
mod rig;
mod scale;
mod stalled;
mod streams;
mod throughput;

use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit, setrlimit};

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let (_, most) = getrlimit(Resource::RLIMIT_NOFILE)?;
    setrlimit(Resource::RLIMIT_NOFILE, most, most)?;
    let chosen: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |name: &str| chosen.is_empty() || chosen.iter().any(|word| word == name);
    if let Ok(baseline) = std::env::var("TIKIS_BASELINE") {
        return throughput::versus(&baseline).await;
    }
    if wanted("throughput") {
        throughput::run().await?;
    }
    if wanted("length") {
        length::run().await?;
    }
    if wanted("scale") {
        scale::run().await?;
    }
    if wanted("streams") {
        streams::run().await?;
    }
    if wanted("stalled") {
        stalled::run().await?;
    }
    if wanted("league") {
        league::run().await?;
    }
    Ok(())
}

/// The time, in milliseconds, that `share` of the samples are within.
fn percentile(samples: &mut [Duration], share: f64) -> f64 {
    samples.sort_unstable();
    samples[((samples.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0
}
