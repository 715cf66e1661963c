//! Playing by reply, through a real SMTP server.

use std::process::Stdio;

use tokio::io::AsyncWriteExt;

use crate::support::*;

const ALICE: &str = "alice@example.com";

struct Post {
    database: Database,
    server: Server,
    room: Mailroom,
}

impl Post {
    async fn new() -> Self {
        let (database, room) = (Database::new().await, Mailroom::open().await);
        Self { server: Server::on(&database, &room.flags()).await, database, room }
    }

    /// A game whose seat 0 plays by mail, and the mail that tells of its first turn.
    async fn game(&self, options: Value, others: &[&str]) -> (Table, Mail) {
        let mut table = Table::open(&self.server, options).await;
        self.room.enrol(&table.seats[0], ALICE).await;
        for name in others {
            table.seat(&self.server.register(name).await).await;
        }
        self.room.mail_to(ALICE, "The cards are dealt").await;
        (table, self.room.mail_to(ALICE, "It is your turn").await)
    }

    async fn say(&self, mail: &Mail, body: &str) -> Mail {
        self.room.converse(&self.server, mail, body).await
    }
}

/// `command`, as one of several mail programs would send it in reply to `mail`.
fn styled(mail: &Mail, command: &str, style: usize) -> String {
    let quoted = mail.text().replace('\n', "\n> ");
    match style % 4 {
        0 => mail.reply("", &format!("Hi!\n\n{command}\n\nOn Tuesday, Tikis wrote:\n> {quoted}")),
        1 => mail.reply("", &format!("> {quoted}\n\n{}\n-- \nKai", command.to_uppercase())),
        2 => mail.reply("", &format!("{}\n\n{command}, please", mail.text())),
        _ => mail.reply(
            "Content-Type: text/html; charset=utf-8\r\n",
            &format!("<div>{command}</div>{}", text(&mail.0["html"])),
        ),
    }
}

#[tokio::test]
async fn three_friends_play_a_whole_ill_tempered_game_by_mail_alone() {
    let post = Post::new().await;
    let options =
        json!({"seats": 3, "mode": "ill_tempered", "slap_window_secs": 3600, "max_turns": 30});
    let table = Table::open(&post.server, options).await;
    post.room.enrol(&table.seats[0], ALICE).await;
    for friend in ["bob@example.com", "carol@example.com"] {
        table.seats[0]
            .post(&table.route("/invitations"), json!({"email": friend}))
            .await
            .expect(202);
        let invitation = post.room.mail_to(friend, "Alice invites you").await;
        assert!(post.say(&invitation, "Join").await.text().contains("You have a seat"));
    }

    let mut mail = post.room.mail_to(ALICE, "It is your turn").await;
    for style in 0.. {
        let suggested = mail.suggestions();
        let preferred = ["slap", "pass", "discard"]
            .iter()
            .find_map(|verb| suggested.iter().find(|s| s.starts_with(verb)));
        if let Some(command) = preferred.or(suggested.first()) {
            let reply = styled(&mail, command, style);
            assert_eq!(hand_in(&post.server, &reply).await, "answered");
            mail = post.room.answer_to(&reply).await;
            // A notice may be read after other players' replies have moved the game on.
            assert!(
                [
                    "Done: [",
                    "Not done: the table has changed",
                    "Not done. The game is not being played"
                ]
                .iter()
                .any(|s| mail.text().starts_with(s)),
                "{}",
                mail.text()
            );
        } else if mail.text().starts_with("The game is over") {
            break;
        } else {
            let calls = ["It is your turn", "A card has been discarded", "The game is over"];
            mail = post
                .room
                .take("a notice", |mail| calls.iter().any(|call| mail.text().starts_with(call)))
                .await;
        }
    }

    let receipt =
        mail.text().split_whitespace().find(|word| word.len() > 65 && !word.contains('/')).unwrap();
    let record = table.record().await;
    verify(&record, &["--receipt", receipt]).await.expect(0, "Kai Kealoha (seat 2)");
    let by = |kind: &str| {
        list(&record["events"])
            .iter()
            .any(|event| event["type"] == kind && event["data"]["by"] == "player")
    };
    assert!(by("card_discarded") && (by("slapped") || by("passed")));
    assert_eq!(post.database.count("tokens").await, 1);
}

#[tokio::test]
async fn a_turn_mail_has_all_that_a_turn_needs_and_no_other_hand() {
    let post = Post::new().await;
    let (table, first) = post.game(json!({}), &["<Bob> & Co"]).await;
    table.play_until(|view| view["turn"] == 3).await;
    let mail = post.room.mail_to(ALICE, "Turn 3").await;
    let view = table.view(0).await;
    let hand: Vec<&str> = list(&view["you"]["hand"]).iter().map(text).collect();
    for part in [
        "<Bob> & Co (seat 1) drew a card from the deck.".to_owned(),
        format!("hand:    {}\n", hand.join(", ")),
        "hand:    3 cards\n".to_owned(),
        format!("Deadline:  {}", text(&view["deadline"])),
        "[draw]".to_owned(),
        format!("/#/games/{}?watch={}", table.id, text(&view["watch_key"])),
        format!("{}:{}", view["seq"], text(&view["hash"])),
    ] {
        assert!(mail.text().contains(&part), "{part} is not in\n{}", mail.text());
    }
    assert!(!mail.text().contains("The cards were dealt"));
    assert!(text(&mail.0["html"]).contains("&lt;Bob&gt; &amp; Co"));
    assert_eq!(mail.0["auto-submitted"], "auto-generated");
    assert!(
        ["subject", "references"]
            .iter()
            .all(|header| mail.0[header].is_string() && mail.0[header] == first.0[header])
    );
    assert_ne!(mail.0["reply-to"], first.0["reply-to"]);
}

#[tokio::test]
async fn a_wrong_reply_is_told_what_was_wrong_and_what_is_legal() {
    let post = Post::new().await;
    let (table, turn) =
        post.game(json!({"seats": 3, "mode": "ill_tempered"}), &["Mary Ann", "Mary Lou"]).await;
    for (body, cause) in
        [("pass", "No slap window"), ("drow", "no command"), ("play pink ku", "\"play pink ku\"")]
    {
        let answer = post.say(&turn, body).await;
        assert!(
            answer.text().contains(cause) && answer.suggestions() == ["draw"],
            "{}",
            answer.text()
        );
    }
    let drawn = post.say(&turn, "draw").await;
    let card = table.view(0).await["you"]["hand"][0].take();
    let play_on = |name: &str| format!("play {} on {name}", text(&card));
    assert!(post.say(&turn, &play_on("Mary Lou")).await.text().contains("the table has changed"));
    assert!(post.say(&drawn, &play_on("Mary")).await.text().contains("does not name just one"));
    assert_eq!(table.view(0).await["phase"], "play");

    post.say(&drawn, &format!("{}\norders draw yellow any", play_on("mary lou"))).await;
    let view = table.view(0).await;
    assert_eq!(
        (&view["seats"][2]["family"][0], &view["you"]["orders"]["draw"]),
        (&card, &json!(["yellow-any"]))
    );
}

#[tokio::test]
async fn resigning_takes_a_second_reply() {
    let post = Post::new().await;
    let (table, turn) = post.game(json!({}), &["Bob"]).await;
    post.say(&turn, "confirm").await;
    let asked = post.say(&turn, "resign\nconfirm").await;
    assert_eq!(table.view(0).await["status"], "playing");
    assert!(post.say(&asked, "confirm").await.text().starts_with("Done: [resign]"));
    assert_eq!(table.view(0).await["result"]["winner"], 1);
}

#[tokio::test]
async fn the_same_message_moves_once_and_is_answered_once_even_after_a_failure_half_way() {
    let post = Post::new().await;
    let (table, turn) = post.game(json!({}), &["Bob"]).await;
    let card = table.view(0).await["you"]["hand"][0].take();
    let reply = turn.reply("", &format!("draw\nplay {}", text(&card)));
    post.database
        .execute("ALTER TABLE inbound_mail ADD CONSTRAINT full_disk CHECK (false) NOT VALID")
        .await;
    let failed =
        post.server.with_token(INBOUND_SECRET).send("POST", "/v1/mail/inbound", &*reply).await;
    assert_eq!(failed.status, 500);
    post.database.execute("ALTER TABLE inbound_mail DROP CONSTRAINT full_disk").await;

    let relayed = format!("Received: by another relay\r\n{reply}");
    let outcomes = tokio::join!(hand_in(&post.server, &reply), hand_in(&post.server, &relayed));
    let mut outcomes = [text(&outcomes.0), text(&outcomes.1)];
    outcomes.sort_unstable();
    assert_eq!(outcomes, ["answered", "duplicate"]);
    assert!(post.room.answer_to(&reply).await.text().starts_with("Done: [draw]\n\nDone: [play"));
    assert_eq!((table.count("card_drawn").await, table.count("card_played").await), (1, 1));
}

#[tokio::test]
async fn robots_and_strangers_get_no_answer_and_no_exchange_goes_on_for_ever() {
    let post = Post::new().await;
    let (table, turn) = post.game(json!({}), &["Bob"]).await;
    let guess = format!("From: {ALICE}\r\nTo: play+{}@tikis.example\r\n\r\ndraw", "0".repeat(32));
    for (raw, outcome) in [
        (turn.reply("Auto-Submitted: auto-replied\r\n", "draw"), "automatic"),
        (turn.reply("Return-Path: <>\r\n", "draw"), "automatic"),
        (guess, "unknown_address"),
        ("\0 not mail".to_owned(), "unknown_address"),
    ] {
        assert_eq!(hand_in(&post.server, &raw).await, outcome);
    }
    post.server
        .with_token("guess")
        .send("POST", "/v1/mail/inbound", turn.reply("", "draw"))
        .await
        .problem(401, "unauthorized");
    assert_eq!(table.view(0).await["seq"], 5);

    for (body, answers) in [("I am on holiday.", 3), ("status", 20)] {
        let mut mail = turn.clone();
        for _ in 0..answers {
            mail = post.say(&mail, body).await;
        }
        assert_eq!(hand_in(&post.server, &mail.reply("", body)).await, "looping");
    }
    assert_eq!(post.room.unread(), Vec::<Value>::new());
}

#[tokio::test]
async fn a_mail_servers_pipe_hands_a_reply_in_and_is_told_when_to_try_again() {
    let post = Post::new().await;
    let (table, turn) = post.game(json!({}), &["Bob"]).await;
    let address = text(&turn.0["reply-to"]).split(['<', '>']).nth(1).unwrap();
    let pipe = async |secret: &str, raw: &[u8]| {
        let mut command = tikis();
        command.args([
            "mail-in",
            "--url",
            &format!("http://{}", post.server.address),
            "--recipient",
            address,
        ]);
        command.env("TIKIS_INBOUND_MAIL_SECRET", secret).env("no_proxy", "*");
        let mut child = command.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(raw).await.unwrap();
        child.wait().await.unwrap().code()
    };
    let raw = b"To: undisclosed-recipients:;\n\ndraw\n";
    assert_eq!(pipe("wrong", raw).await, Some(75));
    assert_eq!(pipe(INBOUND_SECRET, &vec![b'x'; (10 << 20) + 1]).await, Some(65));
    assert_eq!(pipe(INBOUND_SECRET, raw).await, Some(0));
    assert_eq!(table.view(0).await["phase"], "play");
}

#[tokio::test]
async fn a_rematch_is_accepted_by_reply_and_a_changed_address_loses_the_seat() {
    let post = Post::new().await;
    let (table, _) = post.game(json!({}), &["Bob"]).await;
    table.act(1, json!({"type": "resign"})).await.ok();
    table.seats[1].post(&table.route("/rematch"), json!({})).await.expect(201);
    let seated = post.say(&post.room.mail_to(ALICE, "offered a rematch").await, "join").await;
    assert!(seated.text().contains("Turn 1: You (seat 1)"), "{}", seated.text());

    table.seats[0].patch("/v1/me", json!({"email": null})).await.ok();
    assert_eq!(hand_in(&post.server, &seated.reply("", "draw")).await, "unknown_address");
}
