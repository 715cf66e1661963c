//! Group commit: appends that queue up during a commit share the next statement.
//!
//! Much of a statement's cost is fixed, and so is its flush to disk. An append that finds nothing
//! under way goes at once, alone.

use std::{
    io,
    panic::AssertUnwindSafe,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use futures_util::{FutureExt, StreamExt, future::select, stream::FuturesUnordered};
use tokio::{
    runtime,
    sync::{Notify, oneshot},
    time::Instant,
};

use super::{Job, health::Health, writer::Writer};
use crate::store::{Pool, Result, StoreError};

/// Beyond this many, appends are turned away rather than left to wait.
const MAX_QUEUED: usize = 4096;
const MAX_BATCH: usize = 128;
/// A batch of up to this many is never held to the size of the one before.
const SMALL_BATCH: usize = 8;
pub(in crate::store) const WRITERS: usize = 2;
/// A batch starts beside another only if it has this many, or if the other may be stuck. Sooner,
/// the extra commits would cost more than they overlap.
const WORTH_A_COMMIT: usize = 48;
const MAY_BE_STUCK_AFTER: Duration = Duration::from_millis(10);

pub(in crate::store) struct Queue {
    shared: Arc<Shared>,
    pub(super) health: Arc<Health>,
    /// Dropping this ends the thread.
    _running: oneshot::Sender<()>,
}

#[derive(Default)]
struct Shared {
    waiting: Mutex<Waiting>,
    enough: Notify,
}

#[derive(Default)]
struct Waiting {
    jobs: Vec<Job>,
    /// How many would start a batch. The thread is not woken for fewer.
    wanted: usize,
    last_batch: usize,
}

impl Waiting {
    /// Busy clients come back as soon as they are answered, so a large batch after a small one would
    /// repeat itself, with the database and the server taking turns. Evened out, both stay at work.
    fn take_batch(&mut self) -> Vec<Job> {
        let even = (self.jobs.len() + self.last_batch).div_ceil(2);
        self.last_batch = even.clamp(SMALL_BATCH, MAX_BATCH).min(self.jobs.len());
        self.wanted = 0;
        self.jobs.drain(..self.last_batch).collect()
    }
}

impl Queue {
    /// Appends have a thread of their own, so that no caller that gives up can interrupt a commit,
    /// and no other work can delay one.
    pub(in crate::store) fn start(pool: Pool) -> io::Result<Self> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build()?;
        let (shared, (running, dropped)) = (Arc::<Shared>::default(), oneshot::channel());
        let health = Arc::<Health>::default();
        let dispatching =
            dispatch(Writer { pool, health: Arc::clone(&health) }, Arc::clone(&shared));
        thread::Builder::new().name("appends".into()).spawn(move || {
            runtime.block_on(select(pin!(dispatching), dropped));
        })?;
        Ok(Self { shared, health, _running: running })
    }

    pub(super) fn push(&self, job: Job) -> Result<()> {
        let mut waiting = self.shared.waiting();
        if waiting.jobs.len() >= MAX_QUEUED {
            return Err(StoreError::Unavailable("too many appends are waiting".into()));
        }
        waiting.jobs.push(job);
        let enough = waiting.jobs.len() == waiting.wanted;
        drop(waiting);
        if enough {
            self.shared.enough.notify_one();
        }
        Ok(())
    }
}

impl Shared {
    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next batch, once at least `wanted` are waiting. Cancelling this loses none.
    async fn batch(&self, wanted: usize) -> Vec<Job> {
        loop {
            {
                let mut waiting = self.waiting();
                if waiting.jobs.len() >= wanted {
                    return waiting.take_batch();
                }
                waiting.wanted = wanted;
            }
            self.enough.notified().await;
        }
    }
}

async fn dispatch(writer: Writer, shared: Arc<Shared>) {
    let mut writing = FuturesUnordered::new();
    let mut overdue = Instant::now();
    loop {
        let patient = !writing.is_empty() && Instant::now() < overdue;
        let wanted = if patient { WORTH_A_COMMIT } else { 1 };
        tokio::select! {
            biased;
            Some(_) = writing.next() => {}
            jobs = shared.batch(wanted), if writing.len() < WRITERS => {
                // A panic must fail one batch, not every append from then on.
                writing.push(AssertUnwindSafe(writer.write(jobs)).catch_unwind());
                overdue = Instant::now() + MAY_BE_STUCK_AFTER;
            }
            () = tokio::time::sleep_until(overdue), if patient => {}
        }
    }
}
