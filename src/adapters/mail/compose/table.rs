//! The table as a mail shows it: what happened, the families, the piles, the hand and the moves.

use super::{
    buttons::{Group, groups},
    story::story,
    words::{Face, Prose, name},
};
use crate::{
    domain::rules::{
        Card, Mode, View,
        family::FAMILY_SIZE,
        seen::SeenEvent,
        view::{Blocked, You},
    },
    util::text::counted,
};

pub(super) struct Table {
    pub(super) news: Vec<Prose>,
    /// The reader's comes last, next to their hand.
    pub(super) families: Vec<Family>,
    pub(super) piles: Prose,
    pub(super) hand: Vec<Face>,
    pub(super) moves: Vec<Group>,
}

pub(super) struct Family {
    pub(super) owner: String,
    pub(super) cards: Vec<Face>,
    pub(super) open_spots: usize,
}

fn faces(cards: &[Card]) -> Vec<Face> {
    cards.iter().copied().map(Face).collect()
}

impl Table {
    /// `recent` is the end of the log, as the player may know it.
    pub(super) fn new(view: &View, you: &You, recent: &[SeenEvent]) -> Self {
        let seats = you.seat.following().chain([you.seat]);
        let families = seats.filter_map(|seat| view.seats.get(seat.index())).map(|sitter| {
            let out = if sitter.out { ", out of the game" } else { "" };
            Family {
                owner: match sitter.seat {
                    own if own == you.seat => format!("Your family{out}"),
                    seat => format!("{}, in seat {seat}{out}", name(view, seat)),
                },
                cards: faces(&sitter.family),
                open_spots: FAMILY_SIZE - sitter.family.len(),
            }
        });
        Self {
            news: story(view, you.seat, recent),
            families: families.collect(),
            piles: Prose::new(&piles(view)),
            hand: faces(&you.hand),
            moves: groups(view, you),
        }
    }
}

fn piles(view: &View) -> String {
    let discard = match (view.discard.top, view.discard.blocked, view.discard.free_on_turn) {
        (None, ..) => "The discard pile is empty.".into(),
        (Some(top), Some(Blocked::Wild), _) => {
            format!("The discard is {top}, which cannot be taken.")
        }
        (Some(top), _, Some(turn)) => format!("The discard is {top}, locked until turn {turn}."),
        (Some(top), ..) => format!("The discard is {top}."),
    };
    let wilds = match view.options.mode() {
        Mode::IllTempered => format!(", and the wild pile {}", view.wild_pile_size),
        Mode::EvenTempered => String::new(),
    };
    format!("{discard} The deck has {}{wilds}.", counted(view.deck_size, "card"))
}
