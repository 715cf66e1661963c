//! Facts read within the last second, which spare a move its look-ups.

use std::{
    hash::Hash,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;

/// Bounds how long another node goes on honouring a revoked token or showing an old name.
const FRESH_FOR: Duration = Duration::from_secs(1);
/// Longer than a request can wait, and short, since a revoked token still counts against its owner.
const KNOWN_FOR: Duration = Duration::from_secs(90);
const CAPACITY: usize = 10_000;

pub(super) struct Recent<K, V>(Cache<K, (Instant, V)>);

impl<K: Eq + Hash, V: Clone> Recent<K, V> {
    pub(super) fn new() -> Self {
        Self(Cache::new(CAPACITY))
    }

    pub(super) fn get(&self, key: &K) -> Option<V> {
        self.read_within(FRESH_FOR, key)
    }

    /// Even if it is no longer fresh.
    pub(super) fn last_known(&self, key: &K) -> Option<V> {
        self.read_within(KNOWN_FOR, key)
    }

    fn read_within(&self, age: Duration, key: &K) -> Option<V> {
        self.0.get(key).filter(|(read, _)| read.elapsed() < age).map(|(_, value)| value)
    }

    /// `asked` is when the read began, since a slow answer is already that old.
    pub(super) fn put(&self, key: K, value: V, asked: Instant) {
        self.0.insert(key, (asked, value));
    }

    pub(super) fn forget(&self, key: &K) {
        self.0.remove(key);
    }

    pub(super) fn forget_if(&self, stale: impl Fn(&V) -> bool) {
        self.0.retain(|_, (_, value)| !stale(value));
    }
}
