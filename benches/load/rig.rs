//! A fresh Postgres, and a server on it.

use std::process::Stdio;

use anyhow::{Context, Result};
use sqlx::{ConnectOptions, PgConnection};
use tempfile::TempDir;
use tikis::test_support::Cluster;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

pub const OURS: &str = env!("CARGO_BIN_EXE_tikis");

/// Another build to compare with.
pub fn baseline() -> Option<String> {
    std::env::var("TIKIS_BASELINE").ok()
}

pub struct Rig {
    pub address: String,
    pub cluster: Cluster,
    pub sql: PgConnection,
    server: Child,
    binary: String,
    flags: Vec<String>,
    /// Under `target`, because `/tmp` may be held in memory, where a flush is free.
    pub folder: TempDir,
}

impl Rig {
    pub async fn start() -> Result<Self> {
        Self::of(OURS).await
    }

    pub async fn of(binary: &str) -> Result<Self> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let cluster = Cluster::start(folder.path()).await?;
        let (server, address) = serve(binary, &[], &cluster).await?;
        let (sql, binary) = (cluster.options().connect().await?, binary.to_owned());
        Ok(Self { address, sql, cluster, server, binary, flags: Vec::new(), folder })
    }

    /// Serves with these flags from now on.
    pub async fn with(mut self, flags: &[&str]) -> Result<Self> {
        self.flags = flags.iter().map(|&flag| flag.to_owned()).collect();
        self.restart().await.map(|()| self)
    }

    /// A new server, with nothing cached.
    pub async fn restart(&mut self) -> Result<()> {
        self.server.kill().await?;
        (self.server, self.address) = self.another_node().await?;
        Ok(())
    }

    /// A second server on the same database, and its address.
    pub async fn another_node(&self) -> Result<(Child, String)> {
        serve(&self.binary, &self.flags, &self.cluster).await
    }

    /// The server's resident memory.
    pub async fn megabytes(&self) -> Result<f64> {
        let pid = self.server.id().context("the server has ended")?.to_string();
        let output = Command::new("ps").args(["-o", "rss=", "-p", &pid]).output().await?;
        Ok(String::from_utf8(output.stdout)?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    /// What these tables take on disk, with their indexes.
    pub async fn bytes_of(&mut self, tables: &[&str]) -> Result<f64> {
        let sum =
            "SELECT sum(pg_total_relation_size(name::regclass))::float8 FROM unnest($1) AS name";
        Ok(sqlx::query_scalar(sum).bind(tables).fetch_one(&mut self.sql).await?)
    }

    pub async fn stop(mut self) -> Result<()> {
        self.server.kill().await?;
        self.cluster.stop().await;
        Ok(())
    }
}

async fn serve(binary: &str, flags: &[String], cluster: &Cluster) -> Result<(Child, String)> {
    let mut server = Command::new(binary)
        .args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limit"])
        .args(flags)
        .env("DATABASE_URL", cluster.options().to_url_lossy().as_str())
        .stdout(Stdio::piped())
        .kill_on_drop(true)
        .spawn()?;
    let mut greeting = BufReader::new(server.stdout.take().context("no output")?).lines();
    loop {
        let line = greeting.next_line().await?.context("the server did not start")?;
        if let Some(address) = line.split("http://").nth(1).and_then(|url| url.split('/').next()) {
            return Ok((server, address.to_owned()));
        }
    }
}
