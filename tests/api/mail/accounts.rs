//! Confirming, unsubscribing and signing in.

use super::{ALICE, follow, quiet, start_with_mail, token_in};
use crate::support::*;

#[tokio::test]
async fn with_no_smtp_server_asking_for_mail_says_that_it_is_off() {
    let (_database, server) = start().await;
    let table = Table::open(&server, json!({})).await;
    let email = || json!({"email": ALICE});
    for answer in [
        table.seats[0].patch("/v1/me", email()).await,
        table.seats[0].post(&table.route("/invitations"), email()).await,
        server.post("/v1/sign-in", email()).await,
        server.post("/v1/mail/inbound", email()).await,
    ] {
        assert_eq!(answer.problem(409, "mail_off"), "Mail is off on this server.");
    }
    assert_eq!(server.get("/v1/server").await.ok(), json!({"mail": false, "registration": "open"}));
}

#[tokio::test]
async fn an_address_gets_game_mail_only_between_confirming_and_unsubscribing() {
    let (mut world, server, room) = start_with_mail().await;
    let (alice, bob) = (server.register("Alice").await, server.register("Bob").await);
    let deal = async || {
        Table::hosted_by(&alice, json!({})).await.seat(&bob).await;
        quiet(&world).await;
    };
    let mailed =
        async || world.database.count("outbox WHERE message ->> 'type' = 'game_started'").await;
    let profile = alice.patch("/v1/me", json!({"email": " Alice <Alice@Example.com> "})).await.ok();
    assert_eq!((&profile["email"], &profile["email_confirmed"]), (&json!(ALICE), &json!(false)));
    let asked = room.mail_to(ALICE, "Is this your address?").await;
    deal().await;
    assert_eq!(mailed().await, 0);

    assert_eq!(follow(&world, &server, &asked.link("my address"), "").await.status, 200);
    deal().await;
    let notice = room.about(ALICE, "Your turn").await;
    let link = notice.link("unsubscribe");
    assert_eq!(notice.0["list-unsubscribe"], format!("<http://{}{link}>", server.address));
    follow(&world, &server, &link, text(&notice.0["list-unsubscribe-post"])).await;
    deal().await;
    assert_eq!((mailed().await, &alice.get("/v1/me").await.ok()["subscribed"]), (1, &json!(false)));

    room.enrol(&alice, ALICE).await;
    deal().await;
    assert_eq!(mailed().await, 2);

    alice.delete("/v1/me").await.expect(204);
    quiet(&world).await;
    assert!(!world.database.dump().await.contains(ALICE));
    world.stop().await;
}

#[tokio::test]
async fn an_address_cannot_smuggle_a_header_or_a_second_recipient() {
    let (mut world, server, _room) = start_with_mail().await;
    let alice = server.register("Alice").await;
    for email in [
        "a@example.com\r\nBcc: b@example.com",
        "a@example.com,b@example.com",
        "a\0@example.com",
        "nobody",
        "",
    ] {
        assert!(
            alice
                .patch("/v1/me", json!({"email": email}))
                .await
                .problem(400, "invalid_request")
                .contains("`email`")
        );
    }
    world.stop().await;
}

#[tokio::test]
async fn a_sign_in_link_works_once_within_the_hour_and_asking_reveals_nothing() {
    let (mut world, server, room) = start_with_mail().await;
    room.enrol(&server.register("Alice <b>").await, ALICE).await;
    server
        .register("Mallory")
        .await
        .patch("/v1/me", json!({"email": "unconfirmed@example.com"}))
        .await
        .ok();
    room.mail_to("unconfirmed@example.com", "Is this your address?").await;
    let emails = [ALICE, "unknown@example.com", "unconfirmed@example.com"];
    for (nth, email) in emails.repeat(7).into_iter().enumerate() {
        let answer = server.post("/v1/sign-in", json!({"email": email})).await;
        assert_eq!((answer.status, &*answer.text), (202, ""));
        let wait = answer.headers.get("retry-after").map(|secs| secs.to_str().unwrap());
        assert_eq!(wait, (nth >= 15).then_some("3600"));
    }
    quiet(&world).await;
    assert_eq!(world.database.count("outbox WHERE message ->> 'type' = 'sign_in'").await, 5);

    let link = room.mail_to(ALICE, "sign in").await.link("Alice <b>");
    assert!(server.get(&link).await.text.contains("Alice &#60;b&#62;"));
    let page = follow(&world, &server, &link, "nonce=this-browser").await.text;
    assert_eq!(server.with_token(token_in(&page)).get("/v1/me").await.ok()["email"], ALICE);
    let again = server.send("POST", &link, "nonce=this-browser").await.text;
    assert_eq!(token_in(&again), token_in(&page));
    assert_eq!(world.database.count("tokens WHERE label = 'signed in by mail'").await, 1);
    assert_eq!(server.send("POST", &link, "nonce=another-browser").await.status, 404);
    assert_eq!(server.send("POST", &link, "").await.status, 404);

    let late = room.mail_to(ALICE, "sign in").await.link("Alice <b>");
    world.wait(3600).await;
    assert_eq!(server.send("POST", &late, "").await.status, 404);
    assert!(room.unread().iter().all(|mail| mail["to"] == ALICE));
    world.stop().await;
}

#[tokio::test]
async fn erasure_does_not_reset_the_limit_on_mail_to_an_address_and_unsubscribing_tightens_it() {
    let (mut world, server, room) = start_with_mail().await;
    let pester = async || {
        let pest = server.register("Pest").await;
        let status = pest.patch("/v1/me", json!({"email": ALICE})).await.status;
        quiet(&world).await;
        pest.delete("/v1/me").await.expect(204);
        status
    };
    for expected in [200, 200, 200, 200, 200, 429] {
        assert_eq!(pester().await, expected);
    }
    server
        .send("POST", &room.mail_to(ALICE, "Is this your address?").await.link("unsubscribe"), "")
        .await
        .ok();
    world.wait(3600).await;
    assert_eq!([pester().await, pester().await], [200, 429]);
    world.stop().await;
}

#[tokio::test]
async fn a_sign_in_leads_only_to_pages_of_the_site() {
    let (mut world, server, room) = start_with_mail().await;
    room.enrol(&server.register("Alice").await, ALICE).await;
    for next in ["//evil.example", "/welcome?token=x", "https://evil.example", "/games\"><b>"] {
        let answer = server.post("/v1/sign-in", json!({"email": ALICE, "next": next})).await;
        assert!(answer.problem(400, "invalid_request").contains("`next`"));
    }
    server
        .post("/v1/sign-in", json!({"email": ALICE, "next": "/games/1?invite=2"}))
        .await
        .expect(202);
    let link = room.about(ALICE, "Sign in").await.link("Alice");
    assert!(server.send("POST", &link, "").await.text.contains("next=%2Fgames%2F1%3Finvite%3D2"));
    world.stop().await;
}

#[tokio::test]
async fn the_confirmed_address_stays_until_the_new_one_is_confirmed_and_then_late_replies_are_answered_once()
 {
    const NEW: &str = "new@example.com";
    let (mut world, server, room) = start_with_mail().await;
    let table = Table::dealt(&server, json!({"turn_secs": null})).await;
    let alice = &table.seats[0];
    // The turn came before the address did.
    room.enrol(alice, ALICE).await;
    let turn = room.about(ALICE, "Your turn").await;

    let me = alice.patch("/v1/me", json!({"email": "typo@example.com"})).await.ok();
    assert_eq!(
        (&me["email"], &me["subscribed"], &me["pending_email"]),
        (&json!(ALICE), &json!(true), &json!("typo@example.com"))
    );
    let typo = room.about("typo@example.com", "Confirm").await;
    room.converse(&server, &turn, "status").await.says("Your hand");
    assert_eq!(
        alice.patch("/v1/me", json!({"email": ALICE})).await.ok()["pending_email"],
        Value::Null
    );
    assert_eq!(server.send("POST", &typo.link("my address"), "").await.status, 404);

    room.enrol(alice, NEW).await;
    let fresh = room.about(NEW, "Your turn").await;
    let answer = room.converse(&server, &turn, "draw").await;
    assert_eq!(answer.says("an earlier address of yours").to(), NEW);
    assert_eq!(hand_in(&server, &turn.reply("", "draw")).await, "unknown_address");
    let players_keys = format!("tickets WHERE player_id IS NOT NULL AND email = '{ALICE}'");
    assert_eq!(world.database.count(&players_keys).await, 0);

    world.wait(161 * 86_400).await;
    let answer = room.converse(&server, &fresh, "draw").await;
    assert_eq!(hand_in(&server, &fresh.reply("", "draw")).await, "unknown_address");
    assert_eq!(table.view(0).await["phase"], "draw");
    room.converse(&server, answer.says("is too old"), "draw").await.says("Done: draw");
    world.stop().await;
}

#[tokio::test]
async fn unsubscribing_by_reply_is_undone_at_once_by_the_player_or_by_the_link() {
    let (mut world, server, room) = start_with_mail().await;
    let table = Table::dealt(&server, json!({})).await;
    let alice = &table.seats[0];
    alice.patch("/v1/me", json!({"subscribed": true})).await.problem(403, "forbidden");
    room.enrol(alice, ALICE).await;
    for by_link in [false, true, false] {
        let turn = room.about(ALICE, "Your turn").await;
        let answer = room.converse(&server, &turn, "Unsubscribe").await;
        assert_eq!(alice.get("/v1/me").await.ok()["subscribed"], false);
        if by_link {
            follow(&world, &server, &answer.link("unsubscribe"), "action=subscribe").await;
        } else {
            alice.patch("/v1/me", json!({"subscribed": true})).await.ok();
        }
        assert_eq!(alice.get("/v1/me").await.ok()["subscribed"], true);
    }
    assert_eq!(world.database.count("outbox WHERE message ->> 'type' = 'deadline_near'").await, 1);
    world.stop().await;
}
