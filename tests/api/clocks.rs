//! The clock's rules are tested with the rules. Here they fire with nobody looking.

use crate::support::*;

fn clock(mut options: Value) -> Value {
    options["turn_secs"] = json!(60);
    options["reserve_secs"] = json!(40);
    options
}

/// Waits by looking at the database, so that it is not a request that makes it happen.
async fn until_logged(world: &Clocked, kind: &str, count: i64) {
    let events = format!("events WHERE type = '{kind}'");
    eventually(kind, async || (world.database.count(&events).await >= count).then_some(())).await;
}

#[tokio::test]
async fn timeouts_fire_by_themselves_exactly_once_with_two_nodes() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    world.start_node(&[]).await;
    let mut tables = Vec::new();
    for _ in 0..10 {
        tables.push(Table::dealt(&server, clock(json!({}))).await);
    }
    let forfeit = Table::dealt(&server, clock(json!({"on_timeout": "forfeit"}))).await;
    assert_eq!(forfeit.view(0).await["deadline"], Clocked::at(100));

    world.wait(130).await;
    until_logged(&world, "turn_timed_out", 11).await;
    assert_eq!(forfeit.view(0).await["result"], json!({"winner": 1, "reason": "last_seat_left"}));
    for table in &tables {
        let view = table.view(0).await;
        assert_eq!((&view["turn"], &view["deadline"]), (&json!(2), &Clocked::at(230)));
        assert_eq!(each(&view["seats"], "reserve_ms"), [0, 40_000]);
    }
    world.stop().await;
    assert_eq!(world.database.count("events WHERE type = 'turn_timed_out'").await, 11);
}

#[tokio::test]
async fn a_deadline_that_moves_later_is_indexed_again_only_when_the_old_one_is_reached() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let table = Table::dealt(&server, clock(json!({}))).await;
    let is_looked_at = async |secs| {
        let rows = format!("summaries WHERE look_at = '{}'", text(&Clocked::at(secs)));
        world.database.count(&rows).await == 1
    };
    world.wait(30).await;
    table.play_until(|view| view["turn"] == 2).await;
    assert_eq!(table.view(0).await["deadline"], Clocked::at(130));
    assert!(is_looked_at(100).await);

    world.wait(80).await;
    eventually("the correction", async || is_looked_at(130).await.then_some(())).await;
    assert_eq!(table.count("turn_timed_out").await, 0);
    world.wait(21).await;
    until_logged(&world, "turn_timed_out", 1).await;
}

#[tokio::test]
async fn a_slap_hold_ends_by_itself_and_then_the_clock_starts() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let options = json!({"seats": 3, "mode": "ill_tempered", "slap_window_secs": 500});
    let table = Table::dealt(&server, clock(options)).await;
    assert!(table.play_until(|view| !view["slap_window"].is_null()).await);
    let view = table.view(0).await;
    let next = view["active_seat"].as_u64().unwrap() as usize;
    assert_eq!(view["slap_window"]["holds_until"], Clocked::at(500));
    table.act(next, DRAW).await.problem(409, "slap_window_open");

    world.wait(500).await;
    until_logged(&world, "passed", 1).await;
    assert_eq!(table.act(next, DRAW).await.ok()["deadline"], Clocked::at(600));
    world.stop().await;
}

#[tokio::test]
async fn a_lobby_expires_by_itself() {
    let mut world = Clocked::new().await;
    let table = Table::open(&world.start_node(&[]).await, json!({})).await;
    world.wait(30 * 86_400).await;
    until_logged(&world, "game_cancelled", 1).await;
    assert_eq!(table.view(0).await["status"], "cancelled");
    world.stop().await;
}

#[tokio::test]
async fn an_outage_is_credited_once_before_any_deadline_fires() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let idle = Table::dealt(&server, clock(json!({"on_timeout": "forfeit"}))).await;
    let eager = Table::dealt(&server, clock(json!({"on_timeout": "forfeit"}))).await;
    world.wait(30).await;
    world.outage(5000).await;
    let server = world.start_node(&[]).await;
    assert_eq!(eager.via(&server).act(0, DRAW).await.ok()["deadline"], Clocked::at(5100));
    world.start_node(&[]).await;
    until_logged(&world, "clock_extended", 2).await;
    assert_eq!(idle.via(&server).view(0).await["deadline"], Clocked::at(5100));
    assert_eq!(idle.via(&server).events().await[5]["data"], json!({"ms": 5_000_000}));

    world.wait(70).await;
    until_logged(&world, "turn_timed_out", 2).await;
    world.stop().await;
    assert_eq!(world.database.count("events WHERE type = 'clock_extended'").await, 2);
}

#[tokio::test]
async fn a_game_that_cannot_be_read_does_not_stop_the_clocks_of_the_others() {
    let mut world = Clocked::new().await;
    let server = world.start_node(&[]).await;
    let broken = Table::dealt(&server, clock(json!({}))).await;
    let garbage = format!(
        "INSERT INTO events VALUES ('{}', 6, now(), 'garbage', '{{}}', sha256(''))",
        broken.id
    );
    world.database.execute(&garbage).await;
    world.wait(1).await;
    Table::dealt(&server, clock(json!({}))).await;
    for timeouts in 1..=2 {
        world.wait(130).await;
        until_logged(&world, "turn_timed_out", timeouts).await;
    }
    world.stop().await;
}
