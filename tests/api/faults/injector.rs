//! Choosing faults from the seed, and making each happen in the middle of play.

use std::{collections::BTreeMap, time::Duration};

use nix::sys::signal::Signal;
use rand::{RngExt, rngs::StdRng, seq::SliceRandom};

use super::{
    caller::Caller,
    proxy::Cut,
    site::{NODES, Site},
};
use crate::support::eventually;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    NodeKill,
    PostgresCrash,
    CutBeforeCommit,
    CutAfterCommit,
    LateAppend,
    ClientReset,
}

impl Fault {
    pub const ALL: [Self; 6] = [
        Self::NodeKill,
        Self::PostgresCrash,
        Self::CutBeforeCommit,
        Self::CutAfterCommit,
        Self::LateAppend,
        Self::ClientReset,
    ];

    /// True if it really happened.
    async fn attempt(self, site: &Site, caller: &Caller<'_>, luck: u8) -> bool {
        let millis = |below: u8| Duration::from_millis((luck / 2 % below).into());
        let heads = luck.is_multiple_of(2);
        match self {
            Self::NodeKill => {
                site.kill_and_replace_node(usize::from(luck) % NODES).await;
                true
            }
            Self::PostgresCrash => {
                site.crash_postgres(if heads { Signal::SIGKILL } else { Signal::SIGQUIT }).await
            }
            Self::CutBeforeCommit => site.proxy.cut(Cut::Before).await,
            Self::CutAfterCommit => site.proxy.cut(Cut::After).await,
            Self::LateAppend => site.proxy.cut(Cut::Late(millis(100))).await,
            Self::ClientReset => caller.order_reset(heads.then(|| millis(8))).await,
        }
    }
}

/// Makes `faults` faults happen, in shuffled rounds of every kind, and counts them.
pub async fn inject(
    site: &Site,
    caller: &Caller<'_>,
    faults: u32,
    mut rng: StdRng,
) -> BTreeMap<Fault, u32> {
    let (mut happened, mut round) = (BTreeMap::new(), Vec::new());
    for _ in 0..faults {
        if round.is_empty() {
            round.extend(Fault::ALL);
            round.shuffle(&mut rng);
        }
        let (fault, luck) = (round.pop().unwrap(), rng.random());
        // Spaced by writes rather than by time, so that a slow machine plays as much between them.
        let due = caller.settled() + rng.random_range(1..50);
        eventually("play to go on", async || (caller.settled() >= due).then_some(())).await;
        while !fault.attempt(site, caller, luck).await {}
        *happened.entry(fault).or_default() += 1;
    }
    happened
}
