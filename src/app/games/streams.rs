//! The streams that are open on this node, and telling each what has changed for its player.
//!
//! Moves reach a stream through [`Wakeups`](super::Wakeups). This is for the rest: a new seat, a
//! challenge, a message or a revoked token. One query finds them for all streams, from any node.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::{Duration, Instant},
};

use tokio::sync::Notify;

use super::repository::Aggregate;
use crate::{
    app::error::{Error, Result},
    domain::{
        log::{GameId, PlayerId, Timestamp},
        rules::Game,
    },
    store::{PlayerChange, Store},
};

/// On one node. Each costs a view for every move in the player's games.
const MAX_STREAMS: usize = 20;
/// A node that cannot read the changes for this long ends its streams, so that clients go elsewhere.
const MAX_LAG: Duration = Duration::from_secs(10);

#[derive(Default)]
pub(crate) struct Streams {
    state: Mutex<State>,
    /// Has the next poll come at once.
    pub(crate) hurry: Arc<Notify>,
}

#[derive(Default)]
struct State {
    open: HashMap<PlayerId, Vec<Weak<Inbox>>>,
    /// The database's snapshot at the last poll that worked, and when that began.
    polled: Option<(String, Instant, Timestamp)>,
    is_closed: bool,
}

/// What one stream has yet to look at. A game is in it once however often it changes, so a reader
/// who stalls costs nothing more.
#[derive(Default)]
pub(crate) struct Inbox {
    unread: Mutex<Unread>,
    filled: Notify,
}

#[derive(Default)]
pub(crate) struct Unread {
    /// Each with its first new message, if it has any.
    pub(crate) games: HashMap<GameId, Option<i32>>,
    pub(crate) token_was_revoked: bool,
    pub(crate) must_end: bool,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Inbox {
    fn change(&self, change: impl FnOnce(&mut Unread)) {
        change(&mut lock(&self.unread));
        self.filled.notify_one();
    }

    pub(crate) fn put(&self, change: &PlayerChange) {
        self.change(|unread| match change.game_id {
            Some(game) => {
                let first = unread.games.entry(game).or_default();
                *first = first.iter().copied().chain(change.message).min();
            }
            None => unread.token_was_revoked = true,
        });
    }

    pub(crate) fn take(&self) -> Unread {
        std::mem::take(&mut lock(&self.unread))
    }

    pub(crate) async fn filled(&self) {
        self.filled.notified().await;
    }
}

impl State {
    fn end_all(&mut self) {
        for inbox in self.open.drain().flat_map(|(_, own)| own).filter_map(|it| it.upgrade()) {
            inbox.change(|unread| unread.must_end = true);
        }
    }
}

impl Streams {
    /// Do this before reading the player's games, so that a change in between is not missed.
    pub(crate) fn open(&self, player: PlayerId) -> Result<Arc<Inbox>> {
        let mut state = lock(&self.state);
        if state.is_closed {
            return Err(Error::Busy);
        }
        let own = state.open.entry(player).or_default();
        own.retain(|inbox| inbox.strong_count() > 0);
        if own.len() >= MAX_STREAMS {
            return Err(Error::limit_reached(format!(
                "You have {MAX_STREAMS} streams open. One carries all your games, so close the others."
            )));
        }
        let inbox = Arc::default();
        own.push(Arc::downgrade(&inbox));
        Ok(inbox)
    }

    /// After a write on this node, which may have changed something.
    pub(crate) fn poll_soon(&self) {
        if !lock(&self.state).open.is_empty() {
            self.hurry.notify_one();
        }
    }

    /// Every change before this time has been put into its inboxes.
    pub(crate) fn polled_at(&self) -> Option<Timestamp> {
        lock(&self.state).polled.as_ref().map(|&(.., at)| at)
    }

    pub(crate) async fn poll(&self, store: &Store, now: Timestamp) -> Result<()> {
        let (began, seen) = (Instant::now(), {
            let mut state = lock(&self.state);
            if state.polled.as_ref().is_some_and(|(_, began, _)| began.elapsed() > MAX_LAG) {
                state.end_all();
            }
            state.polled.as_ref().map(|(snapshot, ..)| snapshot.clone())
        });
        let (changes, snapshot) = store.changes(Game::KIND, seen.as_deref()).await?;
        let mut state = lock(&self.state);
        for change in &changes {
            let own = state.open.get(&change.player_id).into_iter().flatten();
            own.filter_map(Weak::upgrade).for_each(|inbox| inbox.put(change));
        }
        state.polled = Some((snapshot, began, now));
        Ok(())
    }

    /// Forgets the streams that have ended, and counts the rest.
    pub(crate) fn tidy(&self) -> usize {
        let mut state = lock(&self.state);
        state.open.retain(|_, own| {
            own.retain(|inbox| inbox.strong_count() > 0);
            !own.is_empty()
        });
        state.open.values().map(Vec::len).sum()
    }

    /// Ends every stream, now and from now on.
    pub(crate) fn close(&self) {
        let mut state = lock(&self.state);
        state.is_closed = true;
        state.end_all();
    }
}
