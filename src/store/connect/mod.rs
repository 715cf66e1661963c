//! Reaching the database and bringing its schema up to date.

mod primary;
pub(crate) mod url;

use std::{io, time::Duration};

use futures_util::FutureExt;
use sqlx::{
    ConnectOptions, Connection, PgConnection, PgPool, Row,
    migrate::MigrateError,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio::sync::watch;

use self::primary::Primary;
use super::{Pool, Store, append};

const CONNECTIONS: u32 = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
pub(super) const ACQUIRE_TIMEOUT: Duration = Duration::from_secs(3);
const CHECK_IF_IDLE_FOR: Duration = Duration::from_millis(200);

#[derive(Debug, thiserror::Error)]
pub(crate) enum ConnectError {
    #[error("cannot reach the database at {0}")]
    Unreachable(String),
    #[error("the database was last used by a newer version of tikis; upgrade this one")]
    Newer,
    #[error("cannot set up the database's tables: {0}")]
    Migration(String),
    #[error("cannot start a thread: {0}")]
    Thread(#[from] io::Error),
}

impl Store {
    /// Connects to whichever of `servers` is the primary, and runs the migrations that are built into
    /// this binary. They take a lock that lasts for a session, so behind a transaction pooler they
    /// need the `direct` way in.
    pub(crate) async fn connect(
        servers: Vec<PgConnectOptions>,
        direct: Option<Vec<PgConnectOptions>>,
    ) -> Result<Self, ConnectError> {
        let behind_pooler = direct.is_some();
        let configure = |options: PgConnectOptions| {
            // PgBouncer refuses `extra_float_digits`, and no float is stored.
            let options = options
                .application_name("tikis")
                .extra_float_digits(None)
                .disable_statement_logging();
            // A prepared statement would stay behind in a session that the pooler gives to another.
            if behind_pooler { options.statement_cache_capacity(0) } else { options }
        };
        let servers: Vec<_> = servers.into_iter().map(configure).collect();
        let mut primary = Primary::find(&servers, CONNECT_TIMEOUT).await?;
        match direct {
            Some(direct) => {
                let mut connection = Primary::find(&direct, CONNECT_TIMEOUT).await?.connection;
                migrate(&mut connection).await?;
                let _ = connection.close().await;
            }
            None => migrate(&mut primary.connection).await?,
        }

        let (replace, current) = watch::channel(new_pool(primary.options.clone()));
        tokio::spawn(primary.follow(servers, replace));
        let pool = Pool { current, behind_pooler };
        Ok(Self { appends: append::Queue::start(pool.clone())?.into(), pool })
    }
}

async fn migrate(connection: &mut PgConnection) -> Result<(), ConnectError> {
    sqlx::migrate!().run(&mut *connection).await.map_err(|error| match error {
        MigrateError::VersionMissing(_) => ConnectError::Newer,
        other => ConnectError::Migration(other.to_string()),
    })?;
    warn_unless_durable(connection).await;
    Ok(())
}

fn new_pool(options: PgConnectOptions) -> PgPool {
    PgPoolOptions::new()
        .max_connections(CONNECTIONS)
        .acquire_timeout(ACQUIRE_TIMEOUT)
        .test_before_acquire(false)
        .before_acquire(|connection, about| Box::pin(is_usable(connection, about.idle_for).map(Ok)))
        // Closes a connection that a cancelled write left inside a transaction, that leads to a
        // server which is no longer the primary, or that has gone silent: the pool's own ping would
        // wait for it for ever.
        .after_release(|connection, _| {
            Box::pin(async move {
                let clean = sqlx::raw_sql(
                    "SELECT now() = statement_timestamp() AND current_setting('transaction_read_only') = 'off'",
                );
                let clean = tokio::time::timeout(CONNECT_TIMEOUT, clean.fetch_one(connection));
                clean.await.map_err(io::Error::from)??.try_get(0)
            })
        })
        .connect_lazy_with(options)
}

/// A connection in steady use is not worth a round trip to check.
pub(super) async fn is_usable(connection: &mut PgConnection, idle_for: Duration) -> bool {
    idle_for < CHECK_IF_IDLE_FOR || connection.ping().await.is_ok()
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
