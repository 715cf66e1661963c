//! Keeping Postgres running for exactly as long as this process is.

use std::{
    io,
    path::{Path, PathBuf},
    process::Stdio,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use tokio::{process::Command, sync::oneshot, task::JoinHandle};

use super::account::{Account, Reachable};

const RESTART_PAUSE: Duration = Duration::from_millis(200);
/// Exits sooner than this come five a second while an earlier Postgres is still stopping.
const FALSE_START: Duration = Duration::from_secs(1);

/// Waits for its input to close, which the kernel does even after `kill -9`, and then asks Postgres
/// for a fast, clean shutdown. `PDEATHSIG` would not do: it also fires when a thread ends.
const WATCHDOG: &str = r#"read -r _; kill -INT "$1"; rm -rf "$2""#;

pub(super) struct Supervisor {
    stop: oneshot::Sender<()>,
    task: JoinHandle<()>,
    exits: Arc<AtomicU32>,
}

impl Supervisor {
    pub(super) fn start(mut postgres: Command, data: Reachable, sockets: &Path) -> Self {
        let (stop, mut stopped) = oneshot::channel();
        let exits = Arc::new(AtomicU32::new(0));
        let (count, sockets) = (Arc::clone(&exits), PathBuf::from(sockets));
        let task = tokio::spawn(async move {
            let _data = data;
            loop {
                let started = Instant::now();
                match run(&mut postgres, &sockets, &mut stopped).await {
                    Ok(Ended::Asked) => return,
                    Ok(Ended::ByItself) if started.elapsed() > FALSE_START => {
                        tracing::error!(
                            "Postgres exited, and is being started again; see postgres.log"
                        );
                    }
                    Ok(Ended::ByItself) => tracing::debug!("Postgres exited; starting it again"),
                    Err(error) => tracing::error!("cannot run Postgres: {error}"),
                }
                count.fetch_add(1, Ordering::Relaxed);
                if tokio::time::timeout(RESTART_PAUSE, &mut stopped).await.is_ok() {
                    return;
                }
            }
        });
        Self { stop, task, exits }
    }

    /// How often Postgres has exited without being asked to.
    pub(super) fn exits(&self) -> u32 {
        self.exits.load(Ordering::Relaxed)
    }

    pub(super) async fn stop(self) {
        drop(self.stop);
        let _ = self.task.await;
    }
}

enum Ended {
    Asked,
    ByItself,
}

async fn run(
    postgres: &mut Command,
    sockets: &Path,
    stopped: &mut oneshot::Receiver<()>,
) -> io::Result<Ended> {
    let mut postgres = postgres.spawn()?;
    let pid = postgres.id().ok_or(io::ErrorKind::NotFound)?.to_string();
    let mut watchdog = Account::Ours.command(Path::new("/bin/sh"));
    watchdog.args(["-c", WATCHDOG, "tikis-watchdog", &pid]).arg(sockets);
    let mut watchdog = watchdog.stdin(Stdio::piped()).stderr(Stdio::null()).spawn()?;
    let lifeline = watchdog.stdin.take();
    tokio::select! {
        _ = postgres.wait() => {
            // Before its input closes, or it would signal whatever has that process id by then.
            watchdog.kill().await?;
            Ok(Ended::ByItself)
        }
        _ = stopped => {
            drop(lifeline);
            let _ = tokio::join!(postgres.wait(), watchdog.wait());
            Ok(Ended::Asked)
        }
    }
}
