//! Whether appends work. A full disk or a lock can stop them while every other statement succeeds.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use super::{Append, ROW_LOCK_TIMEOUT};
use crate::store::{Result, Store, StoreError};

/// An append that takes this long is as good as failing.
const STALLED_AFTER: Duration = Duration::from_secs(2);
/// The database may have been refusing appends ever since the last one that it took. On a quiet
/// server that is long ago, so no more than this is assumed.
pub(super) const LOOK_BACK: Duration = Duration::from_secs(60);

/// The latest time in which this node's appends failed or stalled.
#[derive(Clone)]
pub(crate) struct Trouble {
    pub(crate) began: Instant,
    pub(crate) ended: Option<Instant>,
    pub(crate) cause: Arc<str>,
}

#[derive(Default)]
pub(super) struct Health(Mutex<State>);

#[derive(Default)]
struct State {
    /// When each of the statements under way was started.
    under_way: Vec<Instant>,
    last_success: Option<Instant>,
    trouble: Option<Trouble>,
    /// An append that failed, for as long as none has succeeded since.
    failed: Option<Arc<Append>>,
}

impl State {
    fn begin_trouble(&mut self, began: Instant, cause: Arc<str>) {
        let recent = |it: &Trouble| it.ended.is_none_or(|ended| ended.elapsed() < STALLED_AFTER);
        let began = self.trouble.take().filter(recent).map_or(began, |it| it.began.min(began));
        self.trouble = Some(Trouble { began, ended: None, cause });
    }

    fn notice_stall(&mut self) {
        if let Some(&oldest) = self.under_way.first().filter(|it| it.elapsed() > STALLED_AFTER) {
            self.begin_trouble(oldest, "the database is not answering".into());
        }
    }

    fn succeeded(&mut self) {
        (self.last_success, self.failed) = (Some(Instant::now()), None);
        self.end_trouble();
    }

    fn end_trouble(&mut self) {
        if let Some(trouble) = &mut self.trouble {
            trouble.ended.get_or_insert_with(Instant::now);
        }
    }
}

/// A statement that is under way until this is dropped.
pub(super) struct Attempt<'a> {
    health: &'a Health,
    started: Instant,
}

impl Health {
    pub(super) fn attempt(&self) -> Attempt<'_> {
        let (mut state, started) = (self.state(), Instant::now());
        state.under_way.push(started);
        Attempt { health: self, started }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Attempt<'_> {
    pub(super) fn succeeded(self) {
        self.health.state().succeeded();
    }

    pub(super) fn failed(self, append: &Arc<Append>, error: &sqlx::Error) {
        let mut state = self.health.state();
        let earliest = self.started.checked_sub(LOOK_BACK).unwrap_or(self.started);
        let began = match error {
            sqlx::Error::Database(_) => earliest.max(state.last_success.unwrap_or(earliest)),
            _ => self.started,
        };
        state.begin_trouble(
            began.min(self.started),
            format!("{error} (in game {})", append.game_id).into(),
        );
        state.failed = Some(Arc::clone(append));
    }
}

impl Drop for Attempt<'_> {
    fn drop(&mut self) {
        let mut state = self.health.state();
        state.notice_stall();
        if let Some(own) = state.under_way.iter().position(|&started| started == self.started) {
            state.under_way.remove(own);
        }
        // A stall is over once it has been answered, unless that was with a failure.
        if state.failed.is_none() {
            state.end_trouble();
        }
    }
}

impl Store {
    pub(crate) fn append_trouble(&self) -> Option<Trouble> {
        let mut state = self.appends.health.state();
        state.notice_stall();
        state.trouble.clone()
    }

    /// Tries an append that failed again, and rolls it back. A node that is not ready gets no
    /// moves, so this is how it learns that they would work. If the fault is in that game alone, setting
    /// it aside ends the outage.
    pub(crate) async fn probe_appends(&self) -> Result<()> {
        let Some(append) = self.appends.health.state().failed.clone() else { return Ok(()) };
        let probe = async {
            if self.condition(append.game_id).await?.is_set_aside {
                return Ok(());
            }
            match self.rehearse(&append, ROW_LOCK_TIMEOUT).await {
                Err(error) if super::is_an_outage(&error) => Err(StoreError::from(error)),
                _ => Ok(()),
            }
        };
        tokio::time::timeout(STALLED_AFTER, probe).await.map_err(|_| StoreError::too_slow())??;
        self.appends.health.state().succeeded();
        Ok(())
    }
}
