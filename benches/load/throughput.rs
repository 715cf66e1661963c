//! Moves a second, against what pgbench gets from the same Postgres.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use tokio::process::Command;

use crate::{
    client::{Connection, Game, at_random},
    percentile,
    rig::Rig,
};

const CLIENTS: usize = 32;
const ROUNDS: usize = 3;
const SECS: u64 = 10;

pub async fn run() -> Result<()> {
    let mut rig = Rig::start().await?;
    let table = "CREATE TABLE baseline (id uuid, n int, data text, PRIMARY KEY (id, n))";
    sqlx::query(table).execute(&mut rig.sql).await?;
    for round in 1..=ROUNDS {
        let (transactions, mean) = pgbench(&mut rig).await?;
        let (started, time) = (Instant::now(), Duration::from_secs(SECS));
        let clients = (0..CLIENTS).map(|_| play(&rig.address, started + time));
        let mut latencies = try_join_all(clients).await?.concat();
        let moves = latencies.len() as f64 / started.elapsed().as_secs_f64();
        let p99 = percentile(&mut latencies, 0.99);
        println!(
            "round {round}: {moves:.0} moves/s over pgbench's {transactions:.0} = {:.2}; \
             p99 {p99:.2} ms over its mean {mean:.2} ms = {:.1}",
            moves / transactions,
            p99 / mean
        );
    }
    rig.stop().await
}

/// Creating and joining games takes time too, but is not counted as moves.
async fn play(address: &str, until: Instant) -> Result<Vec<Duration>> {
    let mut connection = Connection::open(address).await?;
    let tokens = connection.pair().await?;
    let mut latencies = Vec::new();
    while Instant::now() < until {
        // About as long as games between people, and of different lengths so as not to end together.
        let mut game = Game::deal(&mut connection, &tokens, rand::random_range(20..=60)).await?;
        while game.turn.is_some() && Instant::now() < until {
            latencies.push(game.act(&mut connection, at_random).await?);
        }
    }
    Ok(latencies)
}

/// Transactions a second, and their mean latency in milliseconds.
async fn pgbench(rig: &mut Rig) -> Result<(f64, f64)> {
    let programs = sqlx::query_scalar("SELECT setting FROM pg_config WHERE name = 'BINDIR'");
    let programs: String = programs.fetch_one(&mut rig.sql).await?;
    let script = rig.folder.path().join("insert.sql");
    std::fs::write(
        &script,
        format!("INSERT INTO baseline VALUES (gen_random_uuid(), 1, '{}');", "x".repeat(200)),
    )?;
    let options = rig.cluster.options();
    let mut pgbench = Command::new(format!("{programs}/pgbench"));
    pgbench
        .arg("-h")
        .arg(options.get_socket().context("no socket")?)
        .args(["-U", options.get_username()]);
    pgbench.args([
        "-n",
        "-M",
        "prepared",
        "-j",
        "2",
        "-c",
        &CLIENTS.to_string(),
        "-T",
        &SECS.to_string(),
    ]);
    let said =
        String::from_utf8(pgbench.arg("-f").arg(script).arg("postgres").output().await?.stdout)?;
    let figure = |label: &str| said.split(label).nth(1)?.split(' ').next()?.parse().ok();
    figure("tps = ")
        .zip(figure("latency average = "))
        .with_context(|| format!("pgbench said: {said}"))
}
