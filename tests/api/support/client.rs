use std::time::Duration;

use reqwest::{Method, RequestBuilder, header::HeaderMap};

use super::{Value, json, text};

#[derive(Clone)]
pub struct Client {
    pub address: String,
    pub token: Option<String>,
    /// What `register` brings.
    invite: Option<String>,
    headers: Vec<(&'static str, String)>,
    http: reqwest::Client,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null if it is not JSON.
    pub body: Value,
}

impl Client {
    pub fn new(address: &str) -> Self {
        let http = reqwest::Client::builder()
            .no_proxy()
            .tls_certs_only([])
            .timeout(Duration::from_secs(90));
        Self {
            address: address.to_owned(),
            token: None,
            invite: None,
            headers: Vec::new(),
            http: http.build().unwrap(),
        }
    }

    pub async fn register(&self, name: &str) -> Self {
        self.with_token(text(&self.try_register(name).await.expect(201)["token"]))
    }

    pub async fn try_register(&self, name: &str) -> Answer {
        let mut body = json!({"name": name});
        if let Some(invite) = &self.invite {
            body["invite"] = json!(invite);
        }
        self.post("/v1/players", body).await
    }

    pub fn with_invite(&self, invite: &str) -> Self {
        Self { invite: Some(invite.to_owned()), ..self.clone() }
    }

    pub async fn player_id(&self) -> String {
        text(&self.get("/v1/me").await.ok()["id"]).to_owned()
    }

    pub fn with_token(&self, token: &str) -> Self {
        Self { token: Some(token.to_owned()), ..self.clone() }
    }

    pub fn with_header(&self, name: &'static str, value: &str) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.to_owned()));
        client
    }

    pub fn with_key(&self, key: &str) -> Self {
        self.with_header("Idempotency-Key", key)
    }

    /// The same player, talking to another server.
    pub fn via(&self, server: &Self) -> Self {
        Self { address: server.address.clone(), ..self.clone() }
    }

    pub fn request(&self, method: &str, path: &str) -> RequestBuilder {
        let method = Method::from_bytes(method.as_bytes()).unwrap();
        let mut request = self.http.request(method, format!("http://{}{path}", self.address));
        if let Some(token) = &self.token {
            request = request.bearer_auth(token);
        }
        self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value))
    }

    pub async fn send(&self, method: &str, path: &str, body: impl Into<Vec<u8>>) -> Answer {
        let response = self.request(method, path).body(body.into()).send().await.unwrap();
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await.unwrap();
        Answer { status, headers, body: serde_json::from_str(&text).unwrap_or_default(), text }
    }

    pub async fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "").await
    }

    pub async fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, body.to_string()).await
    }

    pub async fn patch(&self, path: &str, body: Value) -> Answer {
        self.send("PATCH", path, body.to_string()).await
    }

    pub async fn put(&self, path: &str) -> Answer {
        self.send("PUT", path, "").await
    }

    pub async fn delete(&self, path: &str) -> Answer {
        self.send("DELETE", path, "").await
    }
}

impl Answer {
    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.body
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        self.expect(200)
    }

    /// Checks that this is a problem document, and gives its `detail`.
    #[track_caller]
    pub fn problem(&self, status: u16, code: &str) -> &str {
        assert_eq!(
            (self.status, self.body["code"].as_str()),
            (status, Some(code)),
            "{}",
            self.text
        );
        assert_eq!(self.headers["content-type"], "application/problem+json");
        assert_eq!(self.body["status"], status);
        text(&self.body["detail"])
    }
}
