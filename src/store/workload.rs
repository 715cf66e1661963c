//! Whom the database is being used for, which decides the connections that may be taken.
//!
//! It goes with the task, because requests and jobs share their use cases and caches.

use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore};

tokio::task_local! {
    static CURRENT: Workload;
}

#[derive(Clone, Default)]
pub(crate) enum Workload {
    /// It has connections of its own, since a late heartbeat is an outage.
    Heartbeat,
    /// So do the jobs that make time pass in games.
    Deadlines,
    /// With its client's share of the other connections, if shares are enforced.
    Request(Option<Arc<Share>>),
    #[default]
    Other,
}

/// One request's claim on its client's share of the database.
pub(crate) struct Share {
    /// It needs a permit from each, in this order.
    limits: [Arc<Semaphore>; 2],
    /// All of a request's work shares one slot, so that it never waits for itself.
    slot: Mutex<Weak<Slot>>,
}

/// A request's place among those of its client that are using the database.
pub(crate) struct Slot {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Share {
    pub(crate) fn of(limits: [Arc<Semaphore>; 2]) -> Arc<Self> {
        Arc::new(Self { limits, slot: Mutex::default() })
    }
}

impl Workload {
    pub(crate) fn current() -> Self {
        CURRENT.try_with(Self::clone).unwrap_or_default()
    }

    pub(crate) fn scope<F: Future>(self, work: F) -> impl Future<Output = F::Output> {
        CURRENT.scope(self, work)
    }

    pub(crate) fn sync_scope<T>(self, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(self, work)
    }

    /// Waits until the current request, if there is one, is within its client's share. Every query
    /// does this. Do it too before taking anything that others wait for, or they would wait in this
    /// client's queue.
    pub(crate) async fn slot() -> Option<Arc<Slot>> {
        let Self::Request(Some(share)) = Self::current() else { return None };
        let mut held = share.slot.lock().await;
        if let Some(slot) = held.upgrade() {
            return Some(slot);
        }
        let [first, second] = share.limits.clone().map(Semaphore::acquire_owned);
        let slot = Arc::new(Slot { _permits: [first.await.ok()?, second.await.ok()?] });
        *held = Arc::downgrade(&slot);
        Some(slot)
    }
}
