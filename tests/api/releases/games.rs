use super::upgraded::{Upgraded, each_release, each_release_from};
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
            let awaited = game["awaited"][0].as_str().map(|who| site.player(who));
            // Nobody here has a seat in an imported game.
            let Some(host) = players.first().cloned().or(awaited) else { continue };
            let before = host.get(path).await.ok();
            if before["status"] == "open" {
                fill_lobby(site, game, &mut players).await;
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
            let mut flags = vec!["--key", text(&key), "--receipt", &receipt];
            for signed in game["receipts"].as_array().into_iter().flatten() {
                flags.extend(["--receipt", text(signed)]);
            }
            verify(&record, &flags).await.expect(0, "valid");
        }
        for name in ["lobby", "rematch", "against a bot", "with orders", "slap hold", "stacking"] {
            assert!(played_on.contains(&name), "{name} is not among {played_on:?}");
        }
        site.check().await;
    })
    .await;
}

#[tokio::test]
async fn a_game_that_was_set_aside_can_be_returned_to_play() {
    each_release_from(2, async |site| {
        let (path, lee) = (text(&site.notes["set_aside"]), site.player("Lee"));
        let draw = async || lee.post(&format!("{path}/actions"), action(DRAW)).await;
        draw().await.problem(409, "game_set_aside");
        let id = path.rsplit('/').next().unwrap();
        site.clocked.database.tikis(&["set-aside", "--undo", id]).await.expect(0, "0 failed");
        eventually("the game", async || (draw().await.status == 200).then_some(())).await;
    })
    .await;
}

/// Seats those whom it awaits, and then newcomers with the invite that the release gave out.
async fn fill_lobby(site: &Upgraded, game: &Value, players: &mut Vec<Client>) {
    let (path, invite) = (text(&game["path"]), json!({"invite": game["invite"]}));
    let join = format!("{path}/join");
    for who in game["awaited"].as_array().into_iter().flatten() {
        let player = site.player(text(who));
        player.post(&join, invite.clone()).await.ok();
        players.push(player);
    }
    for who in site.notes["tokens"].as_object().unwrap().keys() {
        let player = site.player(who);
        let id = path.rsplit('/').next().unwrap();
        let rematches = player.get("/v1/me/rematches").await.body["games"].take();
        let is_awaited =
            rematches.as_array().is_some_and(|all| all.iter().any(|it| it["id"] == id));
        if is_awaited && player.post(&join, json!({})).await.status == 200 {
            players.push(player);
        }
    }
    let host = players[0].clone();
    while host.get(path).await.ok()["status"] == "open" {
        let invitations = host.get(&format!("{path}/invitations")).await.ok();
        for held in
            list(&invitations["invitations"]).iter().filter(|sent| sent["status"] == "pending")
        {
            host.delete(&format!("{path}/invitations/{}", text(&held["id"]))).await.expect(204);
        }
        let newcomer = site.newcomer(&game["invite"]).await;
        newcomer.post(&join, invite.clone()).await.ok();
        players.push(newcomer);
    }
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
