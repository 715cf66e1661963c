//! What a move costs late in a long game, early in one, and in the stacking game.

use anyhow::{Context, Result};

use crate::{
    client::{Connection, Game},
    percentile,
    rig::Rig,
};

/// The last legal move is a discard once the family is full, so nobody wins.
pub fn dawdle(choices: usize) -> usize {
    choices - 1
}

pub async fn game_at(
    turn: usize,
    connection: &mut Connection,
    tokens: &[String; 2],
) -> Result<Game> {
    loop {
        let mut game = Game::deal(connection, tokens, 10_000).await?;
        while game.turn.is_some_and(|now| now < turn) {
            game.act(connection, dawdle).await?;
        }
        if game.turn.is_some() {
            return Ok(game);
        }
    }
}

pub async fn run() -> Result<()> {
    let rig = Rig::start().await?;
    let connection = &mut Connection::open(&rig.address).await?;
    let tokens = connection.pair().await?;
    let mut long = game_at(1900, connection, &tokens).await?;
    let (mut early, mut late, mut stacking) = (Vec::new(), Vec::new(), Vec::new());
    // In turns, so that all three meet the same state of the machine.
    for _ in 0..20 {
        let mut short = game_at(15, connection, &tokens).await?;
        let sheet = connection
            .json("POST /v1/stacking-games", &tokens[0], r#"{"players":["A","B"]}"#)
            .await?;
        let line =
            format!("POST /v1/stacking-games/{}/actions", sheet["id"].as_str().context("no id")?);
        for action in [r#"{"type":"spin"}"#, r#"{"type":"report","stacked":0}"#].repeat(10) {
            early.push(short.act(connection, dawdle).await?);
            late.push(long.act(connection, dawdle).await?);
            stacking.push(connection.timed(&line, &tokens[0], action).await?.0);
        }
    }
    let [early, late, stacking] =
        [early, late, stacking].map(|mut samples| percentile(&mut samples, 0.5));
    println!(
        "a lone move: {late:.3} ms at turn 2,000 over {early:.3} ms at turn 20 = {:.2}",
        late / early
    );
    println!("a stacking move: {stacking:.3} ms over the card game's = {:.2}", stacking / early);
    rig.stop().await
}
