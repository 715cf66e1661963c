//! Time in which no server was running, which is credited to everyone whose clock ran.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::{
    app::{clock::Clock, error::Result},
    domain::log::Timestamp,
    store::{Outage, Store, StoreError},
};

/// Well under the ten seconds that make an outage, so none can have ended unnoticed.
const TRUSTED_FOR_MS: u64 = 5000;
const MAX_SKEW_SECS: u64 = 60;

pub(crate) struct Uptime {
    store: Store,
    clock: Clock,
    latest: Mutex<Option<Moment>>,
}

/// The time, together with every outage up to it. No deadline is judged without one.
#[derive(Clone)]
pub(crate) struct Moment {
    pub(crate) now: Timestamp,
    outages: Arc<[Outage]>,
}

impl Moment {
    /// The time lost to outages since a game's last event. Crediting it is an event, so it is
    /// never credited twice.
    pub(crate) fn lost_since(&self, last_event: Timestamp) -> u64 {
        let later = self.outages.iter().rev().take_while(|outage| outage.ended > last_event);
        later.map(|outage| outage.ended.since(outage.began.max(last_event))).sum()
    }

    pub(crate) fn last_outage(&self) -> Option<Outage> {
        self.outages.last().copied()
    }

    /// The node that ended an outage may have a clock that is ahead of this one's.
    fn new(now: Timestamp, outages: Arc<[Outage]>) -> Self {
        Self { now: outages.last().map_or(now, |outage| now.max(outage.ended)), outages }
    }
}

impl Uptime {
    pub(crate) fn new(store: Store, clock: Clock) -> Self {
        Self { store, clock, latest: Mutex::new(None) }
    }

    /// Tells the other nodes that this one is running, and learns of outages.
    pub(crate) async fn beat(&self) -> Result<Moment> {
        let now = self.checked_now().await?;
        let moment = Moment::new(now, self.store.heartbeat(now).await?.into());
        let mut latest = self.latest();
        if latest.as_ref().is_none_or(|latest| latest.now <= moment.now) {
            *latest = Some(moment.clone());
        }
        Ok(moment)
    }

    pub(crate) async fn moment(&self) -> Result<Moment> {
        let now = self.clock.now();
        let latest = self.latest().clone();
        match latest {
            Some(latest) if now.since(latest.now) < TRUSTED_FOR_MS => {
                Ok(Moment::new(now, latest.outages))
            }
            _ => self.beat().await,
        }
    }

    /// Time in a log never goes back, so one beat from a clock that is far ahead would stop every
    /// game's clock until then.
    async fn checked_now(&self) -> Result<Timestamp> {
        if !self.clock.is_real {
            return Ok(self.clock.now());
        }
        let (theirs, ours) = (self.store.now().await?, self.clock.now());
        let apart_secs = ours.millis().abs_diff(theirs.millis()) / 1000;
        if apart_secs > MAX_SKEW_SECS {
            *self.latest() = None;
            let why =
                format!("its clock says {theirs} and this machine's says {ours}; set them right");
            return Err(StoreError::Unavailable(why).into());
        }
        Ok(ours)
    }

    fn latest(&self) -> MutexGuard<'_, Option<Moment>> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
