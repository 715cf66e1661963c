use super::Reply;
use crate::{
    mail::grammar::{Command, Line, read_line},
    rules::Action,
    rules::tests::scene::{DRAW, PASS, TAKE, card, cards, discard, slap},
};

const HEAD: &str = "From: Kai <kai@example.com>\nTo: play+1@example.com\nSubject: Re: Tikis\n";

fn play(played: &str, on: Option<&str>, over: Option<&str>) -> Command {
    Command::Play { card: card(played), on: on.map(str::to_owned), over: over.map(card) }
}

fn commands(headers: &str, body: impl AsRef<[u8]>) -> Vec<Command> {
    Reply::read(&[format!("{HEAD}{headers}\n").as_bytes(), body.as_ref()].concat()).commands
}

#[test]
fn every_command_is_read_as_people_write_it() {
    let orders = |slap: Option<Option<&str>>, draw: Option<Option<&str>>| Command::Orders {
        slap: slap.map(|list| list.map(cards)),
        draw: draw.map(|list| list.map(cards)),
    };
    for (lines, expected) in [
        (
            "draw|DRAW!|Draw a card from the deck.|\"draw\"|Hi Tikis, I'll draw please. Thanks, Kai",
            Command::Act(DRAW),
        ),
        ("take|Take it|draw from the discard pile|take the discard", Command::Act(TAKE)),
        ("take red ku", Command::Act(Action::take(card("red-ku")))),
        ("play yellow ku|Play Yellow-Kū|play the yellow_ku", play("yellow-ku", None, None)),
        ("play yellow ku over blue kane", play("yellow-ku", None, Some("blue-kane"))),
        ("play any laka on Mary Ann", play("any-laka", Some("mary ann"), None)),
        (
            "play any laka on seat 1 over yellow ku|play any-laka over yellow-ku on seat 1",
            play("any-laka", Some("seat 1"), Some("yellow-ku")),
        ),
        ("discard red ku|*discard\u{a0}red ku*", Command::Act(discard("red-ku"))),
        ("slap red ku|Slap with red ku!", Command::Act(slap("red-ku"))),
        ("pass|I pass.", Command::Act(PASS)),
        (
            "orders slap any ku, red any|orders slap: any-ku red-any",
            orders(Some(Some("any-ku red-any")), None),
        ),
        ("orders draw deck slap ask", orders(Some(None), Some(Some("")))),
        ("orders clear", orders(Some(None), Some(None))),
        ("status", Command::Status),
        ("Help", Command::Help),
        ("resign", Command::Resign),
    ] {
        for line in lines.split('|') {
            assert_eq!(read_line(line), Line::Commands(vec![expected.clone()]), "{line}");
        }
    }
    let turn = Line::Commands(vec![Command::Act(TAKE), play("red-ku", None, None)]);
    assert_eq!(read_line("take, and then play red ku"), turn);
}

#[test]
fn talk_is_not_a_command() {
    for line in [
        "Take care",
        "draw?",
        "draw, take or pass",
        "Should I draw",
        "don't pass",
        "play red ku over",
        "[draw]",
        "draw red ku",
        "orders slap",
    ] {
        assert!(!matches!(read_line(line), Line::Commands(_)), "{line}");
    }
}

#[test]
fn the_command_is_found_wherever_the_quote_and_the_signature_are() {
    for body in [
        "Hello!\n\ndraw\n\nTake care,\nKai\n-- \nHelp\n",
        "draw\n\nOn Tue, Tikis wrote:\n> pass\n",
        "On Tue, Tikis wrote:\n> pass\n>\n> resign\n\nDraw\n\nSent from my phone\n",
        "draw\r\n\r\n-----Original Message-----\r\nFrom: Kai\r\n\r\npass\r\n",
        "________________________________\nFrom: Tikis\nIt is your turn.\n  [pass]\n\ndraw\n",
    ] {
        assert_eq!(commands("", body), [Command::Act(DRAW)], "{body}");
    }
}

#[test]
fn a_mistyped_command_is_reported_and_not_replaced_by_an_older_one_in_the_quote() {
    let reply =
        Reply::read(format!("{HEAD}\nplay yelow ku\n\nFrom: Kai\ndiscard red ku\n").as_bytes());
    assert_eq!((reply.commands, reply.garbled.as_deref()), (vec![], Some("play yelow ku")));
}

#[test]
fn a_command_that_was_wrapped_is_read_whole() {
    for body in [
        "play any laka on Kai\nover yellow ku",
        "play any laka on Kai over yellow \r\nku\r\n",
        "play any laka\non Kai over yellow ku",
    ] {
        assert_eq!(
            commands("", body),
            [play("any-laka", Some("kai"), Some("yellow-ku"))],
            "{body}"
        );
    }
}

#[test]
fn any_charset_transfer_encoding_or_html_will_do() {
    let text = |charset: &str, encoding: &str| {
        format!(
            "Content-Type: text/plain; charset={charset}\nContent-Transfer-Encoding: {encoding}\n"
        )
    };
    let html = || "Content-Type: text/html\n".to_owned();
    let parts = "--b\nContent-Type: text/plain\n\nslap red ku\n--b\nContent-Type: text/html\n\n<p>slap red ku</p>\n--b--\n";
    for (headers, body) in [
        (text("utf-8", "quoted-printable"), &b"slap r=\ned k=C5=AB"[..]),
        (text("utf-8", "base64"), b"c2xhcCByZWQga3UK"),
        (text("utf-16", "base64"), b"//5zAGwAYQBwACAAcgBlAGQAIABrAHUA"),
        (text("iso-8859-13", "8bit"), b"slap red k\xFB"),
        (text("windows-1252", "8bit"), b"\x93slap\xA0red ku\x94"),
        (text("shift_jis", "8bit"), b"\x82\xB1\x82\xF1\nslap red ku"),
        (html(), b"<div>Hi</div><div dir=ltr>slap <b>red</b>&nbsp;k&#363;</div><blockquote>pass</blockquote>"),
        (html(), b"<html><head><style>p {}</style></head><BODY>slap red ku<BR class=x>Kai</BODY></html>"),
        ("Content-Type: multipart/alternative; boundary=b\n".to_owned(), parts.as_bytes()),
    ] {
        assert_eq!(commands(&headers, body), [Command::Act(slap("red-ku"))], "{}", body.escape_ascii());
    }
}

#[test]
fn a_mail_servers_own_first_line_and_delivery_header_are_understood() {
    let raw = format!(
        "From kai@example.com Tue Jan  5 09:30:00 2027\nDelivered-To: play+2@example.com\n{HEAD}\npass"
    );
    let reply = Reply::read(raw.as_bytes());
    assert_eq!(reply.recipients, ["play+1@example.com", "play+2@example.com"]);
    assert_eq!((reply.commands.len(), reply.sender_name.as_deref()), (1, Some("Kai")));
}

#[test]
fn automatic_mail_is_known_by_any_of_its_marks() {
    let is_automatic = |header: &str| {
        Reply::read(format!("To: a@example.com\n{header}\n\ndraw").as_bytes()).is_automatic
    };
    for header in [
        "Auto-Submitted: auto-replied",
        "precedence: Bulk",
        "X-Autoreply: yes",
        "Return-Path: <>",
        "From: MAILER-DAEMON@example.com",
        "Subject: Automatic reply: Tikis",
        "Content-Type: multipart/report; boundary=b",
    ] {
        assert!(is_automatic(header), "{header}");
    }
    assert!(!is_automatic("Auto-Submitted: no") && !is_automatic("Return-Path: <kai@example.com>"));
}
