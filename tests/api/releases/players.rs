//! What players had arranged for themselves.

use super::upgraded::each_release_from;
use crate::support::*;

const DAY: i64 = 86_400;

#[tokio::test]
async fn an_absence_covers_old_and_new_games_and_ends_only_its_own_stand_ins() {
    each_release_from(2, async |site| {
        let lee = site.player("Lee");
        let options = json!({"first_seat": 0, "turn_secs": null});
        let mut dealt_now = Table::hosted_by(&lee, options).await;
        dealt_now.seat(&site.player("Vic")).await;
        let stand_in =
            async |path: &str| lee.get(path).await.ok()["seats"][1]["stand_in"]["bot"].take();
        let [covered, own, taken_back] =
            ["covered", "own stand-in", "taken back"].map(|game| site.route(game, ""));

        for path in [&covered, &dealt_now.path] {
            let turn = lee.get(path).await.ok()["turn"].as_u64().unwrap();
            eventually("the stand-in to move", async || {
                let view = lee.get(path).await.ok();
                if view["turn"] == turn + 2 {
                    return Some(());
                } else if !list(&view["you"]["legal_actions"]).is_empty() {
                    lee.post(&format!("{path}/actions"), greedy(&view).clone()).await.ok();
                }
                None
            })
            .await;
        }
        assert_eq!(stand_in(&taken_back).await, Value::Null);

        site.clocked.wait(DAY).await;
        for path in [&covered, &dealt_now.path] {
            eventually("the return", async || stand_in(path).await.is_null().then_some(())).await;
        }
        assert_eq!(stand_in(&own).await, "easy");
        assert!(site.view("Lee", "given time").await["seats"][0]["away_until"].is_string());
    })
    .await;
}

#[tokio::test]
async fn a_token_keeps_its_scope_and_its_expiry_and_a_mails_key_opens_only_its_seat() {
    each_release_from(2, async |site| {
        let [read, play, expiring] =
            ["read", "play", "expiring"].map(|sort| site.player(&format!("Ivy's {sort} token")));
        let actions = site.route("with receipts", "/actions");
        read.post(&actions, action(DRAW)).await.problem(403, "forbidden");
        play.post(&actions, action(DRAW)).await.ok();
        play.patch("/v1/me", json!({"name": "Eve"})).await.problem(403, "forbidden");

        let seat = site.server.with_token(text(&site.mailed_key("turn", "seat")));
        seat.post(&site.route("by mail", "/actions"), action(DRAW)).await.ok();
        seat.get("/v1/me").await.problem(403, "forbidden");

        expiring.get("/v1/me").await.ok();
        site.clocked.wait(DAY).await;
        expiring.get("/v1/me").await.problem(401, "unauthorized");
    })
    .await;
}

#[tokio::test]
async fn talk_goes_on_from_its_last_number_and_stays_muted() {
    each_release_from(2, async |site| {
        let messages = site.route("talking", "/messages");
        site.player("Jon").post(&messages, json!({"text": "Mahalo"})).await.expect(201);
        let read =
            async |name| each(&site.player(name).get(&messages).await.ok()["messages"], "number");
        // The writer of number 2 has been erased.
        assert_eq!(read("Ivy").await, [1, 3, 4]);
        assert_eq!(read("Lee").await, [3]);
    })
    .await;
}

#[tokio::test]
async fn a_change_of_address_can_be_confirmed_and_the_daily_mail_comes() {
    each_release_from(2, async |site| {
        site.follow("change of address", "link", "").await;
        assert_eq!(site.profile("Kim").await["email"], "kimberly@example.com");

        site.clocked.wait(DAY).await;
        let game = site.view("Meg", "daily").await;
        site.room.mail_to("meg@example.com", text(&game["id"])).await;
    })
    .await;
}
