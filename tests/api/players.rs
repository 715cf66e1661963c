use crate::support::*;

#[tokio::test]
async fn a_name_is_trimmed_and_otherwise_stays_the_text_that_was_sent() {
    let (_database, server) = start().await;
    for name in ["Kū 🗿", "Robert'); DROP TABLE players;--", "<b>\"\\", &"é".repeat(64)] {
        let player = server.register(&format!("  {name}\n")).await;
        assert_eq!(player.get("/v1/me").await.ok()["name"], name);
    }
}

#[tokio::test]
async fn a_new_name_shows_in_every_game_at_once() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    assert_eq!(table.seats[1].patch("/v1/me", json!({"name": "Rob"})).await.ok()["name"], "Rob");
    assert_eq!(table.seats[1].patch("/v1/me", json!({"name": null})).await.ok()["name"], "Rob");
    assert_eq!(table.act(0, DRAW).await.ok()["seats"][1]["name"], "Rob");
}

#[tokio::test]
async fn tokens_are_stored_hashed_and_revoked_on_every_node() {
    let (database, server) = start().await;
    let other_node = Server::on(&database, &[]).await;
    let alice = server.register("Alice").await;
    let added = alice.post("/v1/me/tokens", json!({"label": "phone"})).await.expect(201);
    let phone = server.with_token(text(&added["token"]));
    for node in [&server, &other_node] {
        assert_eq!(phone.via(node).get("/v1/me").await.ok()["name"], "Alice");
    }
    let listed = alice.get("/v1/me/tokens").await;
    assert_eq!(each(&listed.body["tokens"], "label"), [Value::Null, json!("phone")]);
    let random_part = &text(&added["token"])["tikis_".len()..];
    assert!(!database.dump().await.contains(random_part) && !listed.text.contains(random_part));

    let path = format!("/v1/me/tokens/{}", text(&added["id"]));
    server.register("Mallory").await.delete(&path).await.problem(404, "not_found");
    alice.delete(&path).await.expect(204);
    phone.get("/v1/me").await.problem(401, "unauthorized");
    let refused = async || (phone.via(&other_node).get("/v1/me").await.status == 401).then_some(());
    eventually("the other node to refuse the token", refused).await;
    alice.get("/v1/me").await.ok();
}

#[tokio::test]
async fn a_player_has_at_most_50_tokens() {
    let (_database, server) = start().await;
    let alice = server.register("Alice").await;
    for _ in 1..50 {
        alice.post("/v1/me/tokens", json!({})).await.expect(201);
    }
    alice.post("/v1/me/tokens", json!({})).await.problem(409, "limit_reached");
}

#[tokio::test]
async fn erasing_a_player_takes_them_out_of_every_game_and_leaves_no_name_behind() {
    let (database, server) = start().await;
    let leaver = server.register("Zebediah").await;
    leaver.with_key("k").patch("/v1/me", json!({})).await.ok();
    let mut playing = Table::open(&server, json!({})).await;
    let mut lobby = Table::open(&server, json!({"seats": 3})).await;
    let hosted = Table::hosted_by(&leaver, json!({"public": true})).await;
    playing.seat(&leaver).await;
    lobby.seat(&leaver).await;
    playing.seats[0].with_key("k").post(&playing.route("/actions"), action(DRAW)).await.ok();

    leaver.delete("/v1/me").await.expect(204);
    leaver.get("/v1/me").await.problem(401, "unauthorized");
    let view = playing.view(0).await;
    assert_eq!(view["result"], json!({"winner": 0, "reason": "last_seat_left"}));
    assert_eq!(each(&view["seats"], "name"), [json!("Alice"), Value::Null]);
    assert_eq!(list(&lobby.view(0).await["seats"]).len(), 1);
    assert_eq!(server.get(&hosted.path).await.ok()["status"], "cancelled");
    let dump = database.dump().await;
    assert!(dump.contains("Alice") && !dump.contains("Zebediah"));
}

/// Registers until it is refused, claiming to be at each of `addresses` in turn.
async fn registrations_allowed(server: &Client, addresses: impl Iterator<Item = String>) -> usize {
    let mut allowed = 0;
    for address in addresses.take(150) {
        let client = server.with_header("X-Forwarded-For", &address);
        let answer = client.post("/v1/players", json!({"name": "A"})).await;
        if answer.status != 201 {
            answer.problem(429, "rate_limited");
            assert!(answer.headers.contains_key("retry-after"));
            break;
        }
        allowed += 1;
    }
    allowed
}

#[tokio::test]
async fn registering_is_limited_by_address_and_only_a_trusted_proxy_can_name_the_address() {
    let database = Database::new().await;
    let serve = ["serve", "--database-url", &database.url];
    let many = || (0..).map(|n| format!("192.0.2.{n}"));

    let direct = Server::spawn(tikis().args(serve)).await;
    assert!((100..150).contains(&registrations_allowed(&direct, many()).await));

    let proxied = Server::spawn(tikis().args(serve).args([
        "--trusted-proxy",
        "127.0.0.1",
        "--registration",
        "open",
    ]))
    .await;
    assert_eq!(registrations_allowed(&proxied, many()).await, 150);
    let forged = many().map(|address| format!("{address}, 198.51.100.1"));
    assert!((100..150).contains(&registrations_allowed(&proxied, forged).await));
}
