//! Waiting for a game's next event without holding a database connection.
//!
//! This node's appends wake waiters directly. Other nodes' appends are found by one query for all
//! the watched games, a few times a second: unlike `LISTEN`, that loses nothing across reconnects,
//! takes no lock at commit, and works through a connection pooler.

use std::{
    collections::HashMap,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use tokio::sync::watch;

use crate::{
    app::error::{Error, Result},
    domain::log::{GameId, Seq},
    store::Store,
    util::metrics::METRICS,
};

#[derive(Default)]
pub(crate) struct Wakeups {
    /// The latest seq known of each game that somebody waits on.
    watched: Mutex<HashMap<GameId, watch::Sender<Seq>>>,
    closed: AtomicBool,
}

impl Wakeups {
    /// Starts listening for events after `after`. Do this before reading the log, so that an event
    /// in between is not missed.
    pub(crate) fn listen(&self, game: GameId, after: Seq) -> Listener<'_> {
        let mut watched = self.watched();
        let latest = watched.entry(game).or_insert_with(|| watch::Sender::new(0)).subscribe();
        Listener { wakeups: self, latest, after }
    }

    pub(crate) fn wake(&self, game: GameId, seq: Seq) {
        if let Some(latest) = self.watched().get(&game) {
            latest.send_if_modified(|latest| std::mem::replace(latest, seq.max(*latest)) < seq);
        }
    }

    /// Wakes those whose games other nodes have appended to.
    pub(crate) async fn poll(&self, store: &Store) -> Result<()> {
        let known: Vec<(GameId, Seq)> = {
            let mut watched = self.watched();
            watched.retain(|_, latest| !latest.is_closed());
            let waiting: usize = watched.values().map(watch::Sender::receiver_count).sum();
            METRICS.waiting.set(i64::try_from(waiting).unwrap_or(i64::MAX));
            watched.iter().map(|(&game, latest)| (game, *latest.borrow())).collect()
        };
        if !known.is_empty() {
            store
                .games_beyond(&known)
                .await?
                .into_iter()
                .for_each(|(game, seq)| self.wake(game, seq));
        }
        Ok(())
    }

    /// Ends every wait, now and from now on, so that stopping does not take a minute.
    pub(crate) fn close(&self) {
        self.closed.store(true, Ordering::SeqCst);
        self.watched().clear();
    }

    fn watched(&self) -> MutexGuard<'_, HashMap<GameId, watch::Sender<Seq>>> {
        self.watched.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Listener<'a> {
    wakeups: &'a Wakeups,
    latest: watch::Receiver<Seq>,
    after: Seq,
}

impl Listener<'_> {
    /// Whether an event came within `patience`.
    pub(crate) async fn wait(mut self, patience: Duration) -> Result<bool> {
        if self.wakeups.closed.load(Ordering::SeqCst) {
            return Err(Error::Busy);
        }
        let event = self.latest.wait_for(|&seq| seq > self.after);
        Ok(matches!(tokio::time::timeout(patience, event).await, Ok(Ok(_))))
    }
}
