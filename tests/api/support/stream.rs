use super::{Client, Value, action};

/// A reader of `/v1/me/stream`.
pub struct Stream {
    response: reqwest::Response,
    unread: Vec<u8>,
    pub last_id: Option<String>,
}

impl Stream {
    /// With the events that come before `ready`.
    pub async fn open(player: &Client) -> (Self, Vec<(String, Value)>) {
        let response = player.request("GET", "/v1/me/stream").send().await.unwrap();
        assert_eq!(response.status(), 200);
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        let (mut stream, mut present) =
            (Self { response, unread: Vec::new(), last_id: None }, Vec::new());
        loop {
            match stream.next().await.unwrap() {
                (name, _) if name == "ready" => return (stream, present),
                event => present.push(event),
            }
        }
    }

    /// The name and data of the next event that is no heartbeat. `None` at the end.
    pub async fn next(&mut self) -> Option<(String, Value)> {
        loop {
            let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") else {
                self.unread.extend(self.response.chunk().await.unwrap()?);
                continue;
            };
            let event = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
            let field = |name| event.lines().find_map(|line| line.strip_prefix(name));
            self.last_id = field("id: ").map(str::to_owned).or(self.last_id.take());
            if field("event: ") != Some("heartbeat") {
                return Some((field("event: ").unwrap().into(), action(field("data: ").unwrap())));
            }
        }
    }

    /// The data of the next event, which must have this name.
    pub async fn expect(&mut self, name: &str) -> Value {
        let (found, data) = self.next().await.unwrap();
        assert_eq!(found, name, "{data}");
        data
    }
}
