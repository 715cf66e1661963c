//! What has happened since the reader's last move, with each move put down to whoever made it.

use super::words::{Prose, name, sentence_case};
use crate::domain::{
    record::sentence,
    rules::{Seat, View, event::By, seen::SeenEvent},
};

const PREDECESSOR: &str = "the earlier player in ";
const STAND_IN: &str = "the stand-in for ";

/// `recent` is the end of the log, as the player in `own` may know it.
pub(super) fn story(view: &View, own: Seat, recent: &[SeenEvent]) -> Vec<Prose> {
    let events = since_last_move(recent, own);
    let news = events.iter().enumerate().filter(|(_, event)| is_news(event, own));
    news.map(|(at, event)| Prose::new(&tell(event, &events[at + 1..], view, own))).collect()
}

fn tell(event: &SeenEvent, later: &[SeenEvent], view: &View, own: Seat) -> String {
    let who = |seat| {
        let was_replaced =
            later.iter().any(|it| matches!(it, SeenEvent::SeatHandedOver(it) if it.seat == seat));
        let player = match was_replaced {
            true if seat == own => format!("{PREDECESSOR}your seat"),
            true => format!("{PREDECESSOR}seat {seat}"),
            false => name(view, seat),
        };
        let is_a_players = view.seats.iter().any(|it| it.seat == seat && it.bot.is_none());
        if is_a_players && event.made_by() == Some((seat, By::Bot)) {
            format!("{STAND_IN}{player}")
        } else {
            player
        }
    };
    let told = sentence(event, who);
    if told.starts_with(PREDECESSOR) || told.starts_with(STAND_IN) {
        told.replacen('t', "T", 1)
    } else {
        sentence_case(&told)
    }
}

/// From the seat's own last move, which is kept as a reminder. Never from before the deal, when the
/// seats may have had other numbers.
fn since_last_move(events: &[SeenEvent], seat: Seat) -> &[SeenEvent] {
    let last = events.iter().rposition(|event| match event {
        SeenEvent::CardPlayed(played) => played.seat == seat && played.by == By::Player,
        SeenEvent::CardDiscarded(discarded) => discarded.seat == seat && discarded.by == By::Player,
        SeenEvent::CardsDealt(_) => true,
        _ => false,
    });
    &events[last.unwrap_or(0)..]
}

fn is_news(event: &SeenEvent, own: Seat) -> bool {
    match event {
        SeenEvent::CardsDealt(_) | SeenEvent::TurnStarted(_) | SeenEvent::OrdersSet(_) => false,
        SeenEvent::SeatOffered(_)
        | SeenEvent::OfferClaimed(_)
        | SeenEvent::OfferDeclined(_)
        | SeenEvent::OfferWithdrawn(_) => false,
        SeenEvent::Passed(passed) => passed.seat == own,
        _ => true,
    }
}
