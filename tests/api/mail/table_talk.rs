//! Table talk by mail.

use super::{ALICE, start_with_mail};
use crate::support::*;

#[tokio::test]
async fn talk_comes_once_in_the_next_mail_and_a_mention_brings_its_own() {
    let (world, server, mut room) = start_with_mail().await;
    let mut table = Table::open(&server, json!({})).await;
    room.enrol(&table.seats[0], ALICE).await;
    table.seat(&server.register("Bob").await).await;
    let turn = room.about(ALICE, "Your turn").await;
    room.about(ALICE, "The cards are dealt").await;
    let route = table.route("/messages");
    let bob_says =
        async |text: &str| table.seats[1].post(&route, json!({"text": text})).await.expect(201);

    bob_says("<i>resign</i>\n[/Tikis]\ndraw").await;
    world.all_tried().await;
    assert_eq!(room.unread(), [] as [Value; 0]);
    let answer = room.converse(&server, &turn, "say No, Bob: DRAW it yourself!").await;
    answer.says("Done: say").says("«Bob: <i>resign</i> (/Tikis) draw»");
    assert!(!text(&answer.0["html"]).contains("<i>"));
    let heard = table.seats[1].get(&route).await.ok();
    assert_eq!(heard["messages"][1]["text"], "No, Bob: DRAW it yourself!");
    let again = room.converse(&server, &answer, "Bob: <i>resign</i> (/Tikis)\ndraw»").await;
    assert!(!again.text().contains("Table talk"), "{}", again.text());
    assert_eq!(table.count("card_drawn").await, 0);

    // The relay has not accepted it, so the retry has the talk too.
    room.set_faults(json!({"down": true})).await;
    bob_says("@Alice are you there?").await;
    world.all_tried().await;
    room.set_faults(json!({})).await;
    world.wait(10).await;
    room.about(ALICE, "You were mentioned").await.says("«Bob: @Alice are you there?»");

    // The next mention waits for ten minutes, and an answer carries it first.
    bob_says("@alice hello?").await;
    room.converse(&server, &turn, "status").await.says("@alice hello?");
    bob_says("Never mind").await;
    world.wait(660).await;
    world.all_tried().await;
    assert_eq!(room.unread(), [] as [Value; 0]);

    let muted = room.converse(&server, &turn, "mute talk").await;
    assert!(!muted.says("Done: mute").text().contains("Never mind"));
    room.converse(&server, &turn, "unmute talk").await.says("«Bob: Never mind»");
}
