//! Work that grows with a whole log, which must not hold up other requests.

use tokio::sync::Semaphore;

use crate::{
    error::{Error, Result},
    threads::off_thread,
};

/// Each holds a connection and then a log in memory. Others wait their turn.
static AT_ONCE: Semaphore = Semaphore::const_new(4);

/// Reads, and then works on what was read on a thread of its own.
pub(crate) async fn study<Log: Send + 'static, T: Send + 'static>(
    read: impl Future<Output = Result<Log, impl Into<Error>>>,
    work: impl FnOnce(Log) -> Result<T> + Send + 'static,
) -> Result<T> {
    let turn = AT_ONCE.acquire().await.map_err(|_| Error::Busy)?;
    let log = read.await.map_err(Into::into)?;
    off_thread(move || {
        let _turn = turn;
        work(log)
    })
    .await?
}
