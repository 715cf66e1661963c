//! Keeping Postgres's log from filling the disk.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

const MAX_BYTES: u64 = 10 << 20;
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Keeps the log at `path`, and one before it, for as long as this runs.
pub(super) async fn rotate(path: PathBuf) {
    loop {
        if fs::metadata(&path).is_ok_and(|about| about.len() > MAX_BYTES)
            && let Err(error) = copy_and_truncate(&path)
        {
            tracing::warn!("cannot rotate {}: {error}", path.display());
        }
        tokio::time::sleep(CHECK_EVERY).await;
    }
}

/// Postgres keeps the file open, so it cannot be renamed. It is emptied even if there is no room for
/// the copy.
fn copy_and_truncate(path: &Path) -> io::Result<()> {
    let copied = fs::copy(path, path.with_extension("log.1"));
    File::options().write(true).open(path)?.set_len(0)?;
    copied.map(drop)
}
