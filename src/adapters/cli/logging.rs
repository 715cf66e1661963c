//! The server's log, on standard error.

use std::io;

use tracing_subscriber::EnvFilter;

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

impl Args {
    pub(super) fn start(&self) -> anyhow::Result<()> {
        let filter =
            EnvFilter::try_new(&self.log).map_err(|error| anyhow::anyhow!("--log: {error}"))?;
        // sqlx would quote a URL's unknown parameters and bad lines of .pgpass, passwords and all.
        let filter = filter.add_directive("sqlx_postgres::options=off".parse()?);
        let log = tracing_subscriber::fmt()
            .with_env_filter(filter)
            .with_writer(io::stderr)
            .log_internal_errors(false);
        match self.log_format {
            Format::Text => log.init(),
            Format::Json => log.json().flatten_event(true).init(),
        }
        Ok(())
    }
}
