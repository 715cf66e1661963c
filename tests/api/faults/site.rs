//! Two nodes, a proxy, and a Postgres that no other test shares.

use std::{
    cell::RefCell,
    collections::BTreeMap,
    fs::{self, File},
    path::{Path, PathBuf},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use sqlx::{ConnectOptions, PgConnection};
use tikis::test_support::Cluster;

use super::proxy::Proxy;
use crate::support::*;

pub const NODES: usize = 2;

/// Every game's events, unredacted, by its id.
pub type Logs = BTreeMap<String, Vec<Value>>;

pub struct Site {
    pub proxy: Proxy,
    nodes: RefCell<Vec<Server>>,
    cluster: Cluster,
    folder: PathBuf,
}

impl Site {
    pub async fn start() -> Self {
        let folder = tempfile::tempdir().unwrap().keep();
        let cluster = Cluster::start(&folder).await.unwrap();
        let options = cluster.options();
        let socket = options.get_socket().unwrap().join(format!(".s.PGSQL.{}", options.get_port()));
        let site =
            Self { proxy: Proxy::to(socket).await, nodes: RefCell::default(), cluster, folder };
        for _ in 0..NODES {
            site.start_node().await;
        }
        site
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// One of the nodes that are up. A dead one's port is never tried: it may be anyone's by now.
    pub fn node(&self, n: usize) -> Client {
        let nodes = self.nodes.borrow();
        Client::clone(&nodes[n % nodes.len()])
    }

    async fn start_node(&self) {
        let log = File::options().create(true).append(true).open(self.folder.join("nodes.log"));
        let mut serve = tikis();
        serve.args(["serve", "--no-rate-limit", "--allow-private-webhooks"]);
        let node = Server::spawn(serve.env("DATABASE_URL", self.url()).stderr(log.unwrap())).await;
        self.nodes.borrow_mut().push(node);
    }

    pub async fn kill_and_replace_node(&self, n: usize) {
        let mut node = self.nodes.borrow_mut().remove(n);
        assert_eq!(node.process.try_wait().unwrap(), None, "a node died by itself");
        node.kill().await;
        self.start_node().await;
    }

    pub async fn stop_nodes(&self) {
        for node in self.nodes.take() {
            assert!(node.terminate().await.success());
        }
    }

    /// Returns once Postgres is back. True if it had to recover from its write-ahead log.
    pub async fn crash_postgres(&self, signal: Signal) -> bool {
        let recoveries = || {
            let log = fs::read_to_string(self.folder.join("postgres.log")).unwrap();
            log.matches("automatic recovery in progress").count()
        };
        let postmaster = || {
            let about = fs::read_to_string(self.folder.join("postgres/postmaster.pid")).ok()?;
            about.lines().next()?.parse().ok().map(Pid::from_raw)
        };
        let (before, crashed) = (recoveries(), postmaster().unwrap());
        kill(crashed, signal).unwrap();
        eventually("a new Postgres", async || postmaster().filter(|pid| *pid != crashed)).await;
        eventually("its recovery", async || self.cluster.options().connect().await.ok()).await;
        recoveries() > before
    }

    /// Waits for bots to move, and for the short clocks of games that were left to run out.
    pub async fn until_games_rest(&self) {
        let restless = "SELECT FROM summaries WHERE bot_to_move OR due_at < now() + '10 minutes'";
        eventually("bots and clocks", async || (self.execute(restless).await == 0).then_some(()))
            .await;
    }

    pub async fn logs(&self) -> Logs {
        let query = sqlx::query_as(
            "SELECT game_id::text, jsonb_agg(jsonb_build_object(
                 'seq', seq, 'type', type, 'data', data, 'hash', encode(hash, 'hex')) ORDER BY seq)
             FROM events GROUP BY game_id",
        );
        let logs: Vec<(String, Value)> = query.fetch_all(&mut self.sql().await).await.unwrap();
        logs.into_iter().map(|(game, log)| (game, list(&log).to_vec())).collect()
    }

    pub async fn projections(&self) -> Vec<String> {
        let query = sqlx::query_scalar(
            "SELECT summaries::text FROM summaries UNION ALL SELECT seats::text FROM seats ORDER BY 1",
        );
        query.fetch_all(&mut self.sql().await).await.unwrap()
    }

    /// Gives the number of rows that it changed or found.
    pub async fn execute(&self, statement: &'static str) -> u64 {
        sqlx::query(statement).execute(&mut self.sql().await).await.unwrap().rows_affected()
    }

    pub async fn tikis(&self, command: &str) -> Ran {
        run(tikis().arg(command).env("DATABASE_URL", self.url())).await
    }

    /// Not on drop, so that a run that fails leaves its logs and its database.
    pub async fn remove(self) {
        self.cluster.stop().await;
        fs::remove_dir_all(self.folder).unwrap();
    }

    fn url(&self) -> String {
        format!("postgres://tikis@127.0.0.1:{}/postgres?sslmode=disable", self.proxy.port)
    }

    async fn sql(&self) -> PgConnection {
        self.cluster.options().connect().await.unwrap()
    }
}
