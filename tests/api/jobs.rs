//! Work that follows from a transaction, through the durable queue.

use crate::support::*;

const TURN_MAILS: &str = "outbox WHERE message ->> 'type' = 'your_turn'";

/// A game that waits on seat 0, who has muted it.
async fn muted(server: &Client, room: &Mailroom, address: &str) -> Table {
    let alice = server.register("Alice").await;
    room.enrol(&alice, address).await;
    let mut table = Table::hosted_by(&alice, json!({"turn_secs": null})).await;
    alice.put(&table.route("/mute")).await.ok();
    table.seat(&server.register("Bob").await).await;
    table
}

#[tokio::test]
async fn a_job_outlives_the_node_that_was_doing_it_and_is_done_once() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let server = Server::on(&database, &room.flags()).await;
    let table = Table::dealt(&server, json!({})).await;
    // The job that mails the waiting turn is taken, and then waits to write its mail.
    database
        .execute(
            "CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS
                 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NEW; END';
             CREATE TRIGGER stall BEFORE INSERT ON outbox FOR EACH ROW
                 WHEN (NEW.message ->> 'type' = 'your_turn') EXECUTE FUNCTION stall()",
        )
        .await;
    let lock = database.hold("SELECT pg_advisory_xact_lock(1)").await;
    room.enrol(&table.seats[0], "alice@example.com").await;
    database.until_blocked(1).await;
    server.kill().await;
    lock.commit().await.unwrap();
    assert_eq!(database.count("jobs WHERE kind = 'waiting_turns'").await, 1);

    let flags = room.flags();
    let _nodes = (Server::on(&database, &flags).await, Server::on(&database, &flags).await);
    room.about("alice@example.com", "Your turn").await;
    eventually("the queue", async || (database.count("jobs").await == 0).then_some(())).await;
    assert_eq!(database.count(TURN_MAILS).await, 1);
}

#[tokio::test]
async fn a_job_that_fails_shows_as_lag_holds_up_no_other_and_is_tried_again() {
    let (mut world, room) = (Clocked::new().await, Mailroom::open().await);
    let server = world.start_node(&room.flags()).await;
    let first = muted(&server, &room, "first@example.com").await;
    let second = muted(&server, &room, "second@example.com").await;
    world.all_tried().await;
    let refuse = format!(
        "ALTER TABLE outbox ADD CONSTRAINT refuse CHECK (player_id <> '{}') NOT VALID",
        first.seats[0].player_id().await
    );
    world.database.execute(&refuse).await;
    for table in [&first, &second] {
        table.seats[0].delete(&table.route("/mute")).await.ok();
        world.database.until_jobs_are_done().await;
    }
    room.about("second@example.com", "Your turn").await;
    // In-process servers share their metrics, so this lag is one that no other test has.
    world.wait(37).await;
    let lag = r#"tikis_subscriber_lag_seconds{subscriber="waiting_turns"} 37"#;
    eventually("the lag", async || server.get("/metrics").await.text.contains(lag).then_some(()))
        .await;

    world.database.execute("ALTER TABLE outbox DROP CONSTRAINT refuse").await;
    world.wait(60).await;
    room.about("first@example.com", "Your turn").await;
    world.stop().await;
}

#[tokio::test]
async fn taking_a_job_reads_no_more_of_a_long_queue_than_of_a_short_one() {
    let database = Database::new().await;
    database.tikis(&["check"]).await.expect(0, "");
    let mut sql = database.sql.begin().await.unwrap();
    let work = "ANALYZE jobs; SELECT take_job(now()) FROM generate_series(1, 10);
                INSERT INTO jobs (job, since) SELECT '{\"kind\": \"any\"}', now() FROM generate_series(1, 5000);
                SELECT take_job(now())";
    sqlx::raw_sql(work).execute(&mut *sql).await.unwrap();
    let read =
        "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_xact_user_tables WHERE relname = 'jobs'";
    assert_eq!(sqlx::query_scalar::<_, i64>(read).fetch_one(&mut *sql).await.unwrap(), 2);
}
