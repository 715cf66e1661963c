//! Reaching the database and bringing its schema up to date.

use std::{io, time::Duration};

use futures_util::FutureExt;
use sqlx::{
    ConnectOptions, Connection, PgConnection, Row,
    migrate::MigrateError,
    postgres::{PgConnectOptions, PgPoolOptions},
};

use super::{Pool, Store, append};

const CONNECTIONS: u32 = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
pub(super) const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
const CHECK_IF_IDLE_FOR: Duration = Duration::from_millis(200);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConnectError {
    #[error("cannot reach the database at {place}: {cause}")]
    Unreachable { place: String, cause: String },
    #[error("the database was last used by a newer version of tikis; upgrade this one")]
    Newer,
    #[error("cannot set up the database's tables: {0}")]
    Migration(String),
    #[error("cannot start a thread: {0}")]
    Thread(#[from] io::Error),
}

impl Store {
    /// Connects, and runs the migrations that are built into this binary. They take a lock that
    /// lasts for a session, so behind a transaction pooler they need the `direct` way in.
    pub(crate) async fn connect(
        options: PgConnectOptions,
        direct: Option<PgConnectOptions>,
    ) -> Result<Self, ConnectError> {
        // PgBouncer refuses `extra_float_digits`, and no float is stored.
        let options =
            options.application_name("tikis").extra_float_digits(None).disable_statement_logging();
        // A pool hides why it cannot connect behind a timeout; one plain connection tells.
        let mut connection = connect_once(&options).await?;
        let behind_pooler = direct.is_some();
        if let Some(direct) = direct {
            let _ = std::mem::replace(&mut connection, connect_once(&direct).await?).close().await;
        }
        sqlx::migrate!().run(&mut connection).await.map_err(|error| match error {
            MigrateError::VersionMissing(_) => ConnectError::Newer,
            other => ConnectError::Migration(other.to_string()),
        })?;
        warn_unless_durable(&mut connection).await;
        let _ = connection.close().await;

        // A prepared statement would stay behind in a session that the pooler gives to another.
        let options = if behind_pooler { options.statement_cache_capacity(0) } else { options };
        let connections = PgPoolOptions::new()
            .max_connections(CONNECTIONS)
            .acquire_timeout(ACQUIRE_TIMEOUT)
            .test_before_acquire(false)
            .before_acquire(|connection, about| {
                Box::pin(is_usable(connection, about.idle_for).map(Ok))
            })
            // Closes a connection that a cancelled write left inside a transaction, or that has
            // gone silent: the pool's own ping would wait for it for ever.
            .after_release(|connection, _| {
                Box::pin(async move {
                    let clean =
                        sqlx::raw_sql("SELECT now() = statement_timestamp()").fetch_one(connection);
                    tokio::time::timeout(CONNECT_TIMEOUT, clean)
                        .await
                        .map_err(io::Error::from)??
                        .try_get(0)
                })
            })
            .connect_lazy_with(options);
        let pool = Pool { connections, behind_pooler };
        Ok(Self { appends: append::Queue::start(pool.clone())?.into(), pool })
    }
}

/// A connection in steady use is not worth a round trip to check.
pub(super) async fn is_usable(connection: &mut PgConnection, idle_for: Duration) -> bool {
    idle_for < CHECK_IF_IDLE_FOR || connection.ping().await.is_ok()
}

async fn connect_once(options: &PgConnectOptions) -> Result<PgConnection, ConnectError> {
    let cause = match tokio::time::timeout(CONNECT_TIMEOUT, options.connect()).await {
        Ok(Ok(connection)) => return Ok(connection),
        Ok(Err(sqlx::Error::Io(error))) => error.to_string(),
        Ok(Err(sqlx::Error::Database(error))) => error.message().to_owned(),
        Ok(Err(error)) => error.to_string(),
        Err(_) => format!("no answer in {} seconds", CONNECT_TIMEOUT.as_secs()),
    };
    // Not the URL, which may hold a password.
    let place = match options.get_socket() {
        Some(socket) => socket.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    };
    Err(ConnectError::Unreachable { place, cause })
}

async fn warn_unless_durable(connection: &mut PgConnection) {
    let off = sqlx::query_scalar::<_, String>(
        "SELECT name FROM pg_settings
         WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'",
    );
    for setting in off.fetch_all(connection).await.unwrap_or_default() {
        tracing::warn!("the database has {setting} off, so a crash can lose acknowledged moves");
    }
}
