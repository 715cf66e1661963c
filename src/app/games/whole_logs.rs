//! Work that grows with a whole log, which must not hold up other requests.

use tokio::sync::Semaphore;

use crate::app::{
    error::{Error, Result},
    threads::off_thread,
};

/// Room for a few at once, since each holds a connection and then a log in memory. Others wait.
pub(crate) struct Desk(Semaphore);

/// For replays, audits and records, which anyone may ask of a public game.
pub(crate) static READERS: Desk = Desk(Semaphore::const_new(4));
/// For answering a write again, which must not wait behind those.
pub(crate) static REPEATS: Desk = Desk(Semaphore::const_new(4));

impl Desk {
    /// Reads, and then works on what was read on a thread of its own.
    pub(crate) async fn study<Log: Send + 'static, T: Send + 'static>(
        &'static self,
        read: impl Future<Output = Result<Log, impl Into<Error>>>,
        work: impl FnOnce(Log) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let turn = self.0.acquire().await.map_err(|_| Error::Busy)?;
        let log = read.await.map_err(Into::into)?;
        off_thread(move || {
            let _turn = turn;
            work(log)
        })
        .await?
    }
}
