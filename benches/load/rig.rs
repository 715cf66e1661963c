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

pub struct Rig {
    pub address: String,
    pub cluster: Cluster,
    pub sql: PgConnection,
    server: Child,
    /// Under `target`, because `/tmp` may be held in memory, where a flush is free.
    pub folder: TempDir,
}

impl Rig {
    pub async fn start() -> Result<Self> {
        Self::with(env!("CARGO_BIN_EXE_tikis")).await
    }

    pub async fn with(binary: &str) -> Result<Self> {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let cluster = Cluster::start(folder.path()).await?;
        let (server, address) = serve(binary, &cluster).await?;
        Ok(Self { address, sql: cluster.options().connect().await?, cluster, server, folder })
    }

    /// A new server, with nothing cached.
    pub async fn restart(&mut self) -> Result<()> {
        self.server.kill().await?;
        (self.server, self.address) = serve(env!("CARGO_BIN_EXE_tikis"), &self.cluster).await?;
        Ok(())
    }

    /// A second server on the same database, and its address.
    pub async fn another_node(&self) -> Result<(Child, String)> {
        serve(env!("CARGO_BIN_EXE_tikis"), &self.cluster).await
    }

    /// The server's resident memory.
    pub async fn megabytes(&self) -> Result<f64> {
        let pid = self.server.id().context("the server has ended")?.to_string();
        let output = Command::new("ps").args(["-o", "rss=", "-p", &pid]).output().await?;
        Ok(String::from_utf8(output.stdout)?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }

    pub async fn stop(mut self) -> Result<()> {
        self.server.kill().await?;
        self.cluster.stop().await;
        Ok(())
    }
}

async fn serve(binary: &str, cluster: &Cluster) -> Result<(Child, String)> {
    let mut server = Command::new(binary)
        .args(["serve", "--listen", "127.0.0.1:0", "--no-rate-limit"])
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
