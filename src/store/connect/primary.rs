//! Finding the server that takes writes, and following it through a failover.

use std::{io::ErrorKind::NotFound, time::Duration};

use futures_util::{StreamExt, stream::FuturesOrdered};
use sqlx::{
    ConnectOptions, PgConnection, Row,
    postgres::{PgConnectOptions, PgSslMode},
};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::{ConnectError, Server};

const CHECK_EVERY: Duration = Duration::from_millis(500);
const CHECK_TIMEOUT: Duration = Duration::from_secs(1);
/// A server that is silent holds up the search for this long.
const SEARCH_TIMEOUT: Duration = Duration::from_secs(2);

/// A connection to a server that took writes when it was last asked.
pub(super) struct Primary {
    pub(super) options: PgConnectOptions,
    pub(super) connection: PgConnection,
    /// Its place in the URL, and the address that it gives itself: a name can move.
    identity: (String, Option<String>),
}

impl Primary {
    /// The first of `servers` that takes writes. All are tried at once.
    pub(super) async fn find(
        servers: &[PgConnectOptions],
        patience: Duration,
    ) -> Result<Self, ConnectError> {
        let mut tries: FuturesOrdered<_> = (servers.iter())
            .map(
                |options| async move { (options, timeout(patience, Self::connect(options)).await) },
            )
            .collect();
        let mut causes = Vec::new();
        while let Some((options, tried)) = tries.next().await {
            let cause = match tried {
                Ok(Ok(Some(primary))) => return Ok(primary),
                Ok(Ok(None)) => "it is read-only".into(),
                Ok(Err(error)) => explain(error, options),
                Err(_) => format!("no answer in {} seconds", patience.as_secs()),
            };
            causes.push(format!("{}: {cause}", place(options)));
        }
        Err(ConnectError::Unreachable(causes.join("; nor at ")))
    }

    async fn connect(options: &PgConnectOptions) -> sqlx::Result<Option<Self>> {
        let mut connection = options.connect().await?;
        let (is_writable, address) = ask(&mut connection).await?;
        let identity = (place(options), address);
        Ok(is_writable.then(|| Self { options: options.clone(), connection, identity }))
    }

    /// Replaces `pool` whenever another of `servers` has become the primary, until nobody uses it.
    pub(super) async fn follow(
        mut self,
        servers: Vec<PgConnectOptions>,
        pool: watch::Sender<Server>,
    ) {
        loop {
            sleep(CHECK_EVERY).await;
            if pool.is_closed() || pool.borrow().shared.is_closed() {
                return;
            }
            if let Ok(Ok((true, _))) = timeout(CHECK_TIMEOUT, ask(&mut self.connection)).await {
                continue;
            }
            let Ok(found) = Self::find(&servers, SEARCH_TIMEOUT).await else { continue };
            if found.identity != self.identity {
                tracing::warn!("the database's primary is now at {}", place(&found.options));
                pool.send_modify(|server| {
                    *server = Server::new(&found.options, server.behind_pooler)
                });
            }
            self = found;
        }
    }
}

/// Whether the server takes writes, and its own address.
async fn ask(connection: &mut PgConnection) -> sqlx::Result<(bool, Option<String>)> {
    let query = sqlx::raw_sql(
        "SELECT current_setting('transaction_read_only') = 'off', inet_server_addr() || ':' || inet_server_port()",
    );
    let row = query.fetch_one(connection).await?;
    Ok((row.try_get(0)?, row.try_get(1)?))
}

/// Not the URL, which may hold a password.
fn place(options: &PgConnectOptions) -> String {
    match options.get_socket() {
        Some(socket) => socket.display().to_string(),
        None => format!("{}:{}", options.get_host(), options.get_port()),
    }
}

fn explain(error: sqlx::Error, options: &PgConnectOptions) -> String {
    let cause = match error {
        sqlx::Error::Io(error) if error.kind() == NotFound && options.get_socket().is_none() => {
            return "the file named by `sslrootcert`, `sslcert` or `sslkey` is missing".into();
        }
        sqlx::Error::Io(error) => error.to_string(),
        sqlx::Error::Database(error) => return error.message().to_owned(),
        error => error.to_string(),
    };
    match options.get_ssl_mode() {
        PgSslMode::VerifyFull if cause.contains("certificate") => format!(
            "{cause} (it must come from an authority in `sslrootcert`, and name the host; \
             `sslmode=verify-ca` does not check the name)"
        ),
        _ => cause,
    }
}
