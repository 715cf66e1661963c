use crate::support::*;

const KEY: &str = "0101010101010101010101010101010101010101010101010101010101010101";

#[tokio::test]
async fn a_played_game_verifies_offline_against_the_servers_key_and_a_kept_receipt() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({"mode": "ill_tempered", "seats": 3})).await;
    table.orders(2, json!({"slap": ["any-any"], "draw": ["red-any"]})).await.ok();
    let kept = table.act(0, DRAW).await.ok();
    let record = table.route(&format!("/record?watch={}", text(&kept["watch_key"])));
    server.get(&record).await.problem(409, "game_not_finished");
    server.get(&table.route("/record")).await.problem(404, "not_found");
    table.play_out().await;

    let key = server.get("/v1/server-key").await.ok()["public_key"].take();
    let receipt = format!("{}:{}", kept["seq"], text(&kept["hash"]));
    let said =
        verify(&server.get(&record).await.ok(), &["--key", text(&key), "--receipt", &receipt])
            .await;
    said.expect(0, "Carol (seat 2)");
}

#[tokio::test]
async fn a_cancelled_game_has_a_record_too() {
    let (_database, server) = start().await;
    let table = Table::open(&server, json!({})).await;
    table.seats[0].post(&table.route("/leave"), json!({})).await.expect(204);
    verify(&table.record().await, &[]).await.expect(0, "cancelled");
}

#[tokio::test]
async fn the_audit_works_during_play_and_finds_a_log_that_was_tampered_with() {
    let (database, server) = start().await;
    let game = (0..).map(|seed| tikis::test_support::RandomGame::new(seed).played_out());
    let lock = |entry: &tikis::log::Entry| json!(entry)["data"]["free_on_turn"].is_number();
    let game = game.into_iter().find(|game| game.log.iter().any(lock)).unwrap();
    let id = game.game().view(None).id.to_string();
    let locked = game.log.iter().position(lock).unwrap();
    let at_rest = game.log.iter().rposition(|entry| entry.at == game.log[locked].at).unwrap();
    database.plant(&id, &game, &game.log[..=at_rest]).await;

    let audit = server.get(&format!("/v1/games/{id}/audit")).await.ok();
    assert_eq!(
        (&audit["valid"], each(&audit["lockouts"], "seq")),
        (&json!(true), vec![json!(locked + 1)])
    );

    database.execute(TAMPER).await;
    let audit = server.get(&format!("/v1/games/{id}/audit")).await.ok();
    assert_eq!((&audit["valid"], &audit["problems"][0]["seq"]), (&json!(false), &json!(2)));
}

#[tokio::test]
async fn nodes_share_one_key_and_replacing_it_strands_no_record() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    table.act(0, json!({"type": "resign"})).await.ok();
    let keys = async |node: &Server| node.get("/v1/server-key").await.ok();
    let (first, old_record) = (keys(&server).await, table.record().await);
    assert_eq!(first, json!({"public_key": old_record["public_key"], "retired_keys": []}));
    assert_eq!(keys(&Server::on(&database, &[]).await).await, first);

    Server::on(&database, &["--signing-key", KEY]).await;
    let configured = "8a88e3dd7409f195fd52db2d3cba5d72ca6709bf1d94121bf3748801b40f6f5c";
    verify(&table.record().await, &["--key", configured]).await.expect(0, "valid");

    database.tikis(&["rotate-key"]).await.expect(0, "now signed by");
    let last = keys(&Server::on(&database, &["--signing-key", KEY]).await).await;
    assert_eq!(last["retired_keys"], json!([configured, first["public_key"]]));
    verify(&old_record, &["--key", text(&last["retired_keys"][1])]).await.expect(0, "valid");
    assert!(!database.dump().await.contains(KEY));

    let said =
        database.tikis(&["serve", "--signing-key", &KEY[1..]]).await.expect(1, "64 hex digits");
    assert!(!said.contains(&KEY[1..]));
}
