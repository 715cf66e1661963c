//! Each race is run across two nodes, with the appends held back until both have decided.

use std::time::Duration;

use futures_util::future::join_all;

use crate::support::*;

struct Track {
    database: Database,
    nodes: [Server; 2],
}

impl Track {
    async fn new() -> Self {
        let (database, server) = start().await;
        Self { nodes: [server, Server::on(&database, &[]).await], database }
    }

    async fn race(
        &self,
        path: &str,
        requests: impl IntoIterator<Item = (Client, Value)>,
    ) -> Vec<Answer> {
        let stall = self.database.stall_appends().await;
        let nodes = self.nodes.iter().cycle();
        let sent = (requests.into_iter().zip(nodes))
            .map(async |((client, body), node)| client.via(node).post(path, body).await);
        let release = async {
            self.database.until_blocked(2).await;
            stall.commit().await.unwrap();
        };
        tokio::join!(join_all(sent), release).0
    }
}

/// The answers that succeeded, having checked that all others were refused with `code`.
fn winners<'a>(answers: &'a [Answer], code: &str) -> Vec<&'a Value> {
    let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
    lost.iter().for_each(|answer| _ = answer.problem(409, code));
    won.into_iter().map(|answer| &answer.body).collect()
}

#[tokio::test]
async fn eight_joins_for_three_seats_seat_exactly_three() {
    let track = Track::new().await;
    let table = Table::open(&track.nodes[0], json!({"seats": 4})).await;
    let players = join_all((0..8).map(|_| track.nodes[0].register("Racer"))).await;
    let invite = json!({"invite": table.lobby["invite"]});
    let answers =
        track.race(&table.route("/join"), players.into_iter().map(|p| (p, invite.clone()))).await;

    let mut seats: Vec<_> = winners(&answers, "game_not_open")
        .iter()
        .map(|view| view["you"]["seat"].as_u64())
        .collect();
    seats.sort_unstable();
    assert_eq!(seats, [1, 2, 3].map(Some));
    assert_eq!((table.count("cards_dealt").await, track.database.count("seats").await), (1, 4));
}

#[tokio::test]
async fn eight_identical_draws_give_one_card() {
    let track = Track::new().await;
    let table = Table::dealt(&track.nodes[0], json!({})).await;
    let answers =
        track.race(&table.route("/actions"), vec![(table.seats[0].clone(), action(DRAW)); 8]).await;
    assert_eq!(winners(&answers, "already_drawn").len(), 1);
    assert_eq!(list(&table.view(0).await["you"]["hand"]).len(), 4);
}

/// Each seat that could slap now, with its slap.
async fn slaps(table: &Table) -> Vec<(Client, Value)> {
    let mut slaps = Vec::new();
    for (seat, client) in table.seats.iter().enumerate() {
        let view = table.view(seat).await;
        let slap =
            list(&view["you"]["legal_actions"]).iter().find(|action| action["type"] == "slap");
        slaps.extend(slap.map(|slap| (client.clone(), slap.clone())));
    }
    slaps
}

#[tokio::test]
async fn of_simultaneous_slaps_one_wins() {
    let track = Track::new().await;
    let (table, slaps) = 'contested: loop {
        let table =
            Table::dealt(&track.nodes[0], json!({"seats": 6, "mode": "ill_tempered"})).await;
        while table.play_until(|view| !view["slap_window"].is_null()).await {
            let slaps = slaps(&table).await;
            if slaps.len() > 1 {
                break 'contested (table, slaps);
            }
        }
    };
    let before = table.count("slapped").await;
    let answers = track.race(&table.route("/actions"), slaps).await;
    assert_eq!(winners(&answers, "no_slap_window").len(), 1);
    assert_eq!(table.count("slapped").await, before + 1);
}

#[tokio::test]
async fn overlapping_retries_with_one_key_get_one_answer() {
    let track = Track::new().await;
    let table = Table::dealt(&track.nodes[0], json!({})).await;
    for (path, body, status) in
        [(&*table.route("/actions"), action(DRAW), 200), ("/v1/games", json!({}), 201)]
    {
        let answers = track.race(path, vec![(table.seats[0].with_key(path), body); 8]).await;
        assert!(
            answers
                .iter()
                .all(|answer| (answer.status, &answer.text) == (status, &answers[0].text)),
            "{answers:?}"
        );
    }
    assert_eq!((table.count("card_drawn").await, track.database.count("games").await), (1, 2));
}

#[tokio::test]
async fn a_conflict_in_one_game_does_not_fail_the_games_committed_with_it() {
    // Nothing outside a node shows that an append is queued, but its metrics tell afterwards.
    for millis in [300, 1000, 3000] {
        if draw_beside_two_bad_appends(Duration::from_millis(millis)).await {
            return;
        }
    }
    panic!("the appends never shared a statement");
}

/// Gives eight appends `time` to queue up, and checks their answers. True if they went as one batch.
async fn draw_beside_two_bad_appends(time: Duration) -> bool {
    let (database, node) = start().await;
    let tables = join_all((0..10).map(|_| Table::dealt(&node, json!({})))).await;
    let spoiler = tables[0].seats[0].with_key("used");
    spoiler.patch("/v1/me", json!({})).await.ok();
    // This one fails its whole statement.
    let refuse = format!("ALTER TABLE events ADD CHECK (game_id <> '{}') NOT VALID", tables[9].id);
    database.execute(&refuse).await;
    let statements_saved = async || {
        node.metric("tikis_append_batch_size_sum").await
            - node.metric("tikis_append_batch_size_count").await
    };
    let saved_before = statements_saved().await;

    let stall = database.stall_appends().await;
    // The first two draws take up both writers, so the rest wait and then go as one batch.
    let draws = join_all(tables[1..].iter().zip(0..).map(async |(table, ahead): (_, i64)| {
        database.until_blocked(ahead.min(2)).await;
        table.act(0, DRAW).await
    }));
    let spoiled = async {
        database.until_blocked(2).await;
        spoiler.post(&tables[0].route("/actions"), action(DRAW)).await
    };
    let release = async {
        database.until_blocked(2).await;
        tokio::time::sleep(time).await;
        stall.commit().await.unwrap();
    };
    let (mut draws, spoiled, ()) = tokio::join!(draws, spoiled, release);
    draws.pop().unwrap().problem(500, "internal");
    spoiled.problem(422, "idempotency_key_reused");
    assert!(draws.iter().all(|answer| answer.status == 200), "{draws:?}");
    assert_eq!(database.count("events WHERE type = 'card_drawn'").await, 8);
    statements_saved().await - saved_before == 7.0
}

#[tokio::test]
async fn a_node_with_a_stale_cache_neither_refuses_nor_shows_the_past() {
    let track = Track::new().await;
    let here = Table::dealt(&track.nodes[0], json!({})).await;
    let there = here.via(&track.nodes[1]);
    there.play_until(|view| view["turn"] == 2).await;
    let view = here.act(1, DRAW).await.ok();
    assert_eq!(there.view(1).await, view);
}
