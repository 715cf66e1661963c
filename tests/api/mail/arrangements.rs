//! Time, stand-ins, successors, the lobby and rematches, by mail.

use super::{ALICE, Post, start_with_mail};
use crate::support::*;

const BOB: &str = "bob@example.com";
const CAROL: &str = "carol@example.com";

#[tokio::test]
async fn one_who_is_away_is_given_time_and_one_who_times_out_takes_the_seat_back() {
    let (world, server, room) = start_with_mail().await;
    let options = json!({"turn_secs": 86_400, "reserve_secs": 0, "on_timeout": "stand_in"});
    let mut table = Table::open(&server, options).await;
    let bob = server.register("Bob").await;
    room.enrol(&table.seats[0], ALICE).await;
    room.enrol(&bob, BOB).await;
    table.seat(&bob).await;
    let (hers, his) = (room.about(ALICE, "Your turn").await, room.about(BOB, "The cards").await);
    let say = async |mail: &Mail, body: &str| room.converse(&server, mail, body).await;
    let seat = async |number: usize| table.view(0).await["seats"][number].take();

    say(&hers, "give Bob 2 days").await.says("Done: give Bob 2 days more.");
    assert_eq!(seat(1).await["reserve_ms"], 2 * 86_400_000);
    say(&hers, "give Bob 59 days\nsay Enjoy!")
        .await
        .says("about 58 days more")
        .says("Not done either: say");

    let asked = say(&his, "I'll be away for 10 days").await;
    assert_eq!(seat(1).await["away_until"], Value::Null);
    say(&asked, "yes").await.says("Done: mark you as away").says("You are away until");
    let shown = say(&hers, "status").await;
    shown.says("Bob is away until Friday 15 January").says("[give seat 1 time]");
    say(&shown, "give seat 1 time").await.says("Done: give Bob 8 days more.");
    say(&shown, "give Bob time").await.says("No time was given");
    assert_eq!(seat(1).await["reserve_ms"], 10 * 86_400_000);
    say(&his, "I'm back").await.says("Done: mark you as back");
    assert_eq!(seat(1).await["away_until"], Value::Null);

    table.seats[0].patch("/v1/me", json!({"turn_mail": "daily"})).await.ok();
    world.wait(86_401).await;
    let late = room.about(ALICE, "You ran out of time").await;
    late.says("now plays your seat").says("Take my seat back: reply [back]");
    assert!(text(&late.0["html"]).contains("subject=back&#38;body=back"));
    room.about(BOB, "Your turn")
        .await
        .says("The stand-in for Alice ")
        .says("A stand-in plays for Alice.");
    say(&late, "back").await.says("Done: take your seat back.");
    assert_eq!(seat(0).await["stand_in"], Value::Null);
    say(&late, "stand-in hard").await.says("Done: have the hard bot stand in");
    assert_eq!(seat(0).await["stand_in"]["bot"], "hard");
}

#[tokio::test]
async fn after_a_handover_no_mail_reply_or_link_shows_the_old_player_the_hand() {
    let (world, server, mut room) = start_with_mail().await;
    // In a public game the old player can still look on, so nothing is hidden just by a 404.
    let mut table = Table::open(&server, json!({"public": true})).await;
    let carol = server.register("Carol").await;
    room.enrol(&table.seats[0], ALICE).await;
    room.enrol(&carol, CAROL).await;
    table.seat(&server.register("Bob").await).await;
    let turn = room.about(ALICE, "Your turn").await;
    table.play_until(|view| view["turn"] == 3).await;
    let offer = room.converse(&server, &turn, "hand over").await;
    let invite = offer.text().split("?handover=").nth(1).unwrap().lines().next().unwrap();
    world.all_tried().await;

    room.set_faults(json!({"down": true})).await;
    let pending = offer.reply("", "draw?");
    assert_eq!(hand_in(&server, &pending).await, "answered");
    world.all_tried().await;
    carol.post(&table.route("/join"), json!({"invite": invite})).await.ok();
    world.all_tried().await;
    room.set_faults(json!({})).await;
    world.wait(10).await;

    let successors = room.about(CAROL, "Your turn").await;
    successors.says("The earlier player in your seat ").says("You took over the seat.");
    assert!(!successors.text().contains("You added"), "{}", successors.text());
    let mut answers = vec![room.answer_to(&pending).await];
    for body in ["draw", "status", "say hello"] {
        answers.push(room.converse(&server, &offer, body).await);
    }
    for answer in answers {
        answer.says("has been handed over to another player");
        assert!(
            !["Your hand", "seat=", "yes"].iter().any(|it| answer.text().contains(it)),
            "{}",
            answer.text()
        );
    }
    let link = server.with_token(offer.link("Open your seat").split("seat=").nth(1).unwrap());
    assert_eq!(link.get(&table.path).await.ok()["you"], Value::Null);
    link.send("POST", &table.route("/actions"), DRAW).await.problem(403, "forbidden");
    assert_eq!(carol.get(&table.path).await.ok()["phase"], "draw");
    assert_eq!(world.database.count("messages").await, 0);
}

#[tokio::test]
async fn the_host_runs_the_lobby_by_reply_and_one_who_is_removed_is_told() {
    let post = Post::new().await;
    let mut table = Table::open(&post.server, json!({"seats": 5})).await;
    let (host, invitations) = (table.seats[0].clone(), table.route("/invitations"));
    post.room.enrol(&host, ALICE).await;
    for email in [BOB, CAROL] {
        host.post(&invitations, json!({"email": email})).await.expect(202);
    }
    let invitation = post.room.about(BOB, "Invitation").await;
    let seated = post.say(&invitation, "join").await;
    post.say(&seated, "say @Alice shall we?").await.says("Done: say");
    let lobby = post.room.about(ALICE, "You were mentioned").await;
    lobby.says("Start the game: reply [start]");
    table.seat(&post.server.register("Dan").await).await;

    // Dan has come since that mail.
    let asked = post.say(&lobby, "remove seat 1").await;
    asked.says("Yes, remove Kai Kealoha from this game");
    let removed = post.say(&asked, "yes").await;
    removed.says("Done: remove Kai Kealoha");
    for (mail, body) in [(&seated, "status"), (&invitation, "join")] {
        let answer = post.say(mail, body).await;
        assert!(!answer.says("The host has removed you").text().contains("Dan"));
    }
    let withdrawn = post.say(&removed, "withdraw Carol@example.com").await;
    withdrawn.says("Done: withdraw the invitation to carol@example.com.");
    let listed = host.get(&invitations).await.text;
    assert!(listed.contains("withdrawn") && !listed.contains("pending"), "{listed}");

    let dealt = post.say(&withdrawn, "Start the game").await;
    dealt.says("Done: start the game with the 2").says("Dan, in seat 1").says("Your hand");
    assert!(!dealt.text().contains("What happened"), "{}", dealt.text());
}

#[tokio::test]
async fn a_rematch_says_whom_it_awaits_and_is_declined_by_reply_or_link() {
    let post = Post::new().await;
    let table = Table::dealt(&post.server, json!({"seats": 5, "max_turns": 10})).await;
    let emails = [BOB, CAROL, "dan@example.com", "eve@example.com"];
    table.play_until(|view| view["turn"] == 10).await;
    for (player, email) in table.seats[1..].iter().zip(emails) {
        post.room.enrol(player, email).await;
    }
    table.play_until(|_| false).await;
    let rematch = table.seats[0].post(&table.route("/rematch"), json!({})).await.text;
    let path = format!("/v1/games/{}", text(&action(&rematch)["id"]));
    let offer = async |email| post.room.about(email, "Rematch offered").await;
    let (bobs, carols, dans) = (offer(BOB).await, offer(CAROL).await, offer(emails[2]).await);
    bobs.says("Yet to answer:").says("  Eve\n");

    post.say(&carols, "decline").await.says("You have declined");
    let link = dans.link("Take your seat");
    assert!(post.server.get(&link).await.text.contains(">Decline<"));
    assert!(
        post.server.send("POST", &link, "action=decline").await.text.contains("You have declined")
    );
    post.say(&bobs, "join").await.says("Waiting for Eve\n").says("Declined:");
    let ending = post.room.about(emails[3], "Game over").await;
    post.say(&ending, "No rematch, thanks").await.says("Done: decline the rematch.");
    let dealt = table.seats[0].get(&path).await.ok();
    assert_eq!((text(&dealt["status"]), list(&dealt["seats"]).len()), ("playing", 2));
}
