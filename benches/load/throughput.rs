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
/// A round lasts a minute, which is one cycle of autovacuum. In it the two sides take turns, so that
/// both meet that, the checkpoints and the same states of the machine.
const TURNS: u32 = 6;
const SECS: u64 = 5;

pub async fn run() -> Result<()> {
    let mut rig = Rig::start().await?;
    let table = "CREATE TABLE baseline (id uuid, n int, data text, PRIMARY KEY (id, n))";
    sqlx::query(table).execute(&mut rig.sql).await?;
    for round in 1..=ROUNDS {
        let (mut transactions, mut latencies, mut played) = (0.0, Vec::new(), Duration::ZERO);
        for _ in 0..TURNS {
            transactions += pgbench(&mut rig).await? / f64::from(TURNS);
            played += turn(&rig, &mut latencies).await?;
        }
        let moves = latencies.len() as f64 / played.as_secs_f64();
        // As pgbench works it out: every client always has one transaction under way.
        let mean = 1000.0 * CLIENTS as f64 / transactions;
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

/// Moves a second against those of another build, on a Postgres of its own.
pub async fn versus(baseline: &str) -> Result<()> {
    let rigs = [Rig::start().await?, Rig::with(baseline).await?];
    for round in 1..=ROUNDS {
        let mut totals = [const { (Vec::new(), Duration::ZERO) }; 2];
        for _ in 0..TURNS {
            for (rig, (latencies, played)) in rigs.iter().zip(&mut totals) {
                *played += turn(rig, latencies).await?;
            }
        }
        let [ours, theirs] =
            totals.map(|(moves, played)| moves.len() as f64 / played.as_secs_f64());
        println!(
            "round {round}: {ours:.0} moves/s over the baseline's {theirs:.0} = {:.2}",
            ours / theirs
        );
    }
    try_join_all(rigs.map(Rig::stop)).await.map(drop)
}

/// Plays for a few seconds, and gives how long that took.
async fn turn(rig: &Rig, latencies: &mut Vec<Duration>) -> Result<Duration> {
    let started = Instant::now();
    let clients = (0..CLIENTS).map(|_| play(&rig.address, started + Duration::from_secs(SECS)));
    latencies.extend(try_join_all(clients).await?.concat());
    Ok(started.elapsed())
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

/// Transactions a second.
async fn pgbench(rig: &mut Rig) -> Result<f64> {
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
    (said.split("tps = ").nth(1))
        .and_then(|rest| rest.split(' ').next()?.parse().ok())
        .with_context(|| format!("pgbench said: {said}"))
}
