//! Telling a player what they can reply.

use std::mem::discriminant;

use super::Body;
use crate::rules::{Action, Card, Seat, Source, View, view::You};

/// More ways of doing one thing than this are shown by one example.
const MAX_LISTED: usize = 4;

/// The command for `action`, in brackets, as the player in seat `own` would write it.
pub(in crate::mail) fn words_for(action: Action, own: Seat) -> String {
    let card = |card: Card| card.to_string().replace('-', " ");
    let words = match action {
        Action::Draw { from: Source::Deck, .. } => "draw".into(),
        Action::Draw { card: None, .. } => "take".into(),
        Action::Draw { card: Some(top), .. } => format!("take {}", card(top)),
        Action::Play { card: played, seat, replace } => {
            let on = if seat == own { String::new() } else { format!(" on seat {seat}") };
            let over = replace.map(|old| format!(" over {}", card(old))).unwrap_or_default();
            format!("play {}{on}{over}", card(played))
        }
        Action::Discard { card: discarded } => format!("discard {}", card(discarded)),
        Action::Slap { card: slapped } => format!("slap {}", card(slapped)),
        Action::Pass => "pass".into(),
        Action::Resign => "resign".into(),
    };
    format!("[{words}]")
}

pub(super) fn how_to_answer(body: &mut Body, view: &View, you: &You) {
    let sort = |action: &Action| match *action {
        Action::Play { seat, replace, .. } => {
            (discriminant(action), Some((seat, replace.is_some())))
        }
        _ => (discriminant(action), None),
    };
    let mut sorts: Vec<Vec<Action>> = Vec::new();
    for action in &you.legal_actions {
        match sorts.iter_mut().find(|others| sort(&others[0]) == sort(action)) {
            Some(others) => others.push(*action),
            None => sorts.push(vec![*action]),
        }
    }
    let lines = sorts.iter().flat_map(|actions| match actions[..] {
        [first @ Action::Play { seat, .. }, ..] if actions.len() > MAX_LISTED => {
            let cards = if seat == you.seat { "card" } else { "wild" };
            vec![format!(
                "{}, or any {cards} of yours over any card there",
                words_for(first, you.seat)
            )]
        }
        _ => actions.iter().map(|&action| words_for(action, you.seat)).collect(),
    });
    body.section("Reply with one of these, without the brackets", lines);

    let patterns = |list: &Option<Vec<Card>>| match list.as_deref() {
        None => "ask".to_owned(),
        Some([]) => "none".to_owned(),
        Some(cards) => cards.iter().map(Card::to_string).collect::<Vec<_>>().join(", "),
    };
    if you.orders.slap.is_some() || you.orders.draw.is_some() {
        let (slap, draw) = (patterns(&you.orders.slap), patterns(&you.orders.draw));
        body.section("Your standing orders", [format!("slap: {slap}"), format!("draw: {draw}")]);
    }
    let waiting = if view.seats.iter().any(|seat| seat.seat == you.seat && seat.out) {
        "You are out of this game. "
    } else if you.legal_actions.is_empty() {
        "You have nothing to do for now. "
    } else {
        ""
    };
    body.say(format!(
        "{waiting}Reply [help] for every command, or [status] to see the table again."
    ));
}

pub(in crate::mail) fn help(body: &mut Body) {
    body.section(
        "Commands, one to a line, without the brackets",
        [
            "[draw] from the deck, or [take] the top of the discard pile",
            "[play yellow ku] fills a spot in your family",
            "[play yellow ku over blue kane] swaps, once your family is full",
            "[discard red ku], once your family is full",
            "[play any laka on NAME] fills a spot in an opponent's family",
            "[play any laka on NAME over yellow ku] pushes their card out",
            "[slap red ku] or [pass], when you are asked",
            "[orders draw: yellow any, red ku] draws for you, taking such discards",
            "[orders draw: deck] always draws from the deck, so a turn is one mail",
            "[orders slap: any any] slaps whenever you can; [orders slap: never] passes",
            "[orders clear] goes back to asking you",
            "[status], [help], [resign]",
        ],
    );
}
