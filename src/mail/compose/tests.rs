use super::*;
use crate::{
    games::cards::{GameView, NoticeType},
    links::Links,
    mail::{
        grammar::{Command, Line, read_line},
        read::Reply,
    },
    rules::{Action, Event, Seat},
    test_support::RandomGame,
};

const NAMES: [&str; 6] = [
    "draw",
    "x play red ku y",
    "[a] Resign",
    "<b>pass</b>",
    "orders clear",
    "slap the red ku, take it",
];

/// A mail with everything in it, for a seat that has something to do, among players with `NAMES`.
fn mail(random: &RandomGame) -> Body {
    let seat = random.game().waiting_on().next();
    let mut view = random.game().view(seat);
    view.seats.iter_mut().zip(NAMES).for_each(|(seat, name)| seat.name = Some(name.into()));
    let recent = random.log.iter().rev().take(12).rev();
    let recent: Vec<_> =
        recent.map(|entry| entry.event::<Event>().unwrap().seen_by(seat)).collect();
    let game = GameView {
        view,
        hash: random.ledger.head().hash,
        invite: None,
        watch_key: Some("k".into()),
    };
    let links: Links = "https://example.com".parse().unwrap();

    let mut body = Body::default();
    body.say(subject(&game.view));
    body.say(headline(NoticeType::YouMaySlap));
    body.say(crate::rules::Refusal::DiscardEmpty.to_string());
    table(&mut body, &game, &recent, &links);
    help(&mut body);
    confirmation(&mut body, "confirm", links.to("mail/1"));
    sign_in(&mut body, vec![("join".into(), links.to("mail/2"))]);
    invitation(&mut body, &game.view, links.to("mail/3"), links.to(""));
    body
}

fn mails() -> impl Iterator<Item = Body> {
    (6..10).flat_map(|seed| {
        let mut random = RandomGame::new(seed);
        (0..5).map(move |_| {
            (0..37).for_each(|_| _ = random.step());
            mail(&random)
        })
    })
}

#[test]
fn no_run_of_words_in_our_mail_is_a_command_however_it_is_wrapped() {
    for body in mails() {
        let text = body.text();
        let words: Vec<&str> = text.split_whitespace().collect();
        for run in (1..=6).flat_map(|length| words.windows(length)) {
            assert!(!matches!(read_line(&run.join(" ")), Line::Commands(_)), "{run:?} in\n{text}");
        }
    }
}

#[test]
fn our_mail_quoted_with_no_marks_adds_nothing_to_a_reply_above_or_below_it() {
    for body in mails() {
        for (kind, quote, line) in
            [("plain", body.text(), "\npass\n"), ("html", body.html(), "<div>pass</div>")]
        {
            let read = |body: String| {
                Reply::read(format!("Content-Type: text/{kind}\n\n{body}").as_bytes()).commands
            };
            assert_eq!(read(quote.clone()), []);
            assert_eq!(read(format!("{line}{quote}")), [Command::Act(Action::Pass)]);
            assert_eq!(read(format!("{quote}{line}")), [Command::Act(Action::Pass)]);
        }
    }
}

#[test]
fn every_suggested_command_is_read_as_the_action_that_it_stands_for() {
    let mut random = RandomGame::new(3);
    while random.step() {
        let seat = random.game().waiting_on().next().unwrap();
        for action in random.game().legal_actions(seat) {
            let expected = match action {
                Action::Play { card, seat: to, replace } => Command::Play {
                    card,
                    on: (to != seat).then(|| format!("seat {to}")),
                    over: replace,
                },
                other => Command::Act(other),
            };
            let typed = words_for(action, seat).replace(['[', ']'], "");
            assert_eq!(read_line(&typed), Line::Commands(vec![expected]));
        }
    }
    assert_eq!(words_for(Action::DRAW, Seat::HOST), "[draw]");
}

#[test]
fn a_name_stays_text_in_html() {
    let html = mail(&RandomGame::new(9)).html();
    assert!(html.contains("&lt;b&gt;") && !html.contains("<b>"));
}
