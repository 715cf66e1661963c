//! Following the log after the commit. The offer of a rematch is the subscriber here.

use crate::support::*;

/// A finished game whose seat 1 has a webhook.
async fn finished(server: &Client) -> Table {
    let table = Table::dealt(server, json!({})).await;
    table.act(0, json!({"type": "resign"})).await.ok();
    Receiver::answering(Some(204)).await.register(&table.seats[1]).await;
    table
}

async fn offers(database: &Database, count: i64) {
    let offers = "outbox WHERE message ->> 'type' = 'rematch_offered'";
    eventually("the offers", async || (database.count(offers).await == count).then_some(())).await;
}

#[tokio::test]
async fn an_event_outlives_the_node_that_was_handling_it_and_is_handled_once() {
    let database = Database::new().await;
    let server = Server::on(&database, &["--allow-private-webhooks"]).await;
    let table = finished(&server).await;
    // The subscriber takes the event, and then waits to write its offer.
    database
        .execute(
            "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
             CREATE TRIGGER stall BEFORE INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION stall()",
        )
        .await;
    let mut lock = database.sql.begin().await.unwrap();
    sqlx::query("SELECT pg_advisory_xact_lock(1)").execute(&mut *lock).await.unwrap();
    table.seats[0].post(&table.route("/rematch"), json!({})).await.expect(201);
    let waiting = "pg_locks JOIN pg_database ON database = oid
                   WHERE datname = current_database() AND locktype = 'advisory' AND NOT granted";
    eventually("the subscriber", async || (database.count(waiting).await == 1).then_some(())).await;
    server.kill().await;
    lock.commit().await.unwrap();
    assert_eq!(database.count("subscription_queue").await, 1);

    let _nodes = (Server::on(&database, &[]).await, Server::on(&database, &[]).await);
    offers(&database, 1).await;
    assert_eq!(database.count("subscription_queue").await, 0);
}

#[tokio::test]
async fn an_event_that_fails_shows_as_lag_holds_up_no_other_game_and_is_tried_again() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&["--allow-private-webhooks"]).await;
    let (first, second) = (finished(&server).await, finished(&server).await);
    let unlucky = first.seats[1].get("/v1/me").await.ok()["id"].take();
    let refuse = format!(
        "ALTER TABLE outbox ADD CONSTRAINT refuse CHECK (player_id <> '{}') NOT VALID",
        text(&unlucky)
    );
    world.database.execute(&refuse).await;
    for table in [&first, &second] {
        table.seats[0].post(&table.route("/rematch"), json!({})).await.expect(201);
        world.wait(1).await;
    }
    offers(&world.database, 1).await;
    // In-process servers share their metrics, so this lag is one that no other test has.
    world.wait(35).await;
    let lag = r#"tikis_subscriber_lag_seconds{subscriber="rematch_offers"} 37"#;
    eventually("the lag", async || server.get("/metrics").await.text.contains(lag).then_some(()))
        .await;

    world.database.execute("ALTER TABLE outbox DROP CONSTRAINT refuse").await;
    world.wait(60).await;
    offers(&world.database, 2).await;
    world.stop().await;
}
