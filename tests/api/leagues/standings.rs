use super::*;

/// Runs `tikis standings` on a file. What it says on standard error comes last.
async fn offline(records: &str, flags: &[&str]) -> Ran {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, records).unwrap();
    run(tikis().arg("standings").arg(file.path()).args(flags)).await
}

#[tokio::test]
async fn the_standings_are_the_same_after_a_rebuild_and_offline_whatever_order_games_end_in() {
    let (database, server) = start().await;
    let league = League::of(&server, 6).await;
    for table in &league.dealt_round(json!({"seats": 3})).await {
        resign(table, 0).await;
        resign(table, 1).await;
    }
    // One table of round 2 is drawn, and ends after round 3 has.
    let second = league.dealt_round(json!({"max_turns": 10})).await;
    for table in second[1..].iter().chain(&league.dealt_round(json!({})).await) {
        resign(table, 1).await;
    }
    second[0].play_until(|_| false).await;
    let standings = league.view().await["standings"].take();
    let total = |field| each(&standings, field).iter().filter_map(Value::as_u64).sum::<u64>();
    assert_eq!(["played", "won", "drawn", "points"].map(total), [18, 7, 2, 23]);

    // It moves the snapshot on.
    league.round(json!({})).await;
    assert_eq!(database.count("standings_snapshots WHERE round = 3").await, 6);
    assert_eq!(league.view().await["standings"], standings);
    database.tikis(&["check"]).await.expect(0, "0 failed");
    database.execute("UPDATE standings_snapshots SET won = 9").await;
    database.tikis(&["check"]).await.expect(1, "its standings differ");
    database.execute("DELETE FROM outcomes").await;
    database.tikis(&["rebuild"]).await.expect(0, "0 failed");
    assert_eq!(league.view().await["standings"], standings);

    let records = league.organiser.get(&league.route("/records")).await.text;
    let csv = league.organiser.get(&league.route("/standings.csv")).await.text;
    let backwards = Vec::from_iter(records.lines().rev()).join("\n");
    let said = offline(&backwards, &["--csv"]).await.expect(0, "8 games verified");
    assert!(csv.lines().count() == 7 && said.contains(&csv), "{said}");
    let said = offline(&records.repeat(2), &["--json"]).await.expect(0, "is counted once");
    let printed = serde_json::Deserializer::from_str(&said).into_iter::<Value>().next();
    assert_eq!(printed.unwrap().unwrap()["standings"], standings);

    let forged = records.replacen(r#""winner":2"#, r#""winner":0"#, 1);
    assert!(!offline(&forged, &[]).await.expect(1, ":1: invalid").contains("Points"));
    let friendly = Table::dealt(&server, json!({})).await;
    resign(&friendly, 0).await;
    let padded = format!("{records}{}", friendly.record().await);
    offline(&padded, &[]).await.expect(1, ":9: it is not a league's game");
}
