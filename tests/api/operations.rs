//! What an operator relies on: metrics, logs, CORS, and upkeep that goes on by itself.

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
    let link = room.about("alice@example.com", "Your turn").await.link("unsubscribe");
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
async fn a_database_that_hangs_gives_503_and_the_retry_moves_once() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let draw =
        async || table.seats[0].with_key("k").post(&table.route("/actions"), action(DRAW)).await;
    let stall = database.stall_appends().await;
    draw().await.problem(503, "unavailable");
    let counted = r#"route="/v1/games/{id}/actions",status="503""#;
    assert!(server.get("/metrics").await.text.contains(counted));
    stall.commit().await.unwrap();
    draw().await.ok();
    assert_eq!(table.count("card_drawn").await, 1);
}

#[tokio::test]
async fn a_secret_in_a_parameter_that_the_driver_does_not_know_is_not_logged() {
    let database = Database::new().await;
    let log = tempfile::NamedTempFile::new().unwrap();
    let url = format!("{}&sslpassword=hunter2", database.url);
    let mut serve = tikis();
    let server =
        Server::spawn(serve.arg("serve").env("DATABASE_URL", url).stderr(log.reopen().unwrap()))
            .await;
    assert!(server.terminate().await.success());
    assert!(!std::fs::read_to_string(log).unwrap().contains("hunter2"));
}

#[tokio::test]
async fn a_node_whose_clock_is_far_from_the_databases_writes_nothing() {
    let database = Database::new().await;
    let path = format!("ALTER DATABASE {} SET search_path = public, pg_catalog", database.name);
    Database::administer(path).await;
    let skew = async |by: &str| {
        let function = "CREATE OR REPLACE FUNCTION public.clock_timestamp() RETURNS timestamptz";
        database
            .execute(&format!("{function} RETURN pg_catalog.clock_timestamp() + interval '{by}'"))
            .await;
    };
    skew("0").await;
    let server = Server::on(&database, &[]).await;
    let until_ready_is = async |status| {
        let has_it = async || (server.get("/readyz").await.status == status).then_some(());
        eventually("the node to notice", has_it).await;
    };
    for by in ["1 year", "-1 year"] {
        let table = Table::dealt(&server, json!({})).await;
        skew(by).await;
        until_ready_is(503).await;
        table.act(0, DRAW).await.problem(503, "unavailable");
        assert_eq!(table.count("card_drawn").await, 0);

        skew("50 seconds").await;
        until_ready_is(200).await;
        table.act(0, DRAW).await.ok();
    }
}

#[tokio::test]
async fn idempotency_keys_are_kept_for_a_day_and_then_forgotten() {
    let mut world = Clocked::new().await;
    world.start_node(&[]).await;
    // To the top of the hour, when the table's first pages are gone through.
    world.outage(1800).await;
    let keys = "INSERT INTO idempotency_keys
                SELECT gen_random_uuid(), hours, '', 'null', now() - hours * interval '1 hour'
                FROM unnest(ARRAY[24, 26]) AS hours";
    world.database.execute(keys).await;
    world.start_node(&[]).await;
    let fewer = async || (world.database.count("idempotency_keys").await < 2).then_some(());
    eventually("the old key to go", fewer).await;
    assert_eq!(world.database.count("idempotency_keys WHERE key = '24'").await, 1);
    world.stop().await;
}
