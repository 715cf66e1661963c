use crate::support::*;

#[tokio::test]
async fn a_private_game_does_not_exist_for_outsiders() {
    let (_database, server) = start().await;
    let table = Table::open(&server, json!({})).await;
    let stranger = server.register("Mallory").await;
    let absent = stranger.get("/v1/games/00000000-0000-4000-8000-000000000000").await;
    absent.problem(404, "not_found");

    let watch_key = &table.lobby["watch_key"];
    for answer in [
        server.get(&table.path).await,
        stranger.get(&table.route("/events")).await,
        stranger.get(&table.route("?invite=wrong&watch=wrong&at=99")).await,
        stranger.post(&table.route("/join"), json!({})).await,
        stranger.post(&table.route("/join"), json!({"invite": watch_key})).await,
        stranger.post(&table.route("/leave"), json!({})).await,
        stranger.post(&table.route("/actions"), action(DRAW)).await,
    ] {
        assert_eq!(answer.text, absent.text);
    }
}

#[tokio::test]
async fn an_invite_shows_the_lobby_and_a_watch_key_shows_the_game_but_neither_shows_the_other() {
    let (_database, server) = start().await;
    let mut table = Table::open(&server, json!({})).await;
    let invited = table.route(&format!("?invite={}", text(&table.lobby["invite"])));
    let watching = format!("?watch={}", text(&table.lobby["watch_key"]));
    for path in [&invited, &table.route(&watching)] {
        let view = server.get(path).await.ok();
        assert_eq!(view["commitment"], table.lobby["commitment"]);
        assert!(["invite", "watch_key", "you"].iter().all(|field| view[field].is_null()));
    }

    table.seat(&server.register("Bob").await).await;
    server.get(&invited).await.problem(404, "not_found");
    table.join(&server.register("Late").await).await.problem(409, "game_not_open");
    let events = server.get(&table.route(&format!("/events{watching}"))).await.ok();
    assert_eq!(
        events["events"][3]["data"],
        json!({"hands": [null, null], "deck": null, "wilds": null})
    );
}

#[tokio::test]
async fn anyone_may_watch_or_join_a_public_game_but_only_its_players_may_act() {
    let (_database, server) = start().await;
    let table = Table::open(&server, json!({"public": true})).await;
    assert!(server.get(&table.path).await.ok()["you"].is_null());
    let bob = server.register("Bob").await;
    bob.post(&table.route("/actions"), action(DRAW)).await.problem(403, "forbidden");
    assert_eq!(bob.send("POST", &table.route("/join"), "").await.ok()["status"], "playing");
}

#[tokio::test]
async fn a_seat_that_is_left_is_free_again_and_the_host_leaving_cancels() {
    let (_database, server) = start().await;
    let mut table = Table::open(&server, json!({"seats": 3})).await;
    let bob = server.register("Bob").await;
    table.seat(&bob).await;
    bob.post(&table.route("/leave"), json!({})).await.expect(204);
    bob.get(&table.path).await.problem(404, "not_found");
    assert_eq!(bob.get("/v1/me/games").await.ok()["games"], json!([]));
    assert_eq!(table.join(&server.register("Carol").await).await.ok()["you"]["seat"], 1);

    table.seats[0].post(&table.route("/leave"), json!({})).await.expect(204);
    assert_eq!(table.view(0).await["status"], "cancelled");
    table.join(&bob).await.problem(409, "game_not_open");
}

#[tokio::test]
async fn the_host_gives_entropy_by_joining_again() {
    let (_database, server) = start().await;
    let table = Table::open(&server, json!({})).await;
    let view = table.seats[0].post(&table.route("/join"), json!({"entropy": "dice_42"})).await.ok();
    assert_eq!((&view["status"], list(&view["seats"]).len()), (&json!("open"), 1));
    assert_eq!(table.events().await[2]["data"], json!({"seat": 0, "entropy": "dice_42"}));
}

#[tokio::test]
async fn a_title_is_shown_in_views_and_lists_goes_on_to_a_rematch_and_is_not_in_the_log() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({"title": " Friday club ", "public": true})).await;
    assert_eq!(table.view(1).await["title"], "Friday club");
    assert_eq!(server.get("/v1/games").await.ok()["games"][0]["title"], "Friday club");
    table.act(0, json!({"type": "resign"})).await.ok();
    assert!(!table.record().await.to_string().contains("Friday"));
    let rematch = table.seats[1].post(&table.route("/rematch"), json!({})).await.expect(201);
    assert_eq!(rematch["title"], "Friday club");
    for title in [json!("a\nb"), json!("x".repeat(65)), json!(1)] {
        let refused = table.seats[0].post("/v1/games", json!({"title": title})).await;
        assert!(refused.problem(400, "invalid_request").starts_with("`title`"));
    }
}

#[tokio::test]
async fn the_host_removes_players_and_bots_and_deals_to_those_who_are_there() {
    let (database, server) = start().await;
    let mut table = Table::open(&server, json!({"seats": 6})).await;
    let start =
        async |player: &Client, table: &Table| player.post(&table.route("/start"), json!({})).await;
    start(&table.seats[0], &table).await.problem(409, "too_few_players");
    for name in ["Bob", "Carol"] {
        table.seat(&server.register(name).await).await;
    }
    let [alice, bob, carol] = [0, 1, 2].map(|seat| &table.seats[seat]);
    alice.post(&table.route("/bots"), json!({})).await.ok();
    start(bob, &table).await.problem(403, "forbidden");
    bob.delete(&table.route("/seats/2")).await.problem(403, "forbidden");
    for wrong in ["0", "4", "6", "x"] {
        alice
            .delete(&table.route(&format!("/seats/{wrong}")))
            .await
            .problem(400, "invalid_request");
    }
    for seat in [1, 3] {
        alice.delete(&table.route(&format!("/seats/{seat}"))).await.ok();
    }
    assert!(table.join(bob).await.problem(403, "forbidden").contains("removed"));

    assert_eq!(each(&start(alice, &table).await.ok()["seats"], "name"), ["Alice", "Carol"]);
    let own = carol.get(&table.path).await.ok()["you"].take();
    let events = carol.get(&table.route("/events?after=8")).await.ok()["events"].take();
    assert_eq!((&own["seat"], list(&own["hand"]).len()), (&json!(1), 3));
    assert_eq!(
        list(&events[0]["data"]["hands"]).iter().map(Value::is_null).collect::<Vec<_>>(),
        [true, false]
    );
    bob.get(&table.path).await.problem(404, "not_found");
    database.tikis(&["check"]).await.expect(0, "1 sound");
}
