//! A very long game: its first read on a node, and a step of its replay.

use anyhow::{Context, Result};
use futures_util::future::try_join_all;

use crate::{
    client::Connection,
    length::game_at,
    percentile,
    rig::{OURS, Rig, baseline},
};

pub async fn run() -> Result<()> {
    let mut sides = Vec::new();
    for binary in [Some(OURS.to_owned()), baseline()].into_iter().flatten() {
        let mut rig = Rig::of(&binary).await?;
        let connection = &mut Connection::open(&rig.address).await?;
        let tokens = connection.pair().await?;
        let game = game_at(10_000, connection, &tokens).await?;
        sqlx::raw_sql("VACUUM ANALYZE").execute(&mut rig.sql).await?;
        sides.push((rig, game, [const { Vec::new() }; 2]));
    }
    for _ in 0..9 {
        for (rig, game, [first_reads, steps]) in &mut sides {
            rig.restart().await?;
            let connection = &mut Connection::open(&rig.address).await?;
            let (line, token) = (format!("GET /v1/games/{}", game.id), &game.tokens[0]);
            // The node's own start is no part of it.
            connection.timed("GET /v1/me/games", token, "").await?;
            tokio::time::sleep(std::time::Duration::from_millis(300)).await;
            first_reads.push(connection.timed(&line, token, "").await?.0);
            let last =
                connection.json(&line, token, "").await?["seq"].as_u64().context("no seq")?;
            for _ in 0..5 {
                let at = last - rand::random_range(1..1000);
                steps.push(connection.timed(&format!("{line}?at={at}"), token, "").await?.0);
            }
        }
    }
    for (name, (.., samples)) in ["this build", "the baseline"].iter().zip(&mut sides) {
        let [first, step] = samples.each_mut().map(|samples| percentile(samples, 0.5));
        println!(
            "{name}, at turn 10,000: the first read {first:.1} ms, a step of the replay {step:.1} ms"
        );
    }
    try_join_all(sides.into_iter().map(|(rig, ..)| rig.stop())).await.map(drop)
}
