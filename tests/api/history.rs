use crate::support::*;

const DAY: i64 = 86_400;

#[tokio::test]
async fn lists_and_records_have_their_times_and_are_filtered_by_opponent_and_date() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let (alice, bob, cy) =
        (server.register("Alice").await, server.register("Bob").await, server.register("Cy").await);
    let mut ids = Vec::new();
    for opponent in [&bob, &cy, &bob] {
        let mut table = Table::hosted_by(&alice, json!({"public": true})).await;
        world.wait(10).await;
        table.seat(opponent).await;
        world.wait(20).await;
        table.act(0, json!({"type": "resign"})).await.ok();
        world.wait(DAY - 30).await;
        ids.push(json!(table.id));
    }
    let lobby = Table::hosted_by(&alice, json!({"public": true})).await;
    for route in ["/v1/me/games?sort=updated", "/v1/games"] {
        let games = alice.get(route).await.ok()["games"].take();
        let times = |game: &Value| {
            ["created_at", "started_at", "updated_at", "ended_at"].map(|it| game[it].clone())
        };
        assert_eq!(times(&games[3]), [0, 10, 30, 30].map(Clocked::at));
        assert_eq!(
            times(&games[0]),
            [Clocked::at(3 * DAY), Value::Null, Clocked::at(3 * DAY), Value::Null]
        );
    }
    alice.post(&lobby.route("/leave"), json!({})).await.expect(204);

    let with_bob = format!("opponent={}", text(&bob.get("/v1/me").await.ok()["id"]));
    for (query, expected) in [
        ("", &[2, 1, 0][..]),
        (&with_bob, &[2, 0]),
        ("since=2027-01-06", &[2, 1]),
        ("since=2027-01-06&until=2027-01-06", &[1]),
        ("until=2027-01-06T10:30:30+01:00", &[0]),
        ("since=2030-01-01", &[]),
    ] {
        let expected: Vec<_> = expected.iter().map(|&nth| ids[nth].clone()).collect();
        let listed =
            alice.get(&format!("/v1/me/games?status=finished&sort=updated&{query}")).await.ok();
        assert_eq!(each(&listed["games"], "id"), expected, "{query}");
        let lines = alice.get(&format!("/v1/me/records?{query}")).await.text;
        assert_eq!(each(&lines.lines().map(action).collect(), "game_id"), expected, "{query}");
    }
    assert!(
        alice
            .get("/v1/me/games?since=May")
            .await
            .problem(400, "invalid_request")
            .contains("`since`")
    );
}

#[tokio::test]
async fn a_players_records_verify_and_import_as_one_file_and_a_damaged_game_is_named() {
    let (database, server) = start().await;
    let first = Table::dealt(&server, json!({})).await;
    let alice = &first.seats[0];
    first.play_out().await;
    let mut second = Table::hosted_by(alice, json!({})).await;
    second.seat(&first.seats[1]).await;
    second.act(0, json!({"type": "resign"})).await.ok();
    let download = alice.get("/v1/me/records").await;
    assert_eq!(download.headers["content-type"], "application/x-ndjson");
    assert_eq!(
        Vec::from_iter(download.text.lines().map(action)),
        [second.record().await, first.record().await]
    );

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, download.text).unwrap();
    let (path, elsewhere) = (file.path().to_str().unwrap(), Database::new().await);
    run(tikis().args(["verify", path])).await.expect(0, &first.id);
    elsewhere.tikis(&["import", path]).await.expect(0, &first.id);
    assert_eq!(elsewhere.count("games").await, 2);

    database.execute(&format!("{TAMPER} AND game_id = '{}'", second.id)).await;
    let lines: Vec<_> = alice.get("/v1/me/records").await.text.lines().map(action).collect();
    assert_eq!(
        lines[0],
        json!({"game_id": second.id, "error": "Its stored log fails its checks."})
    );
    assert_eq!(lines[1], first.record().await);
    verify(&lines[0], &[]).await.expect(2, &format!("gave no record of game {}", second.id));
}

#[tokio::test]
async fn sentences_name_who_sat_there_at_the_time_and_hold_no_hidden_card() {
    let (_database, server) = start().await;
    let mut table = Table::open(&server, json!({"seats": 4, "public": true})).await;
    let (bob, cy, di) =
        (server.register("Bob").await, server.register("Cy").await, server.register("Alice").await);
    table.join(&bob).await.ok();
    table.seat(&cy).await;
    bob.post(&table.route("/leave"), json!({})).await.expect(204);
    table.seats[0].post(&table.route("/start"), json!({})).await.ok();
    for _ in 0..3 {
        table.step().await;
    }
    let sentences = async |who: &Client, query: &str| {
        each(
            &who.get(&table.route(&format!("/events?sentences=true{query}"))).await.ok()["events"],
            "sentence",
        )
    };
    let before = sentences(&server, "").await;
    assert_eq!(
        before[1..5],
        ["Alice sat down.", "Bob sat down.", "Cy sat down.", "Bob left before the deal."]
    );
    assert_eq!(before[6], "The cards were dealt.");
    assert_eq!(before.last().unwrap(), "Cy drew a card from the deck.");
    assert_eq!(sentences(&server, "&after=7").await, before[7..]);
    let drawn = list(&cy.get(&table.route("/events")).await.ok()["events"]).last().unwrap().clone();
    assert!(drawn.get("sentence").is_none());
    let own = format!("Cy drew {} from the deck.", text(&drawn["data"]["card"]));
    assert_eq!(*sentences(&cy, "").await.last().unwrap(), own);

    let invite = cy.post(&table.route("/handover"), json!({})).await.body["invite"].take();
    di.post(&table.route("/join"), json!({"invite": invite})).await.ok();
    let after = sentences(&cy, "&after=7").await;
    let handover = [
        "A seat was offered.",
        "A player came with the link of an offer.",
        "Alice (seat 1) took over the seat.",
    ];
    assert_eq!(after, [&before[7..], &handover.map(Value::from)].concat());
}
