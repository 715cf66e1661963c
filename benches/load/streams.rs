//! Many players' streams on one node: their memory, and how soon a move reaches one.

use std::time::{Duration, Instant};

use anyhow::Result;
use futures_util::future::try_join_all;

use crate::{
    client::{Connection, Game, at_random},
    percentile,
    rig::Rig,
};

const STREAMS: usize = 10_000;
const MOVES: usize = 1000;
/// Moves under way at once. Each waits for its event, and that takes a poll on another node.
const MOVERS: usize = 8;

pub async fn run() -> Result<()> {
    let rig = Rig::start().await?;
    let (other_node, elsewhere) = rig.another_node().await?;
    let openers = (0..MOVERS).map(|_| open(&rig.address, STREAMS / 2 / MOVERS));
    let mut tables = try_join_all(openers).await?;
    // Long enough for each to have had a heartbeat.
    tokio::time::sleep(Duration::from_secs(16)).await;
    let idle = rig.megabytes().await?;
    for (address, node) in [(&rig.address, "the same node"), (&elsewhere, "another node")] {
        let movers = tables.iter_mut().map(|own| play(address, &mut own[..MOVES / MOVERS]));
        let mut delays: Vec<_> = try_join_all(movers).await?.into_iter().flatten().collect();
        let [median, p99] = [0.5, 0.99].map(|share| percentile(&mut delays, share));
        println!(
            "from sending a move to its event on {node}: median {median:.1} ms, p99 {p99:.1} ms"
        );
    }
    let busy = rig.megabytes().await?;
    println!("memory with {STREAMS} streams: {idle:.0} MB, and {busy:.0} MB after those moves");
    drop(other_node);
    rig.stop().await
}

/// Games between new players, each with both players' streams.
async fn open(address: &str, games: usize) -> Result<Vec<(Game, [Connection; 2])>> {
    let (mut connection, mut tables) = (Connection::open(address).await?, Vec::new());
    for _ in 0..games {
        let tokens = connection.pair().await?;
        let game = Game::deal(&mut connection, &tokens, 2000).await?;
        let mut streams = [Connection::open(address).await?, Connection::open(address).await?];
        for (stream, token) in streams.iter_mut().zip(&tokens) {
            stream.send("GET /v1/me/stream", token, "").await?;
            stream.until_event("ready").await?;
        }
        tables.push((game, streams));
    }
    Ok(tables)
}

async fn play(address: &str, tables: &mut [(Game, [Connection; 2])]) -> Result<Vec<Duration>> {
    let (mut mover, mut delays) = (Connection::open(address).await?, Vec::new());
    for (game, [_, opponent]) in tables {
        // Or the moves would fall into step with the polls.
        tokio::time::sleep(Duration::from_millis(rand::random_range(0..250))).await;
        let started = Instant::now();
        game.act(&mut mover, at_random).await?;
        opponent.until_event("game").await?;
        delays.push(started.elapsed());
    }
    Ok(delays)
}
