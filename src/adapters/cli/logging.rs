//! The server's log, on standard error.

use std::{backtrace::Backtrace, io, panic, thread};

use tracing::{Dispatch, level_filters::LevelFilter};
use tracing_subscriber::{EnvFilter, layer::SubscriberExt, util::SubscriberInitExt};

use crate::util::log_limit::{LogLimit, PERIOD};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// What to log; `warn,tikis=debug` adds a line for each request
    #[arg(long, env = "TIKIS_LOG", value_name = "FILTER", default_value = "warn,tikis=info")]
    log: String,

    /// How to write the log
    #[arg(long, env = "TIKIS_LOG_FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// When it is dropped, it logs the count of lines that have been left out since the last one.
#[must_use]
pub(super) struct Guard(Option<LogLimit>);

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(limit) = &self.0 {
            limit.end_period();
        }
    }
}

impl Args {
    pub(super) fn start(&self) -> anyhow::Result<Guard> {
        let filter =
            EnvFilter::try_new(&self.log).map_err(|error| anyhow::anyhow!("--log: {error}"))?;
        // sqlx would quote a URL's unknown parameters and bad lines of .pgpass, passwords and all.
        let filter = filter.add_directive("sqlx_postgres::options=off".parse()?);
        // Whoever asks for a line for each request wants them all.
        let is_quiet = filter.max_level_hint().is_some_and(|level| level <= LevelFilter::INFO);
        let limit = is_quiet.then(LogLimit::default);
        let log = tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_writer(io::stderr)
            .log_internal_errors(false);
        match self.log_format {
            Format::Text => log.finish().with(limit.clone()).init(),
            Format::Json => log.json().flatten_event(true).finish().with(limit.clone()).init(),
        }
        if let Some(limit) = limit.clone() {
            thread::Builder::new().name("log limit".into()).spawn(move || {
                loop {
                    thread::sleep(PERIOD);
                    limit.end_period();
                }
            })?;
        }
        panic::set_hook(Box::new(log_panic));
        Ok(Guard(limit))
    }
}

/// The server outlives a panic, so the usual report of one would be a way round the limit.
fn log_panic(panic: &panic::PanicHookInfo<'_>) {
    let (at, why) = (panic.location().map(ToString::to_string), panic.payload_as_str());
    tracing::error!(at, backtrace = %Backtrace::capture(), "panicked: {}", why.unwrap_or_default());
}

/// For a command that keeps no log: only our own warnings.
pub(super) fn warnings() -> Dispatch {
    let log = tracing_subscriber::fmt().with_env_filter("tikis=warn").with_writer(io::stderr);
    log.without_time().with_target(false).into()
}
