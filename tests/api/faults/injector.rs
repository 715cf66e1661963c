//! Choosing faults from the seed, and making each happen in the middle of play.

use std::{collections::BTreeMap, time::Duration};

use futures_util::future::join_all;
use nix::sys::signal::Signal;
use rand::{RngExt, rngs::StdRng, seq::SliceRandom};

use super::{
    caller::Caller,
    clocks,
    proxy::Cut,
    site::{NODES, Site},
};
use crate::{
    outages::{FILL_DISK, FREE_DISK},
    support::eventually,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    NodeKill,
    PostgresCrash,
    CutBeforeCommit,
    CutAfterCommit,
    LateAppend,
    ClientReset,
    FullDisk,
    ReadOnly,
    Failover,
    ClockJump,
}

impl Fault {
    pub const ALL: [Self; 10] = [
        Self::NodeKill,
        Self::PostgresCrash,
        Self::CutBeforeCommit,
        Self::CutAfterCommit,
        Self::LateAppend,
        Self::ClientReset,
        Self::FullDisk,
        Self::ReadOnly,
        Self::Failover,
        Self::ClockJump,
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
            Self::CutBeforeCommit => site.proxy().cut(Cut::Before).await,
            Self::CutAfterCommit => site.proxy().cut(Cut::After).await,
            Self::LateAppend => site.proxy().cut(Cut::Late(millis(100))).await,
            Self::ClientReset => caller.order_reset(heads.then(|| millis(8))).await,
            Self::FullDisk => {
                refuse_moves(site, &[FILL_DISK], &[FREE_DISK], millis(128) * 16).await
            }
            Self::ReadOnly => {
                let [on, off] = ["on", "off"]
                    .map(|it| format!("ALTER SYSTEM SET default_transaction_read_only = {it}"));
                let reload = "SELECT pg_reload_conf()";
                refuse_moves(site, &[&on, reload], &[&off, reload], millis(128) * 16).await
            }
            Self::Failover => site.fail_over(caller).await,
            Self::ClockJump => {
                site.jump_clock(["+1y", "-1y", "+2h", "-2h"][usize::from(luck % 4)]).await
            }
        }
    }
}

/// Has Postgres refuse appends until a node says that it is not ready, and for `longer`.
async fn refuse_moves(site: &Site, cause: &[&str], cure: &[&str], longer: Duration) -> bool {
    let all_are = async |status| {
        let asked = (0..NODES).map(async |n| site.node(n).get("/readyz").await.status == status);
        join_all(asked).await.into_iter().all(|has_it| has_it).then_some(())
    };
    eventually("the nodes to be ready", async || all_are(200).await).await;
    site.administer(cause).await;
    eventually("a node not to be", async || all_are(200).await.is_none().then_some(())).await;
    let began = clocks::now();
    tokio::time::sleep(longer).await;
    site.outages.borrow_mut().push(began..clocks::now());
    site.administer(cure).await;
    true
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
