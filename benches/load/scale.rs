//! What grows with the number of games, and of waiting requests.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use futures_util::future::try_join_all;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::{
    client::{Connection, Game, at_random},
    percentile,
    rig::Rig,
};

const GAMES_A_PAIR: usize = 10;
const WAITING: usize = 10_000;

pub async fn run() -> Result<()> {
    let mut rig = Rig::start().await?;
    tokio::time::sleep(Duration::from_secs(2)).await;
    println!("memory when idle: {:.0} MB", rig.megabytes().await?);

    let mut games = Vec::new();
    let mut costs = Vec::new();
    for count in [10_000, 100_000] {
        let dealers = (0..20).map(|_| deal(&rig.address, (count - games.len()) / 20));
        games.extend(try_join_all(dealers).await?.into_iter().flatten());
        // What autovacuum would be doing in the middle of the measurement.
        sqlx::raw_sql("VACUUM ANALYZE").execute(&mut rig.sql).await?;
        sqlx::raw_sql("CHECKPOINT").execute(&mut rig.sql).await?;
        costs.push(measure(&rig.address, &mut games).await?);
    }
    for (index, what) in ["a move", "an inbox", "a deadline sweep"].into_iter().enumerate() {
        let (few, many) = (costs[0][index], costs[1][index]);
        println!(
            "{what}: {many:.3} ms with 100,000 games over {few:.3} ms with 10,000 = {:.2}",
            many / few
        );
    }
    println!("memory with 100,000 games in play: {:.0} MB", rig.megabytes().await?);
    wait(&rig, &mut games[..WAITING]).await?;
    rig.stop().await
}

async fn deal(address: &str, count: usize) -> Result<Vec<Game>> {
    let mut connection = Connection::open(address).await?;
    let mut games = Vec::new();
    while games.len() < count {
        let tokens = connection.pair().await?;
        for _ in 0..GAMES_A_PAIR {
            games.push(Game::deal(&mut connection, &tokens, 2000).await?);
        }
    }
    Ok(games)
}

/// Milliseconds for a move and for an inbox, each picked at random, and for a sweep.
async fn measure(address: &str, games: &mut [Game]) -> Result<[f64; 3]> {
    let connection = &mut Connection::open(address).await?;
    let (mut moves, mut inboxes) = (Vec::new(), Vec::new());
    for _ in 0..2000 {
        moves.push(games[at_random(games.len())].act(connection, at_random).await?);
        let token = &games[at_random(games.len())].tokens[0];
        inboxes.push(connection.timed("GET /v1/me/games?waiting_on_me=true", token, "").await?.0);
    }
    let sweeps = async || {
        let (sum, count) =
            (r#"job_seconds_sum{job="deadlines"}"#, r#"job_seconds_count{job="deadlines"}"#);
        anyhow::Ok((metric(address, sum).await?, metric(address, count).await?))
    };
    let before = sweeps().await?;
    tokio::time::sleep(Duration::from_secs(10)).await;
    let after = sweeps().await?;
    let sweep = (after.0 - before.0) / (after.1 - before.1) * 1000.0;
    Ok([percentile(&mut moves, 0.5), percentile(&mut inboxes, 0.5), sweep])
}

async fn metric(address: &str, name: &str) -> Result<f64> {
    let mut connection = Connection::open(address).await?;
    let all = str::from_utf8(connection.timed("GET /metrics", "", "").await?.1)?;
    let value = all.lines().find_map(|line| line.strip_prefix("tikis_")?.strip_prefix(name));
    Ok(value.context("no such metric")?.trim().parse()?)
}

/// Has a request wait on each game, and then wakes some of them.
async fn wait(rig: &Rig, games: &mut [Game]) -> Result<()> {
    let most = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most })?;
    let mut waiters = Vec::new();
    for game in &*games {
        let mut waiter = Connection::open(&rig.address).await?;
        let seq =
            waiter.json(&format!("GET /v1/games/{}", game.id), &game.tokens[1], "").await?["seq"]
                .take();
        waiter
            .send(
                &format!("GET /v1/games/{}/events?after={seq}&wait=60", game.id),
                &game.tokens[1],
                "",
            )
            .await?;
        waiters.push(waiter);
    }
    tokio::time::sleep(Duration::from_secs(1)).await;
    let waiting = metric(&rig.address, "waiting_requests").await?;
    println!(
        "memory with those games and {waiting} waiting requests: {:.0} MB",
        rig.megabytes().await?
    );

    let mover = &mut Connection::open(&rig.address).await?;
    let mut wakings = Vec::new();
    for (game, waiter) in games.iter_mut().zip(&mut waiters).take(1000) {
        let started = Instant::now();
        game.act(mover, at_random).await?;
        waiter.receive().await?;
        wakings.push(started.elapsed());
    }
    println!(
        "from sending a move to its waiter's answer: p99 {:.1} ms",
        percentile(&mut wakings, 0.99)
    );
    Ok(())
}
