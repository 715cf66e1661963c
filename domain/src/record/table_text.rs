//! A view of the card game as plain text.

use super::sentence::{ending, list, span};
use crate::rules::{
    Mode, Seat, Status, View,
    view::{Blocked, DiscardView, Phase, SeatView},
};

/// The table as `view` shows it, in whole lines. Nothing is lined up after a name, so it reads
/// the same in any script.
pub(crate) fn table_text(view: &View, name: impl Fn(Seat) -> String) -> String {
    let mut lines = vec![state(view, &name)];
    for seat in &view.seats {
        lines.push(format!("{}{}", name(seat.seat), if seat.out { ", out" } else { "" }));
        if matches!(view.status, Status::Playing | Status::Finished) {
            lines.push(format!("  family:  {}", list(&seat.family)));
            lines.push(format!("  hand:    {}", hand(view, seat)));
            let clock = view.options.turn_secs;
            lines.extend(clock.map(|_| format!("  reserve: {}", span(seat.reserve_ms))));
        }
    }
    if matches!(view.status, Status::Playing | Status::Finished) {
        lines.push(format!("Deck:      {}", cards(view.deck_size)));
        if view.options.mode() == Mode::IllTempered {
            lines.push(format!("Wild pile: {}", cards(view.wild_pile_size)));
        }
        lines.push(format!("Discard:   {}", discard(&view.discard)));
    }
    if let Some(window) = &view.slap_window {
        let seats: Vec<String> = window.waiting_for.iter().map(|&seat| name(seat)).collect();
        let hold = window.holds_until.map(|until| format!("; the draw waits until {until}"));
        let (god, seats, hold) = (window.god, seats.join(", "), hold.unwrap_or_default());
        lines.push(format!("Slap:      any {god}, open to {seats}{hold}"));
    }
    lines.extend(view.deadline.map(|deadline| format!("Deadline:  {deadline}")));
    lines.into_iter().map(|line| line + "\n").collect()
}

fn state(view: &View, name: impl Fn(Seat) -> String) -> String {
    match (view.status, view.result, view.turn.zip(view.active_seat)) {
        (_, Some(result), _) => ending(result, name),
        (_, _, Some((turn, seat))) if view.phase == Some(Phase::Draw) => {
            format!("Turn {turn}: {} to draw.", name(seat))
        }
        (_, _, Some((turn, seat))) => format!("Turn {turn}: {}, after the draw.", name(seat)),
        (Status::Open, ..) => {
            format!("{} of {} seats are taken.", view.seats.len(), view.options.seats())
        }
        (Status::Cancelled, ..) => "The game was cancelled before the deal.".to_owned(),
        _ => "The cards have just been dealt.".to_owned(),
    }
}

fn hand(view: &View, seat: &SeatView) -> String {
    let own = view.you.as_ref().filter(|you| you.seat == seat.seat).map(|you| &you.hand);
    seat.hand.as_ref().or(own).map_or_else(|| cards(seat.hand_size), |hand| list(hand))
}

fn discard(pile: &DiscardView) -> String {
    let Some(top) = pile.top else { return "empty".to_owned() };
    let blocked = match (pile.blocked, pile.free_on_turn) {
        (Some(Blocked::Wild), _) => ", which is wild and cannot be taken".to_owned(),
        (_, Some(turn)) => format!(", locked until turn {turn}"),
        _ => String::new(),
    };
    format!("{}, with {top} on top{blocked}", cards(pile.cards.len()))
}

fn cards(count: usize) -> String {
    format!("{count} card{}", if count == 1 { "" } else { "s" })
}
