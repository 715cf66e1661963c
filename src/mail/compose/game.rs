//! Mail about a game: what happened, the table, and how to answer.

use super::{Body, how_to_answer::how_to_answer};
use crate::{
    games::cards::{GameView, NoticeType},
    links::Links,
    mail::grammar::defuse,
    record::{bot_level, sentence, table_text},
    rules::{Seat, Status, View, event::By, seen::SeenEvent},
};

pub(in crate::mail) fn headline(notice: NoticeType) -> &'static str {
    match notice {
        NoticeType::GameStarted => "The cards are dealt.",
        NoticeType::YourTurn => "It is your turn.",
        NoticeType::YouMaySlap => {
            "A card has been discarded, and the table is waiting to hear whether you slap."
        }
        NoticeType::DeadlineNear => "Your time for this turn is running out.",
        NoticeType::YouTimedOut => "You ran out of time.",
        NoticeType::GameOver => "The game is over.",
        NoticeType::RematchOffered => "You are offered a rematch.",
    }
}

/// The same for all of a game's mail, because some mail programs thread by subject.
pub(in crate::mail) fn subject(view: &View) -> String {
    let host = view.seats.first().and_then(|seat| seat.name.as_deref());
    let id: String = view.id.to_string().chars().take(8).collect();
    defuse(&format!(
        "Tikis game {id}{}",
        host.map(|host| format!(", hosted by {host}")).unwrap_or_default()
    ))
}

/// With the seat's number, since two people may have one name.
pub(in crate::mail) fn seat_name(view: &View, seat: Seat) -> String {
    let sitter = view.seats.iter().find(|sitter| sitter.seat == seat);
    let name = match sitter.map(|sitter| (sitter.name.as_deref(), sitter.bot)) {
        _ if view.you.as_ref().is_some_and(|you| you.seat == seat) => "You",
        Some((Some(name), _)) => name,
        Some((_, Some(level))) => &format!("{} bot", bot_level(level)),
        _ => "Somebody",
    };
    format!("{name} (seat {seat})")
}

/// `recent` is the end of the log, as the player may know it.
pub(in crate::mail) fn table(
    body: &mut Body,
    game: &GameView,
    recent: &[SeenEvent],
    links: &Links,
) {
    let view = &game.view;
    let name = |seat| seat_name(view, seat);
    let news = since_last_move(recent, view.you.as_ref().map(|you| you.seat));
    let news = news
        .iter()
        .filter(|event| !matches!(event, SeenEvent::TurnStarted(_) | SeenEvent::EntropySet(_)));
    body.section("Since your last turn", news.map(|event| sentence(event, name)));
    body.section("The table", table_text(view, name).lines());
    if let Some(you) = view.you.as_ref().filter(|_| view.status == Status::Playing) {
        how_to_answer(body, view, you);
    }
    body.link(
        "See the game",
        links.game(view.id, game.watch_key.as_deref().map(|key| ("watch", key))),
    );
    body.section(
        "Your receipt, which the final record must agree with",
        [format!("{}:{}", view.seq, game.hash)],
    );
}

/// From the player's own last move, which is kept to remind them of it.
fn since_last_move(events: &[SeenEvent], seat: Option<Seat>) -> &[SeenEvent] {
    let last = events.iter().rposition(|event| match event {
        SeenEvent::CardPlayed(played) => Some(played.seat) == seat && played.by == By::Player,
        SeenEvent::CardDiscarded(discarded) => {
            Some(discarded.seat) == seat && discarded.by == By::Player
        }
        _ => false,
    });
    &events[last.unwrap_or(0)..]
}
