//! Confirming, unsubscribing, inviting and signing in.

use crate::support::*;

const ALICE: &str = "alice@example.com";

async fn start_with_mail() -> (Clocked, Client, Mailroom) {
    let (mut world, room) = (Clocked::new().await, Mailroom::open().await);
    let server = world.start_node(&room.flags()).await;
    (world, server, room)
}

/// Waits until all that is due has been sent or dropped.
async fn quiet(world: &Clocked) {
    let unsent = "outbox WHERE due_at IS NOT NULL AND message ->> 'type' <> 'deadline_near'";
    eventually("the outbox", async || (world.database.count(unsent).await == 0).then_some(()))
        .await;
}

/// Opens a link, as a mail scanner would, and then presses its button.
async fn follow(world: &Clocked, server: &Client, link: &str, form: &str) -> Answer {
    quiet(world).await;
    let before = world.database.dump().await;
    assert!(server.get(link).await.text.contains("<button>"));
    assert_eq!(world.database.dump().await, before);
    server.send("POST", link, form).await
}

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
        assert!(answer.problem(409, "mail_off").contains("Mail is off"));
    }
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
    let asked = room.mail_to(ALICE, "[confirm]").await;
    deal().await;
    assert_eq!(mailed().await, 0);

    assert_eq!(follow(&world, &server, &asked.link("my address"), "").await.status, 200);
    deal().await;
    let notice = room.mail_to(ALICE, "It is your turn").await;
    let link = notice.link("Unsubscribe");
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
    room.mail_to("unconfirmed@example.com", "[confirm]").await;
    for email in [ALICE, "unknown@example.com", "unconfirmed@example.com"].repeat(7) {
        let answer = server.post("/v1/sign-in", json!({"email": email})).await;
        assert_eq!((answer.status, &*answer.text), (202, ""));
    }
    quiet(&world).await;
    assert_eq!(world.database.count("outbox WHERE message ->> 'type' = 'sign_in'").await, 5);

    let link = room.mail_to(ALICE, "sign in").await.link("Alice <b>");
    assert!(server.get(&link).await.text.contains("Alice &lt;b&gt;"));
    let page = follow(&world, &server, &link, "").await.text;
    let token = page.split("<code>").nth(1).unwrap().split('<').next().unwrap();
    assert_eq!(server.with_token(token).get("/v1/me").await.ok()["email"], ALICE);
    assert_eq!(server.send("POST", &link, "").await.status, 404);

    let late = room.mail_to(ALICE, "sign in").await.link("Alice <b>");
    world.wait(3600).await;
    assert_eq!(server.send("POST", &late, "").await.status, 404);
    assert!(room.unread().iter().all(|mail| mail["to"] == ALICE));
    world.stop().await;
}

#[tokio::test]
async fn inviting_takes_a_confirmed_address_and_is_limited() {
    let (mut world, server, room) = start_with_mail().await;
    let table = Table::open(&server, json!({})).await;
    let invite = async |n: usize| {
        table.seats[0]
            .post(&table.route("/invitations"), json!({"email": format!("f{n}@example.com")}))
            .await
    };
    invite(0).await.problem(403, "forbidden");
    room.enrol(&table.seats[0], ALICE).await;
    for n in [0; 5].into_iter().chain(1..=15) {
        invite(n).await.expect(202);
        if n == 1 {
            invite(0).await.problem(429, "rate_limited");
        }
    }
    invite(16).await.problem(429, "rate_limited");

    let link = room.mail_to("f1@example.com", "invites you").await.link("by mail");
    assert_eq!(follow(&world, &server, &link, "name=K%C5%AB+Jr").await.status, 200);
    assert_eq!(table.view(0).await["seats"][1]["name"], "Kū Jr");
    let too_late =
        room.converse(&server, &room.mail_to("f2@example.com", "invites you").await, "join").await;
    assert!(too_late.text().contains("dealt or cancelled"));
    assert_eq!(world.database.count("players").await, 2);
    world.stop().await;
}
