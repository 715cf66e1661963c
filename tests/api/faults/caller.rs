//! Sending requests as a careful client does, and noting how each write ended.

use std::{
    cell::{Cell, RefCell},
    time::Duration,
};

use rand::{RngExt, rngs::StdRng};
use tokio::{io::AsyncWriteExt, net::TcpStream, sync::oneshot};

use super::site::{NODES, Site};
use crate::support::*;

const RETRY_PAUSE: Duration = Duration::from_millis(25);

/// A write, and the answer that settled it.
#[derive(Clone, Debug)]
pub struct Write {
    pub game: String,
    /// The event that it asks for: its `type`, and some of its `data`.
    pub event: Value,
    pub status: u16,
    pub seq: Value,
    pub hash: Value,
    /// Whether it was sent again after it was acknowledged, and got another answer.
    pub wavered: bool,
}

/// An order to reset a connection in the middle of a move.
pub struct Reset {
    /// How long after the whole request has gone. With `None`, only half of its body goes.
    after: Option<Duration>,
    done: oneshot::Sender<()>,
}

pub struct Request<'a> {
    pub player: &'a Client,
    pub method: &'static str,
    pub path: String,
    pub body: Value,
}

pub struct Caller<'a> {
    pub site: &'a Site,
    rng: RefCell<StdRng>,
    keys: Cell<u32>,
    retries: Cell<u32>,
    writes: RefCell<Vec<Write>>,
    reset: Cell<Option<Reset>>,
}

impl<'a> Caller<'a> {
    pub fn new(site: &'a Site, rng: StdRng) -> Self {
        let (keys, retries, writes, reset) = Default::default();
        Self { site, rng: rng.into(), keys, retries, writes, reset }
    }

    pub fn writes(&self) -> Vec<Write> {
        self.writes.borrow().clone()
    }

    pub fn settled(&self) -> usize {
        self.writes.borrow().len()
    }

    pub fn retries(&self) -> u32 {
        self.retries.get()
    }

    /// Has the next legal move's first attempt reset, and waits for that. False if it never went.
    pub async fn order_reset(&self, after: Option<Duration>) -> bool {
        let (done, happened) = oneshot::channel();
        self.reset.set(Some(Reset { after, done }));
        happened.await.is_ok()
    }

    pub fn take_reset(&self) -> Option<Reset> {
        self.reset.take()
    }

    pub async fn view(&self, player: &Client, game: &str) -> Value {
        let (status, view) = self.insist(player, "GET", &format!("/v1/games/{game}"), "").await;
        assert_eq!(status, 200, "game {game}: {view}");
        view
    }

    /// Sends a write under a new key until it is acknowledged or refused, and gives the answer.
    pub async fn write(&self, request: Request<'_>, event: Value, reset: Option<Reset>) -> Value {
        let Request { player, method, path, body } = request;
        let key = self.keys.replace(self.keys.get() + 1).to_string();
        let (player, body) = (player.with_key(&key), body.to_string());
        if let Some(reset) = reset {
            let token = player.token.as_ref().unwrap();
            let head = format!(
                "{method} {path} HTTP/1.1\r\nHost: test\r\nAuthorization: Bearer {token}\r\n\
                 Idempotency-Key: {key}\r\nContent-Length: {}\r\n\r\n",
                body.len()
            );
            let _ = hang_up(&self.any_node(), &head, &body, reset).await;
        }
        let (status, answer) = self.insist(&player, method, &path, &body).await;
        assert!([200, 201, 409].contains(&status), "{method} {path} {body}: {answer}");
        let repeat = status != 409 && self.rng.borrow_mut().random_ratio(1, 10);
        let wavered =
            repeat && self.insist(&player, method, &path, &body).await != (status, answer.clone());
        let game = path.split('/').nth(3).unwrap_or_else(|| text(&answer["id"])).to_owned();
        let (seq, hash) = (answer["seq"].clone(), answer["hash"].clone());
        self.writes.borrow_mut().push(Write { game, event, status, seq, hash, wavered });
        answer
    }

    /// Tries one node or the other until there is an answer that is not 503.
    pub async fn insist(
        &self,
        player: &Client,
        method: &str,
        path: &str,
        body: &str,
    ) -> (u16, Value) {
        loop {
            let request = player.via(&self.any_node()).request(method, path).body(body.to_owned());
            match request.send().await.map(|response| (response.status().as_u16(), response)) {
                Ok((503, _)) => {}
                Ok((status, response)) => {
                    if let Ok(answer) = response.text().await {
                        return (status, action(&answer));
                    }
                }
                Err(error) => assert!(!error.is_timeout(), "{method} {path} was never answered"),
            }
            self.retries.set(self.retries.get() + 1);
            tokio::time::sleep(RETRY_PAUSE).await;
        }
    }

    fn any_node(&self) -> Client {
        self.site.node(self.rng.borrow_mut().random_range(0..NODES))
    }
}

async fn hang_up(node: &Client, head: &str, body: &str, reset: Reset) -> std::io::Result<()> {
    let mut stream = TcpStream::connect(&node.address).await?;
    stream.set_zero_linger()?;
    let sent = if reset.after.is_some() { body } else { &body[..body.len() / 2] };
    stream.write_all(format!("{head}{sent}").as_bytes()).await?;
    tokio::time::sleep(reset.after.unwrap_or_default()).await;
    drop(stream);
    let _ = reset.done.send(());
    Ok(())
}
