use std::{
    fs,
    os::unix::{fs::MetadataExt, net::UnixStream, process::CommandExt},
    process::{Command, Stdio},
    time::Duration,
};

use sqlx::postgres::PgConnectOptions;

/// Puts PgBouncer, in transaction mode, in front of `cluster` until this process ends.
pub fn start(cluster: &PgConnectOptions) -> PgConnectOptions {
    let folder = cluster.get_socket().unwrap();
    let (sockets, user) = (folder.display(), cluster.get_username());
    // Fewer sessions than a server has connections, taken in turn, so that none keeps its own.
    let settings = format!(
        "[databases]\n* = host={sockets} user={user}\n[pgbouncer]\n\
         unix_socket_dir = {sockets}\nlisten_port = 6432\nauth_type = any\nmax_client_conn = 500\n\
         pool_mode = transaction\ndefault_pool_size = 10\nserver_round_robin = 1\n\
         server_idle_timeout = 2\nserver_login_retry = 1\n"
    );
    fs::write(folder.join("pgbouncer.ini"), settings).unwrap();

    let owner = folder.metadata().unwrap();
    let mut pooler = Command::new("sh");
    pooler.args(["-c", "PATH=$PATH:/usr/sbin; pgbouncer -q pgbouncer.ini & read -r _; kill $!"]);
    pooler.current_dir(folder).uid(owner.uid()).gid(owner.gid());
    std::mem::forget(
        pooler.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn(),
    );

    let mut tries = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
    let started = tries.any(|_| UnixStream::connect(folder.join(".s.PGSQL.6432")).is_ok());
    assert!(started, "PgBouncer should start; scripts/test-pgbouncer installs it");
    cluster.clone().port(6432)
}
