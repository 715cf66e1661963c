//! Offers of a seat, where two answers meet or somebody goes. The rules have tests of their own.

use crate::support::*;

/// One who takes challenges from anybody, with their id.
async fn player(server: &Client, name: &str) -> (Client, String) {
    let player = server.register(name).await;
    player.patch("/v1/me", json!({"challenges": "anyone"})).await.ok();
    let id = player.player_id().await;
    (player, id)
}

async fn challenges(player: &Client) -> Value {
    player.get("/v1/me/challenges").await.ok()["games"].take()
}

/// The rematch of a game of three, which seat 0 has offered.
async fn rematch(server: &Client) -> (Table, String) {
    let table = Table::dealt(server, json!({"seats": 3})).await;
    table.play_out().await;
    let lobby = table.seats[0].post(&table.route("/rematch"), json!({})).await.expect(201);
    (table, format!("/v1/games/{}", text(&lobby["id"])))
}

#[tokio::test]
async fn an_offer_that_is_withdrawn_as_it_is_accepted_is_one_or_the_other() {
    let (_database, server) = start().await;
    let (alice, (bob, id)) = (server.register("Alice").await, player(&server, "Bob").await);
    for _ in 0..10 {
        let table = Table::hosted_by(&alice, json!({"players": [id]})).await;
        let listed = alice.get(&table.route("/invitations")).await.ok();
        let offer = table.route(&format!("/invitations/{}", text(&listed["invitations"][0]["id"])));
        let join = table.route("/join");
        let (withdrawn, joined) = tokio::join!(alice.delete(&offer), bob.post(&join, json!({})));
        let outcome = (withdrawn.status, joined.status, table.view(0).await["status"].take());
        assert!(
            [(204, 404, json!("open")), (409, 200, json!("playing"))].contains(&outcome),
            "{outcome:?}"
        );
    }
}

#[tokio::test]
async fn a_player_is_offered_a_seat_in_an_open_lobby_and_the_host_is_told_the_answers() {
    let database = Database::new().await;
    let server = Server::on(&database, &["--allow-private-webhooks"]).await;
    let table = Table::open(&server, json!({"seats": 4, "public": true})).await;
    let (host, told) = (&table.seats[0], Receiver::answering(Some(204)).await);
    told.register(host).await;
    let ((bob, bobs), (carol, carols)) =
        (player(&server, "Bob").await, player(&server, "Carol").await);
    let offer = async |id| host.post(&table.route("/invitations"), json!({"player_id": id})).await;
    for id in [&bobs, &bobs, &carols] {
        offer(id).await.expect(202);
    }
    assert_eq!(table.count("seat_offered").await, 2);

    bob.post(&table.route("/decline"), json!({"reason": "rude"}))
        .await
        .problem(400, "invalid_request");
    bob.post(&table.route("/decline"), json!({"reason": "too_fast"})).await.expect(204);
    told.nth(1, "offer_declined").await;
    offer(&bobs).await.problem(403, "forbidden");
    assert_eq!(each(&challenges(&carol).await, "id"), [json!(table.id)]);
    carol.post(&table.route("/join"), json!({})).await.ok();
    told.nth(1, "seat_taken").await;

    assert_eq!(table.view(0).await["challenged"]["declined"][0]["reason"], "too_fast");
    for route in ["", "/events"] {
        assert!(!server.get(&table.route(route)).await.text.contains("too_fast"));
    }
    assert!(!server.get(&table.route("/events")).await.text.contains(&bobs));

    let declined = host.get(&table.route("/invitations")).await.ok()["invitations"][0]["id"].take();
    host.delete(&table.route(&format!("/invitations/{}", text(&declined)))).await.expect(204);
    offer(&bobs).await.problem(403, "forbidden");
}

#[tokio::test]
async fn a_named_successor_alone_sees_the_offer_and_can_take_the_seat() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let (carol, id) = player(&server, "Carol").await;
    let offer = table.seats[1].post(&table.route("/handover"), json!({"player_id": id})).await.ok();
    let shown = challenges(&carol).await[0].take();
    assert_eq!(
        (&shown["you"], &shown["challenged"]["awaiting"][0]["seat"]),
        (&Value::Null, &json!(1))
    );
    assert!(!table.seats[0].get(&table.path).await.text.contains(&id));
    assert!(!table.seats[0].get(&table.route("/events")).await.text.contains(&id));

    let (dave, join) = (server.register("Dave").await, table.route("/join"));
    dave.post(&join, json!({"invite": offer["invite"]})).await.problem(409, "game_not_open");
    let hand = table.view(1).await["you"]["hand"].take();
    assert_eq!(carol.post(&join, json!({})).await.ok()["you"]["hand"], hand);
    assert_eq!(challenges(&carol).await, json!([]));
}

#[tokio::test]
async fn an_offer_to_a_successor_ends_with_the_token_that_made_it() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let token = table.seats[1].post("/v1/me/tokens", json!({})).await.expect(201);
    let thief = server.with_token(text(&token["token"]));
    let stolen = thief.post(&table.route("/handover"), json!({})).await.ok()["invite"].take();
    table.seats[1].delete(&format!("/v1/me/tokens/{}", text(&token["id"]))).await.expect(204);
    let friend = server.register("Eve").await;
    friend.post(&table.route("/join"), json!({"invite": stolen})).await.problem(404, "not_found");
    database.until_jobs_are_done().await;
    assert_eq!(table.count("offer_withdrawn").await, 1);
}

#[tokio::test]
async fn a_rematch_keeps_its_seats_from_bots_and_is_dealt_if_the_last_one_awaited_is_erased() {
    let (database, server) = start().await;
    let (table, lobby) = rematch(&server).await;
    table.seats[1].post(&table.route("/rematch"), json!({})).await.ok();
    let bot = table.seats[0].post(&format!("{lobby}/bots"), json!({"level": "easy"})).await;
    bot.problem(409, "seats_held");
    table.seats[2].delete("/v1/me").await.expect(204);
    database.until_jobs_are_done().await;
    let view = table.seats[0].get(&lobby).await.ok();
    assert_eq!((&view["status"], list(&view["seats"]).len()), (&json!("playing"), 2));
}

#[tokio::test]
async fn a_player_who_has_declined_a_rematch_is_not_told_of_it_again() {
    let database = Database::new().await;
    let server = Server::on(&database, &["--allow-private-webhooks"]).await;
    let (table, lobby) = rematch(&server).await;
    table.seats[1].post(&format!("{lobby}/decline"), json!({})).await.expect(204);
    table.seats[0].post(&format!("{lobby}/leave"), json!({})).await.expect(204);
    let hooks = [Receiver::answering(Some(204)).await, Receiver::answering(Some(204)).await];
    for (hook, player) in hooks.iter().zip(&table.seats[1..]) {
        hook.register(player).await;
    }
    table.seats[0].post(&table.route("/rematch"), json!({})).await.expect(201);
    hooks[1].nth(1, "rematch_offered").await;
    let unsent = "outbox WHERE due_at <= now()";
    eventually("the outbox", async || (database.count(unsent).await == 0).then_some(())).await;
    assert_eq!(hooks[0].types(), [""; 0]);
}

#[tokio::test]
async fn a_successor_gets_the_seat_of_the_link_that_they_use_whatever_else_they_are_offered() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let ((carol, id), handover) = (player(&server, "Carol").await, table.route("/handover"));
    let link = table.seats[0].post(&handover, json!({})).await.ok()["invite"].take();
    table.seats[1].post(&handover, json!({"player_id": id})).await.ok();
    table.seats[0].post(&handover, json!({"player_id": id})).await.problem(403, "forbidden");
    assert_eq!(
        carol.post(&table.route("/join"), json!({"invite": link})).await.ok()["you"]["seat"],
        0
    );
    assert_eq!(challenges(&carol).await, json!([]));
}

#[tokio::test]
async fn a_guests_challenge_lets_nobody_past_the_host() {
    let (database, server) = start().await;
    let mut table = Table::open(&server, json!({"seats": 4})).await;
    table.seat(&server.register("Troll").await).await;
    let (host, guest) = (&table.seats[0], &table.seats[1]);
    let ((pest, pests), (twin, twins)) =
        (player(&server, "Pest").await, player(&server, "Twin").await);
    host.put(&format!("/v1/me/blocks/{pests}")).await.expect(204);
    for id in [&pests, &twins] {
        guest.post(&table.route("/invitations"), json!({"player_id": id})).await.expect(202);
    }
    database.until_jobs_are_done().await;
    pest.get(&table.path).await.problem(404, "not_found");
    twin.get(&table.path).await.ok();
    host.delete(&table.route("/seats/1")).await.ok();
    twin.post(&table.route("/join"), json!({})).await.problem(404, "not_found");
}
