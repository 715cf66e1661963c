//! What an operator relies on: metrics, logs, CORS and the limits on abuse.

use futures_util::future::join_all;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::*;

#[tokio::test]
async fn metrics_count_requests_by_route_and_can_be_kept_off_the_public_address() {
    let (database, server) = start().await;
    Table::dealt(&server, json!({})).await.act(1, DRAW).await;
    let refused = r#"tikis_request_seconds_count{method="POST",route="/v1/games/{id}/actions",status="409"} 1"#;
    assert!(server.get("/metrics").await.text.contains(refused));

    let server = Server::on(&database, &["--metrics-listen", "127.0.0.1:0"]).await;
    server.get("/metrics").await.problem(404, "not_found");
    let private =
        server.greeting.split("Metrics are on ").nth(1).unwrap().split("Open").next().unwrap();
    assert!(Client::new(private).get("/metrics").await.text.contains("tikis_waiting_requests 0"));
}

#[tokio::test]
async fn the_log_is_json_with_request_ids_and_holds_no_secret_even_at_its_loudest() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let log = tempfile::NamedTempFile::new().unwrap();
    let mut serve = tikis();
    serve.args(["serve", "--log", "trace", "--log-format", "json", "--allow-private-webhooks"]);
    let server = Server::spawn(
        serve.args(database.flags()).args(room.flags()).stderr(log.reopen().unwrap()),
    )
    .await;
    let mut table = Table::open(&server, json!({})).await;
    let receiver = Receiver::answering(Some(500)).await;
    let webhook = receiver.register(&table.seats[0]).await;
    room.enrol(&table.seats[0], "alice@example.com").await;
    table.seat(&server.register("Bob").await).await;
    let link = room.mail_to("alice@example.com", "It is your turn").await.link("Unsubscribe");
    server.get(&link).await;
    receiver.nth(1, "your_turn").await;
    let watched =
        server.get(&table.route(&format!("?watch={}", text(&table.lobby["watch_key"])))).await;
    table.act(0, json!({"type": "resign"})).await.ok();
    let record = table.record().await;
    assert!(server.terminate().await.success());

    let log = std::fs::read_to_string(log).unwrap();
    let lines: Vec<Value> = log.lines().map(action).collect();
    let line = lines
        .iter()
        .find(|line| line["id"] == watched.headers["x-request-id"].to_str().unwrap())
        .unwrap();
    assert_eq!((&line["route"], &line["status"]), (&json!("/v1/games/{id}"), &json!(200)));
    let secrets =
        [&table.lobby["invite"], &table.lobby["watch_key"], &webhook["secret"], &record["secret"]]
            .map(text);
    for secret in secrets.into_iter().chain([
        table.seats[0].token.as_deref().unwrap(),
        &link[6..],
        INBOUND_SECRET,
        "p@ss",
    ]) {
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}

#[tokio::test]
async fn only_the_configured_origins_may_call_from_a_page() {
    let (database, closed) = start().await;
    let open = Server::on(&database, &["--cors-origin", "https://Club.example/"]).await;
    for (server, origin, allowed) in [
        (&open, "https://club.example", true),
        (&open, "https://other.example", false),
        (&closed, "https://club.example", false),
    ] {
        let page = server.with_header("Origin", origin);
        let asking = page.with_header("Access-Control-Request-Method", "POST");
        let asking =
            asking.with_header("Access-Control-Request-Headers", "authorization, idempotency-key");
        for answer in [asking.send("OPTIONS", "/v1/games", "").await, page.get("/v1/me").await] {
            assert_eq!(
                answer.headers.contains_key("access-control-allow-origin"),
                allowed,
                "{origin}"
            );
        }
    }
}

#[tokio::test]
async fn a_player_who_floods_is_limited_and_another_is_not() {
    let database = Database::new().await;
    let server = Server::spawn(tikis().arg("serve").args(database.flags())).await;
    let (flooder, other) = (server.register("Flo").await, server.register("Bob").await);
    let flood = async || {
        let answers = join_all((0..50).map(|_| flooder.get("/v1/me/games?limit=0"))).await;
        answers.into_iter().find(|answer| answer.status != 400)
    };
    eventually("the limit", flood).await.problem(429, "rate_limited");
    other.get("/v1/me").await.ok();
}

#[tokio::test]
async fn a_player_waits_in_at_most_250_lobbies() {
    let (_database, server) = start().await;
    let host = server.register("Alice").await;
    for _ in 1..250 {
        host.post("/v1/games", json!({})).await.expect(201);
    }
    let last = async || host.with_key("last").post("/v1/games", json!({})).await.expect(201);
    assert_eq!(last().await, last().await);
    host.post("/v1/games", json!({})).await.problem(409, "limit_reached");
}

#[tokio::test]
async fn a_client_that_stalls_in_its_headers_or_its_body_is_cut_off() {
    let (_database, server) = start().await;
    let stall = async |sent: &str| {
        let mut stream = TcpStream::connect(&server.address).await.unwrap();
        stream.write_all(sent.as_bytes()).await.unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).await.unwrap();
        answer
    };
    let (headers, body) = tokio::join!(
        stall("POST /v1/players HTTP/1.1\r\nHost: te"),
        stall("POST /v1/players HTTP/1.1\r\nHost: test\r\nContent-Length: 50\r\n\r\n{")
    );
    assert!(headers.starts_with("HTTP/1.1 408"), "{headers}");
    assert!(body.contains("came too slowly"), "{body}");
}

#[tokio::test]
async fn a_database_that_hangs_gives_503_and_the_retry_moves_once() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let draw =
        async || table.seats[0].with_key("k").post(&table.route("/actions"), action(DRAW)).await;
    let stall = database.stall_appends().await;
    draw().await.problem(503, "unavailable");
    stall.commit().await.unwrap();
    draw().await.ok();
    assert_eq!(table.count("card_drawn").await, 1);
}
