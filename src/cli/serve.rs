//! `tikis serve`.

use std::{
    io::{self, Write},
    net::{IpAddr, SocketAddr, TcpListener, ToSocketAddrs},
    process::ExitCode,
    sync::Arc,
};

use actix_web::dev::ServerHandle;
use anyhow::{Context, Result};
use clap::builder::FalseyValueParser;
use tokio::{
    net::TcpSocket,
    signal::unix::{SignalKind, signal},
    task::JoinHandle,
};
use tracing_subscriber::EnvFilter;

use super::database::{self, Database, Role};
use crate::{
    clock::Clock,
    http::{self, Limits},
    jobs::Jobs,
    node::Node,
    record::SigningKey,
};

/// Run the server
#[derive(clap::Parser)]
pub(crate) struct Args {
    /// The address and port to serve on
    #[arg(long, env = "TIKIS_LISTEN", value_name = "HOST:PORT", default_value = "127.0.0.1:8080")]
    listen: String,

    #[command(flatten)]
    database: database::Args,

    /// The Ed25519 key that signs records, as 64 hex digits. It replaces any earlier one
    /// [default: one is made on first start]
    #[arg(long, env = "TIKIS_SIGNING_KEY", value_name = "HEX", hide_env_values = true)]
    signing_key: Option<String>,

    /// Turn the rate limits off, for tests and benchmarks
    #[arg(long, env = "TIKIS_NO_RATE_LIMIT", value_parser = FalseyValueParser::new())]
    no_rate_limit: bool,

    /// A reverse proxy whose X-Forwarded-For is believed; may be repeated
    #[arg(long, env = "TIKIS_TRUSTED_PROXY", value_name = "IP", value_delimiter = ',')]
    trusted_proxy: Vec<IpAddr>,
}

#[tokio::main]
pub(super) async fn run(args: Args) -> Result<ExitCode> {
    let filter = EnvFilter::try_from_env("TIKIS_LOG").unwrap_or_else(|_| "warn,tikis=info".into());
    tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr).init();
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    let mut told_to_stop = std::pin::pin!(async {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    });

    let mut server = tokio::select! {
        server = Running::start(args, Clock::system()) => server?,
        () = &mut told_to_stop => return Ok(ExitCode::SUCCESS),
    };
    // Nobody reading the greeting is no reason to stop serving.
    let _ = writeln!(
        io::stdout(),
        "Tikis keeps its data in {}\nOpen http://{}/docs (Ctrl-C stops it)",
        server.database.place,
        server.address,
    );
    let outcome = tokio::select! {
        () = told_to_stop => Ok(ExitCode::SUCCESS),
        ended = &mut server.serving => Err(anyhow::anyhow!("the HTTP server ended: {ended:?}")),
    };
    server.stop().await;
    outcome
}

/// A server that is taking requests.
pub(crate) struct Running {
    pub(crate) address: SocketAddr,
    node: Arc<Node>,
    http: ServerHandle,
    serving: JoinHandle<io::Result<()>>,
    jobs: Jobs,
    database: Database,
}

impl Running {
    pub(crate) async fn start(args: Args, clock: Clock) -> Result<Self> {
        // Read here rather than by clap, which would print a mistyped key.
        let key: Option<SigningKey> =
            args.signing_key.map(|key| key.parse()).transpose().context("--signing-key")?;
        // Early, so that a port in use is reported before a database is started for nothing.
        let listener = listen(&args.listen).with_context(|| {
            format!("cannot listen on {} (choose another address with --listen)", args.listen)
        })?;
        let address = listener.local_addr()?;
        let database = args.database.open(Role::Own).await?;
        let node = Arc::new(Node::new(database.store.clone(), clock));
        match key {
            Some(key) if !node.archive.use_key(&key).await? => {
                tracing::warn!("--signing-key has been retired, and is ignored");
            }
            _ => node.archive.ensure_key().await?,
        }
        let limits = Limits::new(!args.no_rate_limit, args.trusted_proxy);
        let server = http::serve(listener, Arc::clone(&node), limits)?;
        let (http, jobs) = (server.handle(), Jobs::start(&node));
        Ok(Self { address, node, http, serving: tokio::spawn(server), jobs, database })
    }

    /// Finishes the requests under way, then stops the jobs, then the database.
    pub(crate) async fn stop(self) {
        self.node.wakeups.close();
        self.http.stop(true).await;
        self.jobs.stop().await;
        self.database.close().await;
    }
}

fn listen(address: &str) -> io::Result<TcpListener> {
    /// The standard library's 128 would drop connections when many waiting clients return at once.
    const BACKLOG: u32 = 4096;
    let address = address.to_socket_addrs()?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(BACKLOG)?.into_std()
}
