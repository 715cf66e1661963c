use crate::support::*;

#[tokio::test]
async fn a_rematch_has_the_same_options_and_players_and_the_winner_goes_first() {
    let (_database, server) = start().await;
    let table =
        Table::dealt(&server, json!({"seats": 3, "mode": "ill_tempered", "lockout_turns": 5}))
            .await;
    let path = table.route("/rematch");
    let ask = async |seat: usize| table.seats[seat].post(&path, json!({})).await;
    ask(0).await.problem(409, "game_not_finished");
    for loser in [0, 2] {
        table.act(loser, json!({"type": "resign"})).await.ok();
    }
    table.seats[0].get(&path).await.problem(404, "not_found");
    server.register("Mallory").await.post(&path, json!({})).await.problem(404, "not_found");

    let offered = ask(2).await.expect(201);
    assert_eq!(table.seats[0].get(&path).await.ok()["invite"], text(&offered["invite"]));
    ask(0).await.ok();
    let game = ask(1).await.ok();
    assert_eq!(each(&game["seats"], "name"), ["Carol", "Alice", "Bob"]);
    assert_eq!((&game["active_seat"], &game["rematch_of"]), (&json!(2), &json!(table.id)));
    let mut options = table.lobby["options"].clone();
    options["first_seat"] = Value::Null;
    assert_eq!(game["options"], options);
    assert_eq!(ask(1).await.ok(), game);
}

#[tokio::test]
async fn bots_sit_down_again_and_go_first_if_they_won() {
    let (database, server) = start().await;
    let table = Table::open(&server, json!({})).await;
    table.seats[0].post(&table.route("/bots"), json!({"level": "easy"})).await.ok();
    table.act(0, json!({"type": "resign"})).await.ok();
    let game = table.seats[0].post(&table.route("/rematch"), json!({})).await.expect(201);
    assert_eq!((&game["seats"][1]["bot"], &game["active_seat"]), (&json!("easy"), &json!(1)));
    database.tikis(&["check"]).await.expect(0, "2 sound");
}

/// A finished game, and the route for its rematch.
async fn finished(server: &Server, options: Value) -> (Table, String) {
    let table = Table::dealt(server, options).await;
    table.act(0, json!({"type": "resign"})).await.ok();
    let path = table.route("/rematch");
    (table, path)
}

#[tokio::test]
async fn a_rematch_that_was_called_off_can_be_offered_again_ten_times_in_all() {
    let (_database, server) = start().await;
    let (table, path) = finished(&server, json!({})).await;
    for host in table.seats.iter().cycle().take(10) {
        host.get(&path).await.problem(404, "not_found");
        let offered = host.post(&path, json!({})).await.expect(201);
        assert_eq!(
            (&offered["status"], &offered["rematch_of"]),
            (&json!("open"), &json!(table.id))
        );
        host.post(&format!("/v1/games/{}/leave", text(&offered["id"])), json!({}))
            .await
            .expect(204);
    }
    table.seats[0].post(&path, json!({})).await.problem(409, "limit_reached");
}

#[tokio::test]
async fn a_public_games_rematch_keeps_its_seats_for_the_same_players() {
    let (database, server) = start().await;
    let (table, path) = finished(&server, json!({"public": true})).await;
    let offered = table.seats[0].post(&path, json!({})).await.expect(201);
    let listed = async |status| {
        each(&server.get(&format!("/v1/games?status={status}")).await.ok()["games"], "id")
    };
    assert!(listed("open").await.is_empty());
    let join = format!("/v1/games/{}/join", text(&offered["id"]));
    server.register("Mallory").await.post(&join, json!({})).await.problem(403, "forbidden");

    table.seats[1].post(&path, json!({})).await.ok();
    assert_eq!(listed("playing").await, [offered["id"].clone()]);
    database.tikis(&["check"]).await.expect(0, "2 sound");
}

/// A finished game for four, in which the last `leavers` resigned first. Alice has offered a rematch.
async fn offered(server: &Server, leavers: usize) -> (Table, Value) {
    let table = Table::dealt(server, json!({"seats": 4, "max_turns": 10})).await;
    for seat in 4 - leavers..4 {
        table.act(seat, json!({"type": "resign"})).await.ok();
    }
    table.play_until(|view| view["status"] == "finished").await;
    let rematch = table.seats[0].post(&table.route("/rematch"), json!({})).await.expect(201);
    (table, rematch)
}

#[tokio::test]
async fn a_rematch_awaits_only_those_who_finished_and_is_dealt_when_they_accept() {
    let (database, server) = start().await;
    let (table, rematch) = offered(&server, 2).await;
    let offers = async |seat: usize| {
        each(&table.seats[seat].get("/v1/me/rematches").await.ok()["games"], "id")
    };
    eventually("the offer", async || (offers(1).await == [rematch["id"].clone()]).then_some(()))
        .await;
    assert!(offers(2).await.is_empty());
    let lobby = table.seats[0].get(&format!("/v1/games/{}", text(&rematch["id"]))).await.ok();
    assert_eq!(each(&lobby["rematch"]["awaiting"], "name"), ["Bob"]);

    let join = format!("/v1/games/{}/join", text(&rematch["id"]));
    let game = table.seats[1].post(&join, json!({"invite": rematch["invite"]})).await.ok();
    assert_eq!((&game["status"], &game["options"]["seats"]), (&json!("playing"), &json!(2)));
    assert!(offers(1).await.is_empty());
    assert!(
        table.seats[2]
            .get(&table.route("/rematch"))
            .await
            .problem(404, "not_found")
            .contains("without you")
    );
    database.tikis(&["check"]).await.expect(0, "2 sound");
}

#[tokio::test]
async fn a_rematch_is_dealt_without_those_who_decline_but_not_to_its_host_alone() {
    let (_database, server) = start().await;
    let (table, rematch) = offered(&server, 0).await;
    let new = format!("/v1/games/{}", text(&rematch["id"]));
    let decline = async |player: &Client, game: &str| {
        player.post(&format!("{game}/decline"), json!({})).await
    };
    decline(&server.register("Mallory").await, &new).await.problem(404, "not_found");
    decline(&table.seats[0], &new).await.problem(400, "invalid_request");
    table.seats[1].post(&table.route("/rematch"), json!({})).await.ok();
    decline(&table.seats[2], &new).await.expect(204);
    let answers = table.seats[3].get(&table.route("/rematch")).await.ok()["rematch"].take();
    assert_eq!(
        (each(&answers["awaiting"], "name"), each(&answers["declined"], "name")),
        (vec![json!("Dan")], vec![json!("Carol")])
    );
    decline(&table.seats[3], &table.path).await.expect(204);
    assert_eq!(table.seats[1].get(&new).await.ok()["status"], "playing");

    let (table, _) = offered(&server, 2).await;
    decline(&table.seats[1], &table.path).await.expect(204);
    assert_eq!(table.seats[0].get(&table.route("/rematch")).await.ok()["status"], "open");
    assert_eq!(
        table.seats[1].post(&table.route("/rematch"), json!({})).await.ok()["status"],
        "playing"
    );
}

#[tokio::test]
async fn a_player_who_is_removed_from_a_rematch_is_no_longer_offered_it() {
    let (_database, server) = start().await;
    let (table, rematch) = offered(&server, 1).await;
    table.seats[1].post(&table.route("/rematch"), json!({})).await.ok();
    table.seats[0].delete(&format!("/v1/games/{}/seats/1", text(&rematch["id"]))).await.ok();
    table.seats[1].get(&table.route("/rematch")).await.problem(404, "not_found");
    let lobby = table.seats[2].get(&table.route("/rematch")).await.ok();
    assert_eq!(each(&lobby["rematch"]["awaiting"], "name"), ["Carol"]);
}
