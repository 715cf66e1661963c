//! Moves a second and their latency, against pgbench on the same Postgres and against other servers.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use sqlx::ConnectOptions;
use tokio::process::Command;

use crate::{
    client::{Connection, Game, at_random},
    percentile,
    rig::{Rig, baseline},
};

const ROUNDS: usize = 3;
/// In a round the sides take turns, so that all meet autovacuum, the checkpoints and the same states
/// of the machine.
const TURNS: u32 = 3;
const SECS: u64 = 4;

pub async fn run(clients: usize) -> Result<()> {
    let other = match baseline() {
        Some(binary) => Some(("the baseline", Rig::of(&binary).await?)),
        None => None,
    };
    compare(clients, other).await
}

/// What the flag costs by itself, with no pooler in between.
pub async fn behind_pooler() -> Result<()> {
    let rig = Rig::start().await?;
    let url = rig.cluster.options().to_url_lossy();
    let rig = rig.with(&["--direct-database-url", url.as_str()]).await?;
    compare(32, Some(("with --direct-database-url", rig))).await
}

/// Each server has a Postgres of its own.
async fn compare(clients: usize, other: Option<(&str, Rig)>) -> Result<()> {
    let mut sides = vec![("this build", Rig::start().await?)];
    sides.extend(other);
    let table = "CREATE TABLE baseline (id uuid, n int, data text, PRIMARY KEY (id, n))";
    sqlx::query(table).execute(&mut sides[0].1.sql).await?;
    // Postgres allows 100 connections.
    let inserters = clients.min(32);
    for round in 1..=ROUNDS {
        let (mut inserts, mut totals) = (0.0, vec![(Vec::new(), Duration::ZERO); sides.len()]);
        for _ in 0..TURNS {
            inserts += pgbench(&mut sides[0].1, inserters).await? / f64::from(TURNS);
            for ((_, rig), (latencies, played)) in sides.iter().zip(&mut totals) {
                *played += turn(rig, clients, latencies).await?;
            }
        }
        println!(
            "{clients} clients, round {round}: pgbench makes {inserts:.0} inserts/s with {inserters}"
        );
        let mut ours = None;
        for ((name, _), (mut latencies, played)) in sides.iter().zip(totals) {
            let rate = latencies.len() as f64 / played.as_secs_f64();
            let [median, p99] = [0.5, 0.99].map(|share| percentile(&mut latencies, share));
            println!(
                "  {name}: {rate:.0} moves/s = {:.2} of pgbench; median {median:.3} ms, p99 {p99:.1} ms = {:.1} times that",
                rate / inserts,
                p99 / median
            );
            if let Some((our_rate, our_median)) = ours.replace((rate, median)) {
                println!(
                    "  the first over the second: rate {:.2}, median {:.2}",
                    our_rate / rate,
                    our_median / median
                );
            }
        }
    }
    try_join_all(sides.into_iter().map(|(_, rig)| rig.stop())).await.map(drop)
}

/// Plays for a few seconds, and gives how long that took. The clients have registered before.
async fn turn(rig: &Rig, clients: usize, latencies: &mut Vec<Duration>) -> Result<Duration> {
    let register = async |_| {
        let mut connection = Connection::open(&rig.address).await?;
        connection.pair().await.map(|tokens| (connection, tokens))
    };
    let clients = try_join_all((0..clients).map(register)).await?;
    let started = Instant::now();
    let until = started + Duration::from_secs(SECS);
    let clients = clients.into_iter().map(|(connection, tokens)| play(connection, tokens, until));
    latencies.extend(try_join_all(clients).await?.concat());
    Ok(started.elapsed())
}

/// Creating and joining games takes time too, but is not counted as moves.
async fn play(
    mut connection: Connection,
    tokens: [String; 2],
    until: Instant,
) -> Result<Vec<Duration>> {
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

/// Transactions a second.
async fn pgbench(rig: &mut Rig, clients: usize) -> Result<f64> {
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
        &clients.to_string(),
        "-T",
        &SECS.to_string(),
    ]);
    let said =
        String::from_utf8(pgbench.arg("-f").arg(script).arg("postgres").output().await?.stdout)?;
    (said.split("tps = ").nth(1))
        .and_then(|rest| rest.split(' ').next()?.parse().ok())
        .with_context(|| format!("pgbench said: {said}"))
}
