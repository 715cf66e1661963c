//! A million games in play, so that nearly every move finds neither its game nor its player cached.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;

use crate::{
    client::{Connection, Game, at_random},
    percentile,
    rig::Rig,
    scale::deal,
};

const GAMES: usize = 1_000_000;
const DEALERS: usize = 100;
const CLIENTS: usize = 32;
const PLAY: Duration = Duration::from_secs(20);

pub async fn run() -> Result<()> {
    let mut rig = Rig::start().await?;
    let dealers = (0..DEALERS).map(|_| deal(&rig.address, GAMES / DEALERS));
    let mut games: Vec<_> = try_join_all(dealers).await?.into_iter().flatten().collect();
    println!("memory with {GAMES} games in play: {:.0} MB", rig.megabytes().await?);
    let bytes = rig.bytes_of(&["games", "events", "summaries", "seats"]).await?;
    println!("disk for a game that has just been dealt: {:.0} bytes", bytes / GAMES as f64);

    sqlx::raw_sql("VACUUM ANALYZE").execute(&mut rig.sql).await?;
    sqlx::raw_sql("CHECKPOINT").execute(&mut rig.sql).await?;
    let started = Instant::now();
    let clients = games.chunks_mut(GAMES / CLIENTS).map(|own| play(&rig.address, own, started));
    let mut latencies = try_join_all(clients).await?.concat();
    let rate = latencies.len() as f64 / started.elapsed().as_secs_f64();
    let [median, p99] = [0.5, 0.99].map(|share| percentile(&mut latencies, share));
    println!(
        "moves in games picked at random: {rate:.0}/s; median {median:.1} ms, p99 {p99:.1} ms"
    );
    println!("memory after those moves: {:.0} MB", rig.megabytes().await?);
    rig.stop().await
}

async fn play(address: &str, games: &mut [Game], started: Instant) -> Result<Vec<Duration>> {
    let (mut connection, mut latencies) = (Connection::open(address).await?, Vec::new());
    while started.elapsed() < PLAY {
        latencies.push(games[at_random(games.len())].act(&mut connection, at_random).await?);
    }
    Ok(latencies)
}
