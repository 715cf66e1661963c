//! The memory that it takes to have many clients stop reading a large answer.

use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::{StreamExt, TryStreamExt, stream};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
};

use crate::{client::Connection, length::game_at, rig::Rig};

const READERS: usize = 1000;

/// Reads the status, and no more.
async fn stall(address: &str, request: &str) -> Result<(TcpStream, bool)> {
    let socket = TcpSocket::new_v4()?;
    socket.set_recv_buffer_size(4096)?;
    let mut stream = socket.connect(address.parse()?).await?;
    stream.write_all(request.as_bytes()).await?;
    let mut status = [0; 12];
    stream.read_exact(&mut status).await?;
    Ok((stream, status.ends_with(b"200")))
}

pub async fn run() -> Result<()> {
    let mut rig = Rig::start().await?;
    let connection = &mut Connection::open(&rig.address).await?;
    let tokens = connection.pair().await?;
    let game = game_at(10_000, connection, &tokens).await?;
    let path = format!("/v1/games/{}", game.id);
    connection.json(&format!("POST {path}/actions"), &tokens[0], r#"{"type":"resign"}"#).await?;

    for (what, route) in [("record", "/record"), ("page of events", "/events")] {
        rig.restart().await?;
        let request = format!(
            "GET {path}{route} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {}\r\n\r\n",
            tokens[0]
        );
        let mut peak = rig.megabytes().await?;
        let readers =
            stream::iter(0..READERS).map(|_| stall(&rig.address, &request)).buffer_unordered(250);
        let held: Vec<_> = readers.try_collect().await.context("a reader was not answered")?;
        for _ in 0..20 {
            peak = peak.max(rig.megabytes().await?);
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        let served = held.iter().filter(|(_, served)| *served).count();
        println!(
            "{READERS} stalled readers of a 10,000-turn game's {what}: {peak:.0} MB, with {served} not turned away"
        );
    }
    rig.stop().await
}
