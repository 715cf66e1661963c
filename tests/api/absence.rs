//! Gifts of time, stand-ins, being away, and successors. Their rules are tested with the rules.

use crate::support::*;

const DAY: i64 = 86_400;

async fn put(client: &Client, path: &str, body: Value) -> Answer {
    client.send("PUT", path, body.to_string()).await
}

async fn until(table: &Table, seat: usize, reached: impl Fn(&Value) -> bool) -> Value {
    eventually("the game", async || Some(table.view(seat).await).filter(&reached)).await
}

#[tokio::test]
async fn a_player_who_is_away_is_seen_to_be_and_gets_the_time_that_they_lack_in_one_step() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let table =
        Table::dealt(&server, json!({"seats": 3, "turn_secs": DAY, "reserve_secs": 0})).await;
    let give = async |from: usize, body| table.seats[from].post(&table.route("/time"), body).await;
    assert_eq!(
        give(1, json!({"seat": 0, "secs": 60})).await.ok()["deadline"],
        Clocked::at(DAY + 60)
    );
    give(0, json!({"seat": 0, "secs": 60})).await.problem(400, "invalid_request");
    give(1, json!({"seat": 0, "secs": 1_u64 << 40})).await.problem(409, "limit_reached");
    assert!(give(1, json!({"seat": 0})).await.problem(400, "invalid_request").contains("not away"));

    table.seats[0].patch("/v1/me", json!({"time_zone": "Pacific/Kiritimati"})).await.ok();
    for wrong in ["2027-01-04", "2029-01-01", "next week"] {
        let answer = put(&table.seats[0], "/v1/me/away", json!({"until": wrong})).await;
        assert!(answer.problem(400, "invalid_request").contains("`until`"));
    }
    let away = put(&table.seats[0], "/v1/me/away", json!({"until": "2027-01-15"})).await.ok();
    assert_eq!(away, json!({"until": "2027-01-15T10:00:00.000Z", "bot": null}));
    assert_eq!(table.view(1).await["seats"][0]["away_until"], away["until"]);
    for giver in [1, 2] {
        assert_eq!(
            give(giver, json!({"seat": 0})).await.ok()["deadline"],
            "2027-01-16T10:00:00.000Z"
        );
    }
    assert_eq!(table.count("time_given").await, 2);

    world.wait_until(text(&away["until"])).await;
    assert!(table.view(1).await["seats"][0]["away_until"].is_null());
    assert_eq!(table.seats[0].get("/v1/me/away").await.ok()["until"], Value::Null);
    table.act(0, DRAW).await.ok();
    world.stop().await;
}

#[tokio::test]
async fn being_away_with_a_stand_in_covers_every_game_and_ends_only_the_stand_ins_that_it_started()
{
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let first = Table::dealt(&server, json!({"turn_secs": null})).await;
    let (alice, bob) = (&first.seats[0], &first.seats[1]);
    let another = async || {
        let mut table = Table::hosted_by(alice, json!({"turn_secs": null})).await;
        table.seat(bob).await;
        table
    };
    let (had_one, taken_back) = (another().await, another().await);
    put(bob, &had_one.route("/stand-in"), json!({"bot": "easy"})).await.ok();
    put(bob, "/v1/me/away", json!({"until": Clocked::at(DAY), "bot": "normal"})).await.ok();
    let dealt_later = another().await;
    let bot = |view: &Value| view["seats"][1]["stand_in"]["bot"].clone();
    for table in [&first, &taken_back, &dealt_later] {
        until(table, 0, |view| bot(view) == "normal").await;
    }
    world.database.until_jobs_are_done().await;
    bob.delete(&taken_back.route("/stand-in")).await.ok();
    first.play_until(|view| view["turn"] == 2).await;
    until(&first, 0, |view| view["turn"] == 3).await;

    world.wait(DAY).await;
    eventually("the return", async || (world.database.count("jobs").await == 0).then_some(()))
        .await;
    for table in [&first, &taken_back, &dealt_later] {
        assert_eq!(
            (table.count("stand_in_started").await, table.count("stand_in_ended").await),
            (1, 1)
        );
    }
    assert_eq!(bot(&had_one.view(0).await), "easy");
    world.stop().await;
}

#[tokio::test]
async fn a_player_who_times_out_is_told_of_their_stand_in_and_then_left_in_peace_until_they_are_back()
 {
    let mut world = Clocked::new().await;
    let server = world.start_node(&["--allow-private-webhooks"]).await;
    let table = Table::dealt(
        &server,
        json!({"turn_secs": 60, "reserve_secs": 0, "on_timeout": "stand_in"}),
    )
    .await;
    let (alice, receiver) = (&table.seats[0], Receiver::answering(Some(204)).await);
    receiver.register(alice).await;
    world.wait(60).await;
    assert!(
        receiver.nth(1, "you_timed_out").await.to_string().contains("A stand-in plays the seat")
    );
    until(&table, 1, |view| view["turn"] == 2).await;
    table.act(0, DRAW).await.problem(409, "stand_in_playing");
    table.play_until(|view| view["turn"] == 3).await;
    until(&table, 1, |view| view["turn"] == 4).await;
    assert_eq!(world.database.count("outbox WHERE message ->> 'type' = 'your_turn'").await, 0);

    alice.delete(&table.route("/stand-in")).await.ok();
    table.play_until(|view| view["turn"] == 5).await;
    receiver.nth(1, "your_turn").await;
    table.act(0, json!({"type": "resign"})).await.ok();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, table.record().await.to_string()).unwrap();
    run(tikis().arg("replay").arg(file.path()))
        .await
        .expect(0, "The stand-in for Alice (seat 0) drew");
    world.stop().await;
}

#[tokio::test]
async fn after_a_handover_the_successor_has_the_hand_and_the_old_player_learns_nothing_hidden() {
    let (database, server) = start().await;
    for public in [true, false] {
        let mut table = Table::dealt(&server, json!({"public": public})).await;
        let (alice, carol) = (table.seats[0].clone(), server.register("Carol").await);
        let draw =
            async || alice.with_key("draw").post(&table.route("/actions"), action(DRAW)).await;
        let drawn = draw().await.ok();
        let offer = alice.post(&table.route("/handover"), json!({})).await.ok();
        assert_eq!(alice.post(&table.route("/handover"), json!({})).await.ok(), offer);
        let shown = server
            .get(&table.route(&format!("/handover?invite={}", text(&offer["invite"]))))
            .await
            .ok();
        assert_eq!((&shown["seat"], &shown["game"]["you"]), (&json!(0), &Value::Null));
        let join = async |player: &Client| {
            player.post(&table.route("/join"), json!({"invite": offer["invite"]})).await
        };
        join(&table.seats[1]).await.problem(403, "forbidden");

        let watch = format!("watch={}", text(&drawn["watch_key"]));
        let wait = table.route(&format!("/events?{watch}&after={}&wait=60", shown["game"]["seq"]));
        let (waited, joined) = tokio::join!(alice.get(&wait), join(&carol));
        assert_eq!(each(&waited.ok()["events"], "type"), ["offer_claimed", "seat_handed_over"]);
        assert_eq!(joined.ok()["you"], drawn["you"]);
        for late in [&alice, &server.register("Dan").await] {
            join(late).await.problem(409, "game_not_open");
        }
        draw().await.problem(403, "forbidden");

        table.seats[0] = carol;
        table.play_until(|view| view["turn"] == 4).await;
        for rest in ["?", "?at=6&", "?at=9&", "/events?"] {
            let path = table.route(&format!("{rest}{watch}"));
            assert_eq!(alice.get(&path).await.ok(), server.get(&path).await.ok(), "{rest}");
        }
        assert_eq!(
            alice.get(&table.route("/messages")).await.status,
            if public { 403 } else { 404 }
        );
        assert_eq!(alice.get("/v1/me/games").await.ok()["games"], json!([]));
        table.act(0, json!({"type": "resign"})).await.ok();
        verify(&table.record().await, &[]).await.expect(0, "Alice (seat 0): player");
    }
    database.tikis(&["check"]).await.expect(0, "2 sound");
}

#[tokio::test]
async fn not_even_the_host_can_give_away_the_seat_of_a_rival_who_has_timed_out() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let clock = json!({"turn_secs": 60, "reserve_secs": 0, "on_timeout": "stand_in"});
    let table = Table::dealt(&server, clock).await;
    table.play_until(|view| view["active_seat"] == 1).await;
    world.wait(60).await;
    until(&table, 0, |view| view["seats"][1]["stand_in"]["by"] == "timeout").await;
    let offer = table.seats[0].post(&table.route("/handover"), json!({"seat": 1})).await;
    assert!(offer.problem(403, "forbidden").starts_with("Only its player can hand a seat over"));
    assert_eq!(table.count("seat_offered").await, 0);

    let own = table.seats[1].post(&table.route("/handover"), json!({})).await.ok();
    table.seats[1].delete(&table.route("/handover")).await.expect(204);
    let (dan, withdrawn) = (server.register("Dan").await, json!({"invite": own["invite"]}));
    dan.post(&table.route("/join"), withdrawn).await.problem(404, "not_found");
    world.stop().await;
}
