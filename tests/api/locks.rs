//! Another database session holds a lock on one game's rows.

use futures_util::future::join_all;

use crate::support::*;

const RESIGN: &str = r#"{"type": "resign"}"#;

fn clock(secs: u32) -> Value {
    json!({"turn_secs": secs, "reserve_secs": 0, "on_timeout": "forfeit"})
}

fn lock(rows: &str, table: &Table) -> String {
    format!("SELECT FROM {rows} WHERE game_id = '{}' FOR UPDATE;", table.id)
}

async fn until_count(database: &Database, rows: &str, count: i64) {
    eventually(rows, async || (database.count(rows).await == count).then_some(())).await;
}

#[tokio::test]
async fn only_a_locked_game_waits_and_it_loses_no_time_even_across_a_restart() {
    let mut world = Clocked::new().await;
    let nodes = [world.start_node(&[]).await, world.start_node(&[]).await];
    let tried = Table::dealt(&nodes[0], clock(600)).await;
    let untouched = Table::dealt(&nodes[0], clock(100)).await;
    let other = Table::dealt(&nodes[0], clock(200)).await;
    let held =
        world.database.hold(&(lock("summaries", &tried) + &lock("summaries", &untouched))).await;

    world.wait(100).await;
    let moves = (0..12).map(async |nth| tried.via(&nodes[nth % 2]).act(0, RESIGN).await);
    let (refused, drawn) = tokio::join!(join_all(moves), other.act(0, DRAW));
    refused.iter().for_each(|answer| _ = answer.problem(503, "unavailable"));
    drawn.ok();
    until_count(&world.database, "locked_games", 2).await;

    world.wait(1000).await;
    until_count(&world.database, "events WHERE type = 'turn_timed_out'", 1).await;
    assert_eq!(other.count("turn_timed_out").await, 1);
    for node in &nodes {
        node.get("/readyz").await.ok();
    }
    assert_eq!(world.database.count("events WHERE type = 'clock_extended'").await, 0);
    // Nothing is left waiting, so connections cannot pile up.
    let waiting =
        "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'";
    until_count(&world.database, waiting, 0).await;

    world.outage(50).await;
    held.commit().await.unwrap();
    let node = world.start_node(&[]).await;
    until_count(&world.database, "locked_games", 0).await;
    // From a minute before the lock was met until now, with the outage counted once.
    assert_eq!(tried.via(&node).view(0).await["deadline"], Clocked::at(600 + 1110));
    assert_eq!(untouched.via(&node).view(0).await["deadline"], Clocked::at(100 + 1110));
    tried.via(&node).act(0, RESIGN).await.ok();
    world.stop().await;
}

#[tokio::test]
async fn the_log_names_a_game_whichever_of_its_rows_is_locked() {
    let database = Database::new().await;
    let log = tempfile::NamedTempFile::new().unwrap();
    let server =
        Server::spawn(tikis().arg("serve").args(database.flags()).stderr(log.reopen().unwrap()))
            .await;
    for rows in ["summaries", "seats"] {
        let table = Table::dealt(&server, json!({"turn_secs": null})).await;
        let held = database.hold(&lock(rows, &table)).await;
        for _ in 0..2 {
            table.act(0, RESIGN).await.problem(503, "unavailable");
        }
        server.get("/readyz").await.ok();
        assert_eq!(table.view(0).await["status"], "playing");
        held.commit().await.unwrap();
        table.act(0, RESIGN).await.ok();

        let log = std::fs::read_to_string(&log).unwrap();
        let naming = log.lines().filter(|line| line.contains("WARN") && line.contains(&table.id));
        assert_eq!(naming.count(), 1, "{log}");
    }
}

#[tokio::test]
async fn a_player_whose_idempotency_key_is_locked_gains_no_time() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, clock(600)).await;
    let player = table.seats[0].get("/v1/me").await.ok()["id"].take();
    // As a slow request of theirs with the same key does.
    let claim = format!(
        "INSERT INTO idempotency_keys (player_id, key, fingerprint, answer) VALUES ('{}', 'k', sha256(''), 'null')",
        text(&player)
    );
    let held = database.hold(&claim).await;
    let draw =
        async || table.seats[0].with_key("k").post(&table.route("/actions"), action(DRAW)).await;
    draw().await.problem(503, "unavailable");
    server.get("/readyz").await.ok();
    assert_eq!(database.count("locked_games").await, 0);
    held.rollback().await.unwrap();
    draw().await.ok();
}

#[tokio::test]
async fn an_erased_player_leaves_their_other_games_while_one_is_locked() {
    let (database, server) = start().await;
    let host = server.register("Alice").await;
    let mut tables = join_all((0..12).map(|_| Table::hosted_by(&host, json!({})))).await;
    tables.sort_by(|a, b| a.id.cmp(&b.id));
    let held = database.hold(&lock("summaries", &tables[0])).await;
    host.delete("/v1/me").await.expect(204);
    until_count(&database, "summaries WHERE status = 'cancelled'", 11).await;
    until_count(&database, "jobs", 1).await;
    held.commit().await.unwrap();
    until_count(&database, "jobs", 0).await;
    assert_eq!(database.count("summaries WHERE status = 'cancelled'").await, 12);
}
