//! Keeping long work off the threads that answer requests.

use crate::{app::error::Result, store::StoreError};

pub(crate) async fn off_thread<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let done = tokio::task::spawn_blocking(work).await;
    Ok(done.map_err(|error| StoreError::Broken(error.to_string()))?)
}
