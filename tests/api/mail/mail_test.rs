//! `tikis mail-test`, and through it how the mail settings are understood.

use tokio::process::Command;

use super::{ALICE, Post};
use crate::support::*;

fn mail_test(smtp_url: &str) -> Command {
    let mut command = tikis();
    command.args(["mail-test", ALICE, "--mail-from", "play@tikis.example", "--smtp-url", smtp_url]);
    command.env("no_proxy", "*");
    command
}

/// The message that it sent to the address for replies.
async fn probe(room: &Mailroom) -> Mail {
    room.take("the test", |mail| mail.to().starts_with("play")).await
}

#[tokio::test]
async fn it_waits_for_its_message_in_the_mailbox_and_names_the_step_that_fails() {
    let (mut room, dovecot) = (Mailroom::open().await, Dovecot::with("").await);
    let (smtp, imap) = (room.url.clone(), dovecot.url("imap"));
    let with = async |smtp: &str, imap: &str, wait: &str| {
        run(mail_test(smtp).args(["--imap-url", imap, "--wait", wait])).await
    };
    let deliver = async { dovecot.deliver(text(&probe(&room).await.0["raw"])).await };
    tokio::join!(with(&smtp, &imap, "60"), deliver)
        .0
        .expect(0, "a message to play@tikis.example came back");
    room.about(ALICE, "Mail test").await;

    for (smtp, imap, cause) in [
        (&*smtp, &*imap, "did not come back in 0 s"),
        (&smtp.replace("p%40ss", "hunter2"), &imap, "cannot log in to the SMTP server: 535"),
        (
            &smtp,
            &imap.replace("p@ss", "hunter2"),
            "cannot log in to the IMAP server: [AUTHENTICATIONFAILED]",
        ),
        (
            &smtp,
            &format!("{imap}/Games"),
            "cannot open the IMAP folder Games: Mailbox doesn't exist",
        ),
        (&smtp, &dovecot.url("imaps"), "certificate"),
        (&smtp, &imap.replace("127.0.0.1", "0.0.0.0"), "only for loopback"),
        (&format!("{smtp}?tls=requierd"), &imap, "`tls` must be"),
    ] {
        let said = with(smtp, imap, "0").await.expect(1, cause);
        assert!(!said.contains("hunter2") && !said.contains("p@ss"), "{said}");
    }
    room.set_faults(json!({"rcpt": "550 5.1.1 No such user"})).await;
    with(&smtp, &imap, "0").await.expect(1, "did not take the recipient: 550 5.1.1 No such user");
    room.set_faults(json!({"down": true})).await;
    with(&smtp, &imap, "0").await.expect(1, "cannot connect to the SMTP server");
}

#[tokio::test]
async fn it_asks_the_running_server_whether_a_relay_has_handed_its_message_in() {
    let post = Post::new().await;
    let url = format!("http://{}", post.server.address);
    let with = async |secret: &str| {
        run(mail_test(&post.room.url).args(["--url", &url, "--inbound-mail-secret", secret])).await
    };
    let relay = async { hand_in(&post.server, text(&probe(&post.room).await.0["raw"])).await };
    tokio::join!(with(INBOUND_SECRET), relay).0.expect(0, "came back");
    with("another-long-secret").await.expect(1, "has another --inbound-mail-secret");
    run(&mut mail_test(&post.room.url)).await.expect(0, "skipped  replies");
    let serve = ["serve", "--listen", "127.0.0.1:0"];
    run(tikis().args(serve).args(post.database.flags()).args(&post.room.flags()[..4]))
        .await
        .expect(1, "give --imap-url");
}

#[tokio::test]
async fn starttls_is_used_when_offered_and_a_password_leaves_loopback_only_under_it_or_when_told_to()
 {
    let certificate = Certificate::new().await;
    let (plain, encrypted) = (Mailroom::open().await, Mailroom::offering(Some(&certificate)).await);
    // It reaches the same listener, under a name that is not loopback's.
    let afar = |room: &Mailroom| room.url.replace("127.0.0.1", "0.0.0.0");

    run(&mut mail_test(&afar(&plain))).await.expect(1, "does not offer STARTTLS");
    run(&mut mail_test(&afar(&encrypted))).await.expect(1, "certificate");
    assert!(plain.unread().is_empty() && encrypted.unread().is_empty());

    run(&mut mail_test(&format!("{}?tls=none", afar(&plain)))).await.expect(0, "not encrypted");
    run(&mut mail_test(&encrypted.url)).await.expect(0, ", encrypted");
    run(mail_test(&afar(&encrypted)).env("SSL_CERT_FILE", &certificate.file))
        .await
        .expect(0, ", encrypted");
    for _ in 0..2 {
        assert_eq!(encrypted.about(ALICE, "Mail test").await.0["encrypted"], true);
    }
}
