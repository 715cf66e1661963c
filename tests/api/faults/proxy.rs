//! A loopback proxy in front of Postgres, which cuts a connection at a chosen point of an append.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream, UnixStream},
    sync::{oneshot, watch},
};

// The types of message that matter here, from Postgres's protocol.
const BIND: u8 = b'B';
const SYNC: u8 = b'S';
const ROW: u8 = b'D';
const ERROR: u8 = b'E';
const READY: u8 = b'Z';

#[derive(Clone, Copy)]
pub enum Cut {
    /// Postgres never sees the append.
    Before,
    /// The append commits, and the answer is lost.
    After,
    /// The node is cut off, and its append reaches Postgres this much later, racing the retry.
    Late(Duration),
}

/// A cut, and where to say that it went as described.
type Order = (Cut, oneshot::Sender<()>);

/// What the host behind a proxy seems to be doing.
#[derive(Clone, Copy, PartialEq)]
pub enum Host {
    Up,
    /// Its connections stay open and carry nothing, as when a machine loses power.
    Silent,
    Down,
}

#[derive(Clone)]
pub struct Proxy {
    pub host: watch::Sender<Host>,
    pub port: u16,
    socket: PathBuf,
    order: Arc<Mutex<Option<Order>>>,
}

impl Proxy {
    pub async fn to(socket: PathBuf, host: Host) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let proxy = Self { host: watch::Sender::new(host), port, socket, order: Arc::default() };
        let serving = proxy.clone();
        tokio::spawn(async move {
            while let Ok((node, _)) = listener.accept().await {
                tokio::spawn(serving.clone().serve(node));
            }
        });
        proxy
    }

    /// Cuts the next append that a client is waiting for. False if it did not go as described, as
    /// when the append lost a race and so committed nothing.
    pub async fn cut(&self, cut: Cut) -> bool {
        let (done, happened) = oneshot::channel();
        *self.order.lock().unwrap() = Some((cut, done));
        happened.await.is_ok()
    }

    async fn serve(self, node: TcpStream) -> io::Result<()> {
        let (mut host, mut node) = (self.host.subscribe(), Some(node));
        tokio::select! {
            biased;
            () = async { _ = host.wait_for(|&host| host != Host::Up).await } => {}
            passed = self.pass_on(&mut node) => return passed,
        }
        _ = host.wait_for(|&host| host != Host::Silent).await;
        Ok(())
    }

    async fn pass_on(&self, connection: &mut Option<TcpStream>) -> io::Result<()> {
        let node = connection.as_mut().unwrap();
        node.set_nodelay(true)?;
        node.set_zero_linger()?;
        let mut postgres = UnixStream::connect(&self.socket).await?;
        let (from_node, mut to_node) = node.split();
        let (mut from_postgres, mut to_postgres) = postgres.split();
        let mut from_node = BufReader::new(from_node);
        let until_ordered = async {
            to_postgres.write_all(&with_length(&mut from_node, Vec::new()).await?).await?;
            loop {
                let mut sent = message(&mut from_node).await?;
                if is_a_clients_append(&sent)
                    && let Some(order) = self.take_order()
                {
                    loop {
                        let next = message(&mut from_node).await?;
                        sent.extend(&next);
                        if next[0] == SYNC {
                            return io::Result::Ok((order, sent));
                        }
                    }
                }
                to_postgres.write_all(&sent).await?;
            }
        };
        // A node sends an append only once it has read every earlier answer, so none is cut in two.
        let ((cut, done), append) = tokio::select! {
            ordered = until_ordered => ordered?,
            copied = tokio::io::copy(&mut from_postgres, &mut to_node) => return copied.map(drop),
        };
        let happened = match cut {
            Cut::Before => true,
            Cut::After => commits(&mut postgres, &append).await?,
            Cut::Late(delay) => {
                *connection = None;
                tokio::time::sleep(delay).await;
                commits(&mut postgres, &append).await.map(|_| true)?
            }
        };
        if happened {
            let _ = done.send(());
        }
        Ok(())
    }

    fn take_order(&self) -> Option<Order> {
        self.order.lock().unwrap().take()
    }
}

/// Known by its parameters, which hold a player's move or the answer kept for an idempotency key.
fn is_a_clients_append(message: &[u8]) -> bool {
    let holds = |mark: &str| message.windows(mark.len()).any(|bytes| bytes == mark.as_bytes());
    message[0] == BIND && (holds(r#""by":"player""#) || holds(r#""names":{"#))
}

/// Sends an append and swallows the answer. True if some game was appended to, and that committed.
async fn commits(postgres: &mut UnixStream, append: &[u8]) -> io::Result<bool> {
    postgres.write_all(append).await?;
    let mut appended = false;
    loop {
        let answer = message(postgres).await?;
        match answer[0] {
            // The first column lists the games in conflict, and an empty array is 12 bytes long.
            ROW => appended = answer[7..11] == 12_u32.to_be_bytes(),
            ERROR => appended = false,
            READY => return Ok(appended),
            _ => {}
        }
    }
}

async fn message(from: &mut (impl AsyncRead + Unpin)) -> io::Result<Vec<u8>> {
    let kind = from.read_u8().await?;
    with_length(from, vec![kind]).await
}

/// Adds a length, which counts itself, and that many bytes. A connection's first message is no more.
async fn with_length(from: &mut (impl AsyncRead + Unpin), mut to: Vec<u8>) -> io::Result<Vec<u8>> {
    let length = from.read_u32().await?;
    to.extend(length.to_be_bytes());
    let start = to.len();
    to.resize(start + length as usize - 4, 0);
    from.read_exact(&mut to[start..]).await?;
    Ok(to)
}
