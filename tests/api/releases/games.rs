use super::upgraded::{Upgraded, each_release};
use crate::support::*;

#[tokio::test]
async fn the_answers_are_the_same_before_and_after_a_rebuild() {
    each_release(async |site| {
        site.ask_again("answers").await;
        site.check().await;
        site.clocked.database.tikis(&["rebuild"]).await.expect(0, "0 failed");
        site.ask_again("answers").await;
    })
    .await;
}

#[tokio::test]
async fn a_repeated_request_gets_its_old_answer_and_changes_nothing() {
    each_release(async |site| {
        let queued = site.clocked.database.count("outbox").await;
        site.ask_again("repeats").await;
        site.ask_again("answers").await;
        assert_eq!(site.clocked.database.count("outbox").await, queued);
    })
    .await;
}

#[tokio::test]
async fn every_game_is_played_on_to_a_record_that_verifies() {
    each_release(async |site| {
        let key = site.server.get("/v1/server-key").await.ok()["public_key"].take();
        let mut played_on = Vec::new();
        for (name, game) in site.notes["games"].as_object().unwrap() {
            let path = text(&game["path"]);
            let players = list(&game["players"]).iter().map(|who| site.player(text(who)));
            let mut players: Vec<Client> = players.collect();
            // Nobody here has a seat in an imported game.
            let Some(host) = players.first().cloned() else { continue };
            let before = host.get(path).await.ok();
            if before["status"] == "open" {
                players.extend(fill_lobby(site, game, &before).await);
            }
            if ["open", "playing"].contains(&text(&before["status"])) {
                if path.starts_with("/v1/stacking-games/") {
                    finish_stacking(&host, path).await;
                } else {
                    finish_cards(&players, path).await;
                }
                played_on.push(name.as_str());
            }
            // The receipt ties the record to the log as the release left it.
            let receipt = format!("{}:{}", before["seq"], text(&before["hash"]));
            let record = host.get(&format!("{path}/record")).await.ok();
            verify(&record, &["--key", text(&key), "--receipt", &receipt]).await.expect(0, "valid");
        }
        for name in ["lobby", "rematch", "against a bot", "with orders", "slap hold", "stacking"] {
            assert!(played_on.contains(&name), "{name} is not among {played_on:?}");
        }
        site.check().await;
    })
    .await;
}

/// Seats newcomers with the invite that the release gave out.
async fn fill_lobby(site: &Upgraded, game: &Value, lobby: &Value) -> Vec<Client> {
    let join = format!("{}/join", text(&game["path"]));
    let mut newcomers = Vec::new();
    for _ in list(&lobby["seats"]).len() as u64..lobby["options"]["seats"].as_u64().unwrap() {
        let newcomer = site.server.register("Newcomer").await;
        newcomer.post(&join, json!({"invite": game["invite"]})).await.ok();
        newcomers.push(newcomer);
    }
    newcomers
}

async fn finish_cards(players: &[Client], path: &str) {
    let next_to_act = async || {
        for player in players {
            let view = player.get(path).await.ok();
            if view["status"] == "finished" || !list(&view["you"]["legal_actions"]).is_empty() {
                return Some((player, view));
            }
        }
        None
    };
    loop {
        let (player, view) = eventually("a bot to move", next_to_act).await;
        if view["status"] == "finished" {
            return;
        }
        player.post(&format!("{path}/actions"), greedy(&view).clone()).await.ok();
    }
}

/// The release left it between the last seat's spin and its report.
async fn finish_stacking(keeper: &Client, path: &str) {
    let report = json!({"type": "report", "stacked": 0});
    let sheet = keeper.post(&format!("{path}/actions"), report).await.ok();
    assert_eq!(sheet["result"]["winner"], 0);
}
