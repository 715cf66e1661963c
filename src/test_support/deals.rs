//! Game secrets that follow from a seed, so that a failed test can be run on the same deals.

use std::sync::{
    OnceLock,
    atomic::{AtomicU64, Ordering},
};

use crate::domain::log::{Digest, Secret};

pub const SEED_VARIABLE: &str = "TIKIS_DEAL_SEED";

static SEED: OnceLock<u64> = OnceLock::new();

/// Seeds the servers that this process starts in itself from now on, and gives the seed: the one in
/// [`SEED_VARIABLE`], or else a random one.
pub fn seed() -> u64 {
    *SEED.get_or_init(|| given_seed().unwrap_or_else(rand::random))
}

fn given_seed() -> Option<u64> {
    Some(std::env::var(SEED_VARIABLE).ok()?.parse().expect("the deal seed should be a number"))
}

/// One server's secrets. It counts its own games, so tests beside it do not change them.
#[derive(Default)]
pub(crate) struct Deals(AtomicU64);

impl Deals {
    /// `None` if there is no seed.
    pub(crate) fn next(&self) -> Option<Secret> {
        let seed = SEED.get().copied().or_else(given_seed)?;
        let nth = self.0.fetch_add(1, Ordering::Relaxed);
        Some(Secret::from_bytes(Digest::of(format!("{seed}:{nth}").as_bytes()).0))
    }
}
