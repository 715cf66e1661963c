//! The server's one source of the time, so that tests can move it rather than sleep.

use std::sync::Arc;

use crate::log::Timestamp;

#[derive(Clone)]
pub(crate) struct Clock(Arc<dyn Fn() -> Timestamp + Send + Sync>);

impl Clock {
    pub(crate) fn new(now: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub(crate) fn system() -> Self {
        Self::new(|| Timestamp::from_utc(chrono::Utc::now()))
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.0()
    }
}
