use crate::rules::scene::*;
use crate::rules::{Card, Colour, God, family::Family};

#[test]
fn the_pack_has_75_regular_cards_and_12_wilds_in_the_order_of_their_names() {
    let pack: Vec<Card> = Card::pack().collect();
    let count = |name| pack.iter().filter(|&&held| held == card(name)).count();
    assert_eq!((pack.len(), pack.iter().filter(|card| card.is_wild()).count()), (87, 12));
    assert_eq!(["yellow-ku", "any-laka", "yellow-any", "any-any"].map(count), [3, 1, 1, 2]);
    assert!(pack.is_sorted() && pack.iter().map(Card::to_string).is_sorted());
}

#[test]
fn a_card_is_read_as_people_type_it() {
    for typed in ["Yellow Ku", "yellow_ku", "YELLOW-KŪ", " yellow \u{a0}ku\u{304}\n", "yellow – ku"]
    {
        assert_eq!(card(typed).to_string(), "yellow-ku", "{typed:?}");
    }
    assert_eq!(card("Any Kāne").to_string(), "any-kane");
    for typed in ["", "yellow", "ku-yellow", "pink-ku", "yellow-ku-ku"] {
        assert!(typed.parse::<Card>().is_err(), "{typed:?}");
    }
}

/// Tries every colour, and every way of giving the five cards a god each.
fn complete_by_brute_force(family: [Card; 5]) -> bool {
    fn reads_as(cards: &[Card], colour: Colour, used: u8) -> bool {
        let Some((card, rest)) = cards.split_first() else { return true };
        God::ALL.into_iter().any(|god| {
            used & 1 << god as u8 == 0
                && card.stands_for(Card::new(Some(colour), Some(god)))
                && reads_as(rest, colour, used | 1 << god as u8)
        })
    }
    Colour::ALL.into_iter().any(|colour| reads_as(&family, colour, 0))
}

#[test]
fn the_win_check_agrees_with_brute_force_on_every_family() {
    let kinds: Vec<Card> = Card::kinds().collect();
    let (mut families, mut complete) = (0, 0);
    let mut picks = [0; 5];
    loop {
        let family = picks.map(|pick| kinds[pick]);
        let verdict = Family::from_iter(family).is_complete();
        assert_eq!(verdict, complete_by_brute_force(family), "{family:?}");
        families += 1;
        complete += usize::from(verdict);
        let Some(last) = picks.iter().rposition(|&pick| pick + 1 < kinds.len()) else { break };
        let next = picks[last] + 1;
        picks[last..].fill(next);
    }
    assert_eq!((families, complete), (658_008, 3_112));
}

#[test]
fn four_cards_are_not_a_complete_family() {
    assert!(!Family::from_iter(cards("red-kane red-ku red-laka any-any")).is_complete());
}
