//! What keeps a public server its members' own.

mod admission;
mod blocks;
mod export;
mod operator;
mod revocation;
mod unasked_mail;

use crate::support::*;

async fn league_of(organiser: &Client) -> (String, Value) {
    let league = organiser.post("/v1/leagues", json!({"name": "Club"})).await.expect(201);
    (format!("/v1/leagues/{}", text(&league["id"])), league)
}

/// A finished game of `players`, the first of whom hosted it.
async fn finished_game(players: &[&Client]) -> Table {
    let mut table = Table::hosted_by(players[0], json!({"seats": players.len()})).await;
    for player in &players[1..] {
        table.seat(player).await;
    }
    table.play_out().await;
    table
}

async fn say(table: &Table, seat: usize, words: &str) -> Value {
    table.seats[seat].post(&table.route("/messages"), json!({"text": words})).await.expect(201)
}

async fn heard(table: &Table, seat: usize) -> Vec<Value> {
    each(&table.seats[seat].get(&table.route("/messages")).await.ok()["messages"], "text")
}

/// Waits until nothing that is due is left to do or to send.
async fn all_delivered(database: &Database) {
    let left = "(SELECT FROM jobs UNION ALL SELECT FROM outbox WHERE due_at <= now()) AS left_over";
    eventually("the outbox", async || (database.count(left).await == 0).then_some(())).await;
}

/// The link that `tikis invite` prints.
async fn operators_invite(database: &Database, places: &str) -> String {
    let said = database.tikis(&["invite", "--places", places]).await.expect(0, "invite=");
    said.lines().next().unwrap().to_owned()
}
