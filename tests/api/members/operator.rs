use super::{all_delivered, heard, operators_invite, say};
use crate::support::*;

#[tokio::test]
async fn a_sign_in_link_works_once_can_revoke_the_rest_and_the_player_is_told() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let server = Server::on(&database, &room.flags()).await;
    let alice = server.register("Alice").await;
    room.enrol(&alice, "alice@example.com").await;
    let mut table = Table::hosted_by(&alice, json!({})).await;
    table.seat(&server.register("Bob").await).await;
    let turn = room.mail_to("alice@example.com", "[draw]").await;
    let seat_key = server.with_token(&turn.text().split("seat=").nth(1).unwrap()[..32]);
    let id = alice.player_id().await;
    let sign_in = async |flags: &[&str]| {
        let said = database.tikis(&[&["players", "sign-in", &id], flags].concat()).await;
        json!({"key": said.expect(0, "/#/sign-in?key=").lines().next().unwrap()})
    };

    let key = sign_in(&[]).await;
    let laptop =
        server.with_token(text(&server.post("/v1/tokens", key.clone()).await.expect(201)["token"]));
    server.post("/v1/tokens", key).await.problem(404, "not_found");
    assert_eq!(laptop.player_id().await, alice.player_id().await);
    seat_key.get(&table.path).await.ok();
    room.about("alice@example.com", "The operator has made a sign-in link").await;

    let (unused, key) = (sign_in(&[]).await, sign_in(&["--revoke"]).await);
    server.post("/v1/tokens", unused).await.problem(404, "not_found");
    for old in [&alice, &laptop, &seat_key] {
        eventually("a revocation", async || {
            (old.get(&table.path).await.status == 401).then_some(())
        })
        .await;
    }
    let phone = server.with_token(text(&server.post("/v1/tokens", key).await.expect(201)["token"]));
    room.enrol(&phone, "alice@example.com").await;
    database.tikis(&["players", "export", &id]).await.expect(0, r#""hand":["#);
    room.about("alice@example.com", "The operator has exported your data").await;
    let told = each(&phone.get("/v1/me").await.ok()["operator_actions"], "action");
    assert_eq!(told, ["export", "sign_in", "sign_in", "sign_in"]);

    let nobody = uuid::Uuid::new_v4().to_string();
    for command in ["sign-in", "ban", "unban", "export", "erase", "promote"] {
        database.tikis(&["players", command, &nobody]).await.expect(1, "No player has that id");
    }
    assert_eq!(database.count("operator_actions").await, 4);
}

#[tokio::test]
async fn a_ban_shuts_every_way_in_and_lifting_it_gives_the_seats_back() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let server = Server::on(&database, &room.flags()).await;
    let (mallory, bob) = (server.register("Mallory").await, server.register("Bob").await);
    room.enrol(&mallory, "mallory@example.com").await;
    let mut table = Table::hosted_by(&mallory, json!({})).await;
    table.seat(&bob).await;
    let (turn, id) =
        (room.mail_to("mallory@example.com", "[draw]").await, mallory.player_id().await);
    let seq = table.view(1).await["seq"].take();

    database.tikis(&["players", "ban", &id]).await.expect(0, "is banned");
    eventually("the ban", async || (mallory.get("/v1/me").await.status == 403).then_some(())).await;
    table.act(0, DRAW).await.problem(403, "banned");
    assert_eq!(hand_in(&server, &turn.reply("", "draw")).await, "unknown_address");
    bob.post("/v1/games", json!({"players": [id]})).await.problem(403, "forbidden");
    assert_eq!(table.view(1).await["seq"], seq);

    database.tikis(&["players", "unban", &id]).await.expect(0, "is not banned");
    let turn = room.mail_to("mallory@example.com", "[draw]").await;
    room.converse(&server, &turn, "draw").await;
    assert_eq!(table.count("card_drawn").await, 1);

    database.tikis(&["players", "erase", &id]).await.expect(0, "Mallory is erased");
    let over = async || (table.view(1).await["status"] == "finished").then_some(());
    eventually("the resignation", over).await;
    let log = database
        .tikis(&["players", "log"])
        .await
        .expect(0, "the command line  erase  an erased player");
    assert!(log.lines().count() == 3 && !log.contains("Mallory"), "{log}");
}

#[tokio::test]
async fn the_page_is_for_named_operators_and_shows_reports_but_no_hand() {
    let (database, server) = start().await;
    let (table, olga) = (Table::dealt(&server, json!({})).await, server.register("Olga").await);
    let (alice, bob, olga_id) =
        (&table.seats[0], table.seats[1].player_id().await, olga.player_id().await);
    let ban = format!("/v1/operator/players/{bob}/ban");
    olga.put(&ban).await.problem(403, "forbidden");
    olga.get("/v1/operator/players").await.problem(403, "forbidden");
    database.tikis(&["players", "promote", &olga_id]).await.expect(0, "/#/operator");
    olga.get(&table.path).await.problem(404, "not_found");
    olga.put(&format!("/v1/operator/players/{olga_id}/ban")).await.problem(403, "forbidden");

    for words in ["Rude", "Ruder", "Fine"] {
        say(&table, 1, words).await;
    }
    let message = |number: u8, rest: &str| table.route(&format!("/messages/{number}{rest}"));
    alice.delete(&message(1, "")).await.problem(403, "forbidden");
    olga.post(&message(1, "/report"), json!({})).await.problem(404, "not_found");
    alice.post(&message(9, "/report"), json!({})).await.problem(404, "not_found");
    for number in [1, 1, 2] {
        alice.post(&message(number, "/report"), json!({"reason": "Unkind"})).await.expect(204);
    }
    // Its writer can delete the message, but not the evidence.
    table.seats[1].delete(&message(1, "")).await.expect(204);
    let reports = olga.get("/v1/operator/reports").await.ok()["reports"].take();
    assert_eq!(each(&reports, "text"), ["Rude", "Ruder"]);
    database.tikis(&["players", "reports"]).await.expect(0, "wrote: Ruder");
    for report in list(&reports) {
        let close = format!("/v1/operator/reports/{}/close", text(&report["id"]));
        olga.post(&close, json!({"delete_message": true})).await.expect(204);
    }
    assert_eq!(heard(&table, 0).await, ["Fine"]);
    assert_eq!(alice.get(&table.route("/messages")).await.ok()["deleted"], json!([2, 1]));
    assert!(!database.dump().await.contains("Rude"));

    olga.put(&ban).await.expect(204);
    table.seats[1].get("/v1/me").await.problem(403, "banned");
    let found = olga.get("/v1/operator/players?search=BO").await.ok();
    assert!(list(&found["players"]).len() == 1 && found["players"][0]["banned_at"].is_string());
    let actions = olga.get("/v1/operator/actions").await.ok()["actions"].take();
    assert_eq!(each(&actions, "action"), ["ban", "delete_message", "delete_message", "promote"]);
    assert_eq!(actions[0]["operator_name"], "Olga");
    database.tikis(&["players", "demote", &olga_id]).await.expect(0, "not an operator");
    olga.delete(&ban).await.problem(403, "forbidden");
}

#[tokio::test]
async fn revoking_takes_a_thiefs_address_and_webhook_off_the_account() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let server = Server::on(&database, &room.flags()).await;
    let thief = server.register("Alice").await;
    let id = thief.player_id().await;
    room.enrol(&thief, "thief@example.com").await;
    let webhook = format!(
        "INSERT INTO webhooks (webhook_id, player_id, url, secret, created_at)
         VALUES (gen_random_uuid(), '{id}', 'https://thief.example/hidden', '', now())"
    );
    database.execute(&webhook).await;

    let said = database.tikis(&["players", "sign-in", &id, "--revoke"]).await;
    let said = said.expect(0, "The address thief@example.com is taken off");
    assert!(said.contains("webhook to thief.example is disabled") && !said.contains("hidden"));
    room.about("thief@example.com", "The operator has made").await.says("signed out everywhere");
    server.post("/v1/sign-in", json!({"email": "thief@example.com"})).await.expect(202);
    all_delivered(&database).await;
    assert_eq!(room.unread(), [] as [Value; 0]);
    let token = server.post("/v1/tokens", json!({"key": said.lines().next()})).await.expect(201);
    let alice = server.with_token(text(&token["token"]));
    assert_eq!(alice.get("/v1/me").await.ok()["email"], Value::Null);
    assert_eq!(each(&alice.get("/v1/me/webhooks").await.ok()["webhooks"], "disabled"), [true]);
}

#[tokio::test]
async fn a_reported_player_who_erases_the_account_leaves_the_report_and_loses_their_invites() {
    let database = Database::new().await;
    let server = Server::on(&database, &["--registration", "invite"]).await;
    let link = operators_invite(&database, "9").await;
    let invited = server.with_invite(&link);
    invited.register("Harmless").await.delete("/v1/me").await.expect(204);
    let alice = invited.register("Alice").await;
    let lobby = Table::hosted_by(&alice, json!({"seats": 4})).await;
    let by_lobby = server.with_invite(text(&lobby.lobby["invite"]));
    let (pest, mut table) =
        (by_lobby.register("Pest").await, Table::hosted_by(&alice, json!({})).await);
    table.seat(&pest).await;
    say(&table, 1, "Rude").await;
    alice.post(&table.route("/messages/1/report"), json!({})).await.expect(204);
    let pest_id = pest.player_id().await;
    pest.delete("/v1/me").await.expect(204);

    by_lobby.try_register("Pest").await.problem(403, "forbidden");
    let listed = database.tikis(&["players", "reports"]).await;
    let listed = listed.expect(0, &format!("an erased player ({pest_id}) wrote: Rude"));
    assert!(listed.contains("admitted by Alice"), "{listed}");
    let close = ["players", "close-report", &listed[..36]];
    database.tikis(&close).await.expect(0, "The report is closed.");
    database.tikis(&close).await.expect(1, "no such report");
    assert!(!database.dump().await.contains("Rude"));
}

#[tokio::test]
async fn a_ban_ends_the_keys_of_lobbies_left_and_games_dealt_and_tells_of_a_shared_invite() {
    let database = Database::new().await;
    let server = Server::on(&database, &["--registration", "invite"]).await;
    let invited = server.with_invite(&operators_invite(&database, "40").await);
    let (alice, pest) = (invited.register("Alice").await, invited.register("Pest").await);
    let left = Table::hosted_by(&alice, json!({"seats": 3})).await;
    left.join(&pest).await.ok();
    pest.post(&left.route("/leave"), json!({})).await.expect(204);
    let (dealt, unseen) =
        (Table::hosted_by(&alice, json!({})).await, Table::hosted_by(&alice, json!({})).await);
    let watch =
        dealt.route(&format!("?watch={}", text(&dealt.join(&pest).await.ok()["watch_key"])));
    server.get(&watch).await.ok();

    let ban = database.tikis(&["players", "ban", &pest.player_id().await]).await;
    ban.expect(0, "had 38 places left, and no longer works");
    let register = async |table: &Table| {
        server.with_invite(text(&table.lobby["invite"])).try_register("Pest").await.status
    };
    assert_eq!((register(&left).await, register(&unseen).await), (403, 201));
    server.get(&watch).await.problem(404, "not_found");
    eventually("the ban", async || (pest.get("/v1/me").await.status == 403).then_some(())).await;
    pest.delete("/v1/me/tokens/current").await.expect(204);
    pest.get("/v1/me").await.problem(401, "unauthorized");
}

#[tokio::test]
async fn demoting_an_operator_voids_their_invites() {
    let database = Database::new().await;
    let server = Server::for_members(&database, &[]).await;
    let olga = server.register("Olga").await;
    let id = olga.player_id().await;
    database.tikis(&["players", "promote", &id]).await.expect(0, "Olga");
    let made = olga.post("/v1/operator/invites", json!({"places": 5})).await.expect(201);
    let invited = server.with_invite(text(&made["invite"]));
    invited.register("Bob").await;
    database.tikis(&["players", "demote", &id]).await.expect(0, "void");
    invited.try_register("Carol").await.problem(403, "forbidden");
    server.register("Carol").await;
}
