//! The server's one source of the time, so that tests can move it rather than sleep.

use std::sync::Arc;

use crate::domain::log::Timestamp;

#[derive(Clone)]
pub(crate) struct Clock {
    now: Arc<dyn Fn() -> Timestamp + Send + Sync>,
    /// Whether it should agree with other machines' clocks.
    pub(crate) is_real: bool,
}

impl Clock {
    #[cfg(feature = "test-support")]
    pub(crate) fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self { now: Arc::new(now), is_real: false }
    }

    pub(crate) fn system() -> Self {
        Self { now: Arc::new(|| Timestamp::from_utc(chrono::Utc::now())), is_real: true }
    }

    pub(crate) fn now(&self) -> Timestamp {
        (self.now)()
    }
}
