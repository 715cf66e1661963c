use std::sync::{Arc, Mutex};

use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    net::{TcpListener, TcpStream},
};

use super::{Answer, Client, Value, action, eventually, json, text};

/// A webhook receiver on loopback.
#[derive(Clone)]
pub struct Receiver {
    pub port: u16,
    /// What to answer. With `None` it never does.
    status: Arc<Mutex<Option<u16>>>,
    retry_after: Arc<Mutex<Option<u32>>>,
    posts: Arc<Mutex<Vec<Value>>>,
}

impl Receiver {
    pub async fn answering(status: Option<u16>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let receiver = Self {
            port,
            status: Arc::new(status.into()),
            retry_after: Arc::default(),
            posts: Arc::default(),
        };
        let serving = receiver.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(serving.clone().serve(stream));
            }
        });
        receiver
    }

    async fn serve(self, stream: TcpStream) -> std::io::Result<()> {
        let mut stream = BufReader::new(stream);
        let (mut headers, mut line) = (json!({}), String::new());
        while stream.read_line(&mut line).await? > 2 {
            if let Some((name, value)) = line.trim().split_once(": ") {
                headers[name.to_lowercase()] = json!(value);
            }
            line.clear();
        }
        let mut body = vec![0; headers["content-length"].as_str().unwrap_or("0").parse().unwrap()];
        stream.read_exact(&mut body).await?;
        let raw = String::from_utf8(body).unwrap();
        let status = *self.status.lock().unwrap();
        let body = if headers["content-type"] == "application/json" && !raw.is_empty() {
            action(&raw)
        } else {
            Value::Null
        };
        self.posts.lock().unwrap().push(json!({"headers": headers, "body": body, "raw": raw}));
        let Some(status) = status else { return std::future::pending().await };
        let pause = self
            .retry_after
            .lock()
            .unwrap()
            .take()
            .map(|secs| format!("Retry-After: {secs}\r\n"))
            .unwrap_or_default();
        let answer = format!(
            "HTTP/1.1 {status} X\r\n{pause}Location: /moved\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        );
        stream.write_all(answer.as_bytes()).await
    }

    pub fn answer(&self, status: u16) {
        *self.status.lock().unwrap() = Some(status);
    }

    /// Its next answer has this `Retry-After`.
    pub fn ask_for_pause(&self, secs: u32) {
        *self.retry_after.lock().unwrap() = Some(secs);
    }

    /// Registers it for `player`, and gives the webhook.
    pub async fn register(&self, player: &Client) -> Value {
        self.register_with(player, json!({})).await.expect(201)
    }

    pub async fn register_with(&self, player: &Client, mut request: Value) -> Answer {
        request["url"] = json!(format!("http://127.0.0.1:{}/hook", self.port));
        player.post("/v1/me/webhooks", request).await
    }

    /// Waits for a post that has these words in it.
    pub async fn saying(&self, words: &str) -> Value {
        eventually(words, async || {
            self.posts().into_iter().find(|post| text(&post["raw"]).contains(words))
        })
        .await
    }

    /// Every post so far: its `headers`, its `body` and that body `raw`.
    pub fn posts(&self) -> Vec<Value> {
        self.posts.lock().unwrap().clone()
    }

    pub fn types(&self) -> Vec<String> {
        self.posts().iter().map(|post| text(&post["body"]["type"]).to_owned()).collect()
    }

    /// Waits for the nth post of this type, counted from 1.
    pub async fn nth(&self, n: usize, kind: &str) -> Value {
        eventually(kind, async || {
            self.posts().into_iter().filter(|post| post["body"]["type"] == kind).nth(n - 1)
        })
        .await
    }
}
