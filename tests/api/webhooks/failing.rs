//! Receivers that ask for a pause, or never work.

use super::{ALLOW, deliveries, hooked};
use crate::support::*;

#[tokio::test]
async fn retry_after_holds_back_all_of_a_webhooks_notices() {
    let mut world = Clocked::new().await;
    let receiver = Receiver::answering(Some(429)).await;
    receiver.ask_for_pause(90);
    let (table, webhook) = hooked(&world.start_node(&ALLOW).await, &receiver, json!({})).await;
    world.all_tried().await;
    assert_eq!(deliveries(&table, &webhook).await[0]["next_attempt_at"], Clocked::at(90));
    receiver.answer(200);
    world.wait(89).await;
    world.all_tried().await;
    assert_eq!(receiver.types(), ["game_started"]);
    world.wait(1).await;
    world.all_tried().await;
    assert_eq!(receiver.types(), ["game_started", "game_started", "your_turn"]);
    world.stop().await;
}

#[tokio::test]
async fn a_webhook_that_fails_for_days_is_disabled_its_owner_is_told_and_a_test_enables_it() {
    let (mut world, room) = (Clocked::new().await, Mailroom::open().await);
    let server = world.start_node(&[&room.flags()[..], &ALLOW].concat()).await;
    let receiver = Receiver::answering(Some(503)).await;
    let (table, webhook) = hooked(&server, &receiver, json!({"turn_secs": null})).await;
    let alice = &table.seats[0];
    room.enrol(alice, "alice@example.com").await;
    let listed = async || alice.get("/v1/me/webhooks").await.ok()["webhooks"][0].take();
    for _ in 0..6 {
        world.all_tried().await;
        assert_eq!(listed().await["disabled"], false);
        world.wait(12 * 3600).await;
    }
    let told = room.about("alice@example.com", "Your webhook is disabled").await;
    told.says("Nothing more is posted to 127.0.0.1\n").says("three days, last with: HTTP 503.");
    assert!(text(&listed().await["disabled_reason"]).contains("three days"));

    world.all_tried().await;
    receiver.answer(200);
    alice
        .post(&format!("/v1/me/webhooks/{}/test", text(&webhook["id"])), json!({}))
        .await
        .expect(202);
    world.all_tried().await;
    let webhook = listed().await;
    assert_eq!((&webhook["disabled"], &webhook["disabled_reason"]), (&json!(false), &Value::Null));
    world.stop().await;
}
