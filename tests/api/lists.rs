use crate::support::*;

/// The ids on every page of a list, read two at a time.
async fn all_pages(client: &Client, path: &str) -> Vec<Value> {
    let (mut ids, mut cursor) = (Vec::new(), String::new());
    loop {
        let page = client.get(&format!("{path}&limit=2&cursor={cursor}")).await.ok();
        assert!((1..=2).contains(&list(&page["games"]).len()));
        ids.extend(each(&page["games"], "id"));
        let Some(next) = page["next"].as_str() else { return ids };
        cursor = next.to_owned();
    }
}

#[tokio::test]
async fn public_games_are_listed_newest_first_and_private_ones_never() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let playing = Table::dealt(&server, json!({"public": true})).await;
    let mut open = Vec::new();
    for _ in 0..4 {
        world.wait(1).await;
        Table::open(&server, json!({})).await;
        open.insert(0, Table::open(&server, json!({"public": true})).await.id);
    }
    assert_eq!(all_pages(&server, "/v1/games?status=open").await, open);
    open.push(playing.id.clone());
    assert_eq!(all_pages(&server, "/v1/games?status=").await, open);

    // A draw changes nothing in a summary but its seq.
    let view = playing.act(0, DRAW).await.ok();
    let summary = &server.get("/v1/games?status=playing").await.ok()["games"][0];
    for field in ["id", "status", "seq", "options", "turn", "active_seat", "deadline", "result"] {
        assert_eq!(summary.get(field), view.get(field), "{field}");
    }
    assert_eq!(each(&summary["players"], "name"), ["Alice", "Bob"]);
    world.stop().await;
}

#[tokio::test]
async fn my_games_come_nearest_deadline_first_and_can_be_those_that_wait_on_me() {
    let (_database, server) = start().await;
    let (alice, bob) = (server.register("Alice").await, server.register("Bob").await);
    let mut tables = Vec::new();
    for turn_secs in [json!(9000), Value::Null, json!(1000), json!(5000), json!(7000)] {
        let mut table = Table::hosted_by(&alice, json!({"turn_secs": turn_secs})).await;
        table.seat(&bob).await;
        tables.push(table);
    }
    let ids = |order: &[usize]| order.iter().map(|&n| tables[n].id.clone()).collect::<Vec<_>>();
    assert_eq!(all_pages(&bob, "/v1/me/games?status=playing").await, ids(&[2, 3, 4, 0, 1]));

    tables[3].play_until(|view| view["turn"] == 2).await;
    tables[4].act(0, json!({"type": "resign"})).await.ok();
    assert_eq!(all_pages(&alice, "/v1/me/games?waiting_on_me=true").await, ids(&[2, 0, 1]));
    assert_eq!(all_pages(&bob, "/v1/me/games?waiting_on_me=true").await, ids(&[3]));
    assert_eq!(all_pages(&bob, "/v1/me/games?status=finished").await, ids(&[4]));
    let drawn = tables[3].act(1, DRAW).await.ok();
    let inbox = bob.get("/v1/me/games?waiting_on_me=true").await.ok();
    assert_eq!(each(&inbox["games"], "seq"), [drawn["seq"].clone()]);
}

#[tokio::test]
async fn an_unanswered_slap_window_counts_as_waiting() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({"seats": 3, "mode": "ill_tempered"})).await;
    assert!(table.play_until(|view| !view["slap_window"].is_null()).await);
    let bystander = (table.view(0).await["active_seat"].as_u64().unwrap() as usize + 1) % 3;
    let inbox = async || table.seats[bystander].get("/v1/me/games?waiting_on_me=true").await.ok();
    assert_eq!(each(&inbox().await["games"], "id"), [table.id.as_str()]);
    table.act(bystander, json!({"type": "pass"})).await.ok();
    assert_eq!(inbox().await["games"], json!([]));
}

#[tokio::test]
async fn my_games_can_come_latest_change_first_and_say_when_that_was() {
    let mut world = Clocked::new().await;
    let alice = world.start_node(&[]).await.register("Alice").await;
    let mut tables = Vec::new();
    for _ in 0..3 {
        tables.push(Table::hosted_by(&alice, json!({})).await);
        world.wait(1).await;
    }
    alice.post(&tables[1].route("/leave"), json!({})).await.expect(204);
    assert_eq!(
        all_pages(&alice, "/v1/me/games?sort=updated").await,
        [1, 2, 0].map(|n| &*tables[n].id)
    );
    let games = alice.get("/v1/me/games?sort=updated").await.ok();
    assert_eq!(each(&games["games"], "updated_at"), [3, 2, 0].map(Clocked::at));
    world.stop().await;
}

#[tokio::test]
async fn a_list_marks_a_seat_that_is_out_and_so_does_the_migration_that_added_the_mark() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({"seats": 3})).await;
    table.act(1, json!({"type": "resign"})).await.ok();
    let outs =
        async || each(&table.seats[1].get("/v1/me/games").await.ok()["games"][0]["players"], "out");
    assert_eq!(outs().await, [Value::Null, json!(true), Value::Null]);

    database.execute(r#"UPDATE summaries SET summary = replace(summary, '"out":true,', '')"#).await;
    assert_eq!(outs().await[1], Value::Null);
    let migration = include_str!("../../migrations/0007_subscriptions.sql");
    database.execute(&migration[migration.find("DO $$").unwrap()..]).await;
    run(tikis().args(["check", "--database-url", &database.url])).await.expect(0, "1 sound");
}
