use std::process::Stdio;

use tokio::io::AsyncReadExt;

use super::{league_of, operators_invite};
use crate::support::*;

const WORDS: &str = "Pay your dues";

#[tokio::test]
async fn where_anybody_can_register_unasked_mail_has_none_of_its_senders_words_and_is_logged() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let mut serve = tikis();
    let mut server = Server::spawn(
        serve.arg("serve").args(database.flags()).args(room.flags()).stderr(Stdio::piped()),
    )
    .await;
    let spammer = server.register(WORDS).await;
    let (id, mut log) = (spammer.player_id().await, server.process.stderr.take().unwrap());
    spammer.patch("/v1/me", json!({"email": "spammer@example.com"})).await.ok();
    let confirmation = room.about("spammer@example.com", "Confirm").await;
    room.converse(&server, &confirmation, "confirm").await;
    let table = Table::hosted_by(&spammer, json!({"title": WORDS})).await;
    let league = spammer.post("/v1/leagues", json!({"name": WORDS})).await.expect(201);
    for path in [table.path.clone(), format!("/v1/leagues/{}", text(&league["id"]))] {
        spammer
            .post(&format!("{path}/invitations"), json!({"email": "victim@example.org"}))
            .await
            .expect(202);
    }
    let to_game = room.about("victim@example.org", "Invitation to a game").await;
    let to_league = room.about("victim@example.org", "Invitation to a league").await;
    let answer = room.converse(&server, &to_game, "Who is this?").await;
    for mail in [&confirmation, &to_game, &to_league, &answer] {
        assert!(!mail.0.to_string().contains("dues"), "{}", mail.0);
    }
    room.converse(&server, &to_game, "join").await.says("You have a seat");

    server.terminate().await;
    let mut logged = String::new();
    log.read_to_string(&mut logged).await.unwrap();
    let lines = logged.lines().filter(|line| line.contains("unasked mail") && line.contains(&id));
    assert!(lines.count() == 3 && !logged.contains("victim"), "{logged}");
}

#[tokio::test]
async fn strangers_who_reach_the_cap_stop_no_turn_sign_in_or_members_confirmation() {
    let (mut world, room) = (Clocked::new().await, Mailroom::open().await);
    let server =
        world.start_node(&[&room.flags()[..], &["--unasked-mail-limit", "5"]].concat()).await;
    let (alice, throwaway) = (server.register("Alice").await, server.register("Old").await);
    let bob =
        server.with_invite(&operators_invite(&world.database, "1").await).register("Bob").await;
    room.enrol(&alice, "alice@example.com").await;
    world.wait(86_400).await;

    let spammer = server.register("Spammer").await;
    room.enrol(&spammer, "spammer@example.com").await;
    let route = format!("{}/invitations", league_of(&spammer).await.0);
    let invitations = (0..10)
        .map(|number| spammer.post(&route, json!({"email": format!("{number}@example.org")})));
    let answers = futures_util::future::join_all(invitations).await;
    let (sent, refused): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 202);
    assert_eq!(sent.len(), 3);
    assert!(refused[0].problem(429, "rate_limited").contains("invite link"));
    for status in [200, 429] {
        let address = json!({"email": format!("{status}@example.org")});
        server.register("Stranger").await.patch("/v1/me", address).await.expect(status);
    }

    // Neither an account's age nor an address that was confirmed today makes a member.
    for stranger in [&throwaway, &spammer] {
        let refused = stranger.patch("/v1/me", json!({"email": "victim@example.org"})).await;
        assert!(!refused.problem(429, "rate_limited").contains("invite link"));
    }
    alice.patch("/v1/me", json!({"email": "alice@example.org"})).await.ok();
    spammer.patch("/v1/me", json!({"subscribed": false})).await.ok();
    room.enrol(&spammer, "spammer@example.com").await;

    room.enrol(&bob, "bob@example.com").await;
    server.post("/v1/sign-in", json!({"email": "alice@example.com"})).await.expect(202);
    room.about("alice@example.com", "Sign in").await;
    Table::hosted_by(&alice, json!({})).await.join(&bob).await.ok();
    room.mail_to("alice@example.com", "[draw]").await;
    world.wait(86_400).await;
    spammer.post(&route, json!({"email": "friend@example.org"})).await.expect(202);
}
