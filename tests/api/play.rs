use tikis::{rules::Status, test_support::RandomGame};

use crate::support::*;

#[tokio::test]
async fn a_game_of_either_mode_is_played_to_its_winner_across_a_kill() {
    for mode in ["even_tempered", "ill_tempered"] {
        let (database, server) = start().await;
        let table = Table::dealt(&server, json!({"mode": mode, "seats": 3})).await;
        assert!(table.play_until(|view| view["turn"] == 7).await);
        let before = table.view(1).await;

        server.kill().await;
        let server = Server::on(&database, &[]).await;
        let table = table.via(&server);
        assert_eq!(table.view(1).await, before);
        assert_eq!(table.play_out().await["result"]["reason"], "family_complete");
        table.act(0, DRAW).await.problem(409, "game_not_playing");
    }
}

#[tokio::test]
async fn the_view_has_every_field_of_the_contract() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({"mode": "ill_tempered", "turn_secs": null})).await;
    let view = table.view(0).await;
    let seat = |number: usize, name: &str| {
        json!({
            "seat": number, "player_id": text(&view["seats"][number]["player_id"]), "name": name,
            "bot": null, "family": [], "hand_size": 3, "reserve_ms": 604_800_000, "out": false
        })
    };
    let last = list(&table.events().await).last().unwrap().clone();
    let expected = json!({
        "id": table.id, "status": "playing", "seq": 5, "hash": last["hash"],
        "commitment": table.lobby["commitment"], "invite": null,
        "watch_key": table.lobby["watch_key"], "options": table.lobby["options"],
        "turn": 1, "active_seat": 0, "phase": "draw", "deadline": null,
        "seats": [seat(0, "Alice"), seat(1, "Bob")], "deck_size": 69, "wild_pile_size": 12,
        "discard": {"cards": [], "top": null, "blocked": null, "free_on_turn": null},
        "slap_window": null, "result": null, "rematch_of": null, "title": null,
        "you": {
            "seat": 0, "hand": list(&view["you"]["hand"]), "orders": {"slap": null, "draw": null},
            "legal_actions": [{"type": "draw", "from": "deck"}]
        }
    });
    assert_eq!(view, expected);
}

#[tokio::test]
async fn a_card_may_be_typed_loosely_and_goes_to_ones_own_family_by_default() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let card = table.act(0, DRAW).await.ok()["you"]["hand"][0].take();
    let typed = text(&card).to_uppercase().replace('-', " ");
    let view = table.act(0, json!({"type": "play", "card": typed, "replace": null})).await.ok();
    assert_eq!(view["seats"][0]["family"], json!([card]));
}

#[tokio::test]
async fn an_action_on_a_stale_view_is_refused() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let draw = json!({"type": "draw", "from": "deck", "seen": table.view(0).await["seq"]});
    table.act(0, &draw).await.ok();
    table.act(0, &draw).await.problem(409, "stale_view");
}

#[tokio::test]
async fn a_locked_discard_is_refused_with_its_turn_and_the_refusal_is_logged_once() {
    let (database, server) = start().await;
    let locked = |game: &RandomGame| {
        let view = json!(game.game().view(None));
        view["discard"]["blocked"] == "locked" && view["phase"] == "draw"
    };
    let options = serde_json::from_value(json!({"turn_secs": null})).unwrap();
    let mut game = RandomGame::with_options(1, options);
    while !locked(&game) {
        assert!(game.step());
    }
    let view = game.game().view(None);
    database.plant(&view.id.to_string(), &game, &game.log).await;
    let player = &database.players_of(&game, &server).await[view.active_seat.unwrap().index()];

    for _ in 0..2 {
        let answer = player.post(&format!("/v1/games/{}/actions", view.id), action(TAKE)).await;
        answer.problem(409, "discard_locked");
        assert_eq!(answer.body["free_on_turn"], json!(view.discard.free_on_turn));
    }
    let new = player.get(&format!("/v1/games/{}/events?after={}", view.id, view.seq)).await.ok();
    assert_eq!(each(&new["events"], "type"), ["pickup_refused"]);
}

#[tokio::test]
async fn events_come_in_pages() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    for (query, seqs, next_after, has_more) in [
        ("?limit=2", vec![1, 2], 2, true),
        ("?after=2&limit=3", vec![3, 4, 5], 5, false),
        ("?after=5", vec![], 5, false),
    ] {
        let page = table.seats[0].get(&table.route(&format!("/events{query}"))).await.ok();
        assert_eq!(each(&page["events"], "seq"), seqs);
        assert_eq!(
            (&page["next_after"], &page["has_more"]),
            (&json!(next_after), &json!(has_more))
        );
    }
    for after in [6, u32::MAX] {
        let beyond = table.route(&format!("/events?after={after}"));
        table.seats[0].get(&beyond).await.problem(409, "history_changed");
    }
}

#[tokio::test]
async fn any_view_can_be_had_again_exactly_after_a_restart() {
    let (database, server) = start().await;
    let options = json!({"mode": "ill_tempered", "public": true, "max_turns": 16});
    let table = Table::dealt(&server, options).await;
    table.orders(1, json!({"slap": ["any-any"]})).await.ok();
    let mut served = Vec::new();
    while table.step().await["status"] == "playing" {
        for viewer in table.seats.iter().chain([&*server]) {
            served.push((viewer.clone(), viewer.get(&table.path).await));
        }
    }

    server.kill().await;
    let server = Server::on(&database, &[]).await;
    for (viewer, then) in served {
        let again =
            viewer.via(&server).get(&table.route(&format!("?at={}", then.body["seq"]))).await;
        assert_eq!(again.text, then.text);
    }
    let mid_append = table.seats[0].via(&server).get(&table.route("?at=4")).await.ok();
    assert_eq!(list(&mid_append["you"]["hand"]).len(), 3);
    assert_eq!(mid_append["you"]["legal_actions"], json!([]));
    for at in ["?at=0", "?at=999"] {
        assert!(
            server.get(&table.route(at)).await.problem(400, "invalid_request").contains("`at`")
        );
    }
}

#[tokio::test]
async fn a_long_games_replay_is_exact_in_any_order_and_forgets_a_history_that_was_undone() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let play_past = async |seq: u64| {
        let mut served = Vec::new();
        while table.step().await["seq"].as_u64() < Some(seq) {
            served.push(table.view(0).await);
        }
        served
    };
    let replay = async |served: &[Value]| {
        for then in served.iter().rev().chain(served) {
            let again = table.seats[0].get(&table.route(&format!("?at={}", then["seq"]))).await;
            assert_eq!(&again.ok(), then);
        }
    };
    // A node keeps the game as it was at event 256, and goes on from there.
    play_past(245).await;
    let seq = table.view(0).await["seq"].take();
    database.execute("CREATE TABLE backup AS TABLE summaries").await;
    replay(&play_past(270).await).await;

    let restore = format!(
        "ALTER TABLE events DISABLE TRIGGER events_are_append_only; DELETE FROM events WHERE seq > {seq};
         DELETE FROM summaries; INSERT INTO summaries TABLE backup"
    );
    database.execute(&restore).await;
    replay(&play_past(270).await).await;
}

#[tokio::test]
async fn a_game_that_has_left_the_cache_is_read_again_and_plays_on() {
    let database = Database::new().await;
    let server = Server::on(&database, &["--cached-games", "1"]).await;
    let mut tables = Vec::new();
    for _ in 0..8 {
        tables.push(Table::dealt(&server, json!({})).await);
    }
    for table in tables.iter().cycle().take(16) {
        table.step().await;
    }
    for table in &tables {
        assert_eq!(table.view(0).await["turn"], 2);
    }
    // Only a game that is read from its start shows this.
    database.execute("UPDATE games SET title = 'Read again'").await;
    let mut read_again = 0;
    for table in &tables {
        read_again += usize::from(table.view(0).await["title"] == "Read again");
    }
    assert!(read_again >= 7, "{read_again}");
}

#[tokio::test]
async fn hands_are_revealed_only_on_request_once_the_game_is_finished() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({"public": true})).await;
    let hands =
        [table.view(0).await, table.view(1).await].map(|mut view| view["you"]["hand"].take());
    for query in ["?reveal=true", "?reveal=true&at=5"] {
        server.get(&table.route(query)).await.problem(409, "game_not_finished");
    }
    table.act(0, DRAW).await.ok();
    assert_eq!(
        table.act(0, json!({"type": "resign"})).await.ok()["status"],
        json!(Status::Finished)
    );

    let revealed = server.get(&table.route("?reveal=true&at=5")).await.ok();
    assert_eq!(each(&revealed["seats"], "hand"), hands);
    assert!(server.get(&table.path).await.ok()["seats"][0].get("hand").is_none());
}

#[tokio::test]
async fn standing_orders_are_resolved_in_the_append_that_triggers_them() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let view = table.orders(1, json!({"draw": ["Red Any"]})).await.ok();
    assert_eq!(view["you"]["orders"], json!({"slap": null, "draw": ["red-any"]}));
    table.step().await;
    let view = table.step().await;
    assert_eq!((&view["active_seat"], &view["phase"]), (&json!(1), &json!("play")));

    let events = table.events().await;
    assert_eq!(events[5]["data"], json!({"seat": 1, "slap": null, "draw": null}));
    assert_eq!(events[9]["data"], json!({"seat": 1, "from": "deck", "card": null, "by": "orders"}));
    assert_eq!(events[9]["at"], events[7]["at"]);
}
