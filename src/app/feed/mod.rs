//! The change feed: how a waiting request or a stream hears of a change, from this node or another,
//! without holding a database connection.
//!
//! It polls. Unlike `LISTEN`, that loses nothing across reconnects, takes no lock at commit, and works
//! through a connection pooler. A write on this node does not wait for the next poll.

mod inboxes;
mod logs;

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

pub(crate) use self::inboxes::{Inbox, Reader};
use self::{inboxes::Inboxes, logs::Logs};
use crate::{app::error::Result, domain::log::Timestamp, store::Store, util::metrics::METRICS};

pub(super) const POLL_EVERY: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(crate) struct Feed {
    /// For a game's next event. The log is its own feed, so a move writes nothing more.
    pub(crate) logs: Logs,
    /// For whatever else concerns a player.
    pub(crate) inboxes: Inboxes,
    last_full_poll: Mutex<Option<Instant>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Feed {
    /// One that a write has hurried looks only for what the inboxes need.
    pub(super) async fn poll(&self, store: &Store, now: Timestamp) -> Result<()> {
        let is_hurried = lock(&self.last_full_poll).is_some_and(|at| at.elapsed() < POLL_EVERY / 2);
        if is_hurried {
            return if self.inboxes.is_empty() {
                Ok(())
            } else {
                self.inboxes.poll(store, now).await
            };
        }
        *lock(&self.last_full_poll) = Some(Instant::now());
        let (for_events, read) = tokio::join!(self.logs.poll(store), self.inboxes.poll(store, now));
        let (for_talk, streams) = self.inboxes.tidy();
        METRICS.streams.set(i64::try_from(streams).unwrap_or(i64::MAX));
        METRICS.waiting.set(i64::try_from(for_events? + for_talk).unwrap_or(i64::MAX));
        read
    }

    /// Ends every wait, now and from now on, so that stopping does not take a minute.
    pub(crate) fn close(&self) {
        self.logs.close();
        self.inboxes.close();
    }
}
