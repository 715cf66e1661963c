//! Given a table, a bot does the sensible thing.

use std::thread;

use rand::{SeedableRng, rngs::StdRng};

use super::{Knowledge, LEVELS, choice, choose};
use crate::rules::{
    Action,
    BotLevel::{self, Easy, Hard, Normal},
    Card,
    scene::*,
};

const FOUR_REDS: &str = "red-kane red-ku red-laka red-lono blue-ku";
const FOUR_YELLOWS: &str = "yellow-kane yellow-ku yellow-laka yellow-lono blue-lono";
const TWO_REDS: &str = "red-kane red-ku green-laka purple-lono blue-ku";
const JUNK: &str = "green-kane purple-ku blue-laka";

/// Seat 0 is to draw `next`. Unlike most scenes it holds exactly the cards of the pack, as a
/// search assumes.
fn table(options: Value, families: [&str; 2], hand: &str, pile: &str, next: &str) -> Scene {
    let ill_tempered = options["mode"] == "ill_tempered";
    let mut rest: Vec<Card> = Card::pack().collect();
    let their_hand = "purple-maui purple-maui green-maui";
    for card in [families[0], families[1], hand, their_hand, pile, next].into_iter().flat_map(cards)
    {
        rest.remove(rest.binary_search(&card).unwrap());
    }
    let mut scene = Scene::dealt(options).family(0, families[0]).family(1, families[1]);
    let table = scene.table();
    (table.wilds, table.deck) = rest.into_iter().partition(|card| ill_tempered && card.is_wild());
    table.deck.push(card(next));
    scene.hand(0, hand).hand(1, their_hand).pile(pile)
}

/// Seat 0 has drawn `drawn`.
fn to_move(families: [&str; 2], hand: &str, drawn: &str) -> Scene {
    let mut scene = table(json!({}), families, hand, "", drawn);
    scene.act(0, DRAW);
    scene
}

/// Seat 0 is asked to slap a Maui.
fn to_slap(family: &str, hand: &str) -> Scene {
    let options = json!({"mode": "ill_tempered"});
    let mut scene = table(options, [family, JUMBLE], hand, "", "green-ku");
    scene.table().turn.as_mut().unwrap().seat = seat(1);
    scene.turn(1, discard("green-maui"));
    scene
}

fn plays(level: BotLevel, scene: &Scene) -> Action {
    choice(level, &scene.game, seat(0), 5).unwrap()
}

#[test]
fn every_level_wins_when_it_can() {
    let scene = to_move([FOUR_REDS, FOUR_YELLOWS], JUNK, "any-maui");
    for level in LEVELS {
        assert_eq!(plays(level, &scene), swap("any-maui", 0, "blue-ku"), "{level:?}");
    }
}

#[test]
fn every_level_takes_the_discard_that_completes_its_family() {
    let scene = table(json!({}), [FOUR_REDS, FOUR_YELLOWS], JUNK, "red-maui", "green-ku");
    for level in LEVELS {
        assert_eq!(plays(level, &scene), Action::take(card("red-maui")), "{level:?}");
    }
}

#[test]
fn every_level_leaves_a_discard_that_it_has_no_use_for() {
    let scene = table(json!({}), [FOUR_REDS, FOUR_YELLOWS], JUNK, "green-kane", "green-ku");
    for level in LEVELS {
        assert_eq!(plays(level, &scene), DRAW, "{level:?}");
    }
}

#[test]
fn every_level_slaps_with_a_spare_card_and_passes_with_none() {
    let spare = to_slap(FOUR_REDS, "blue-maui purple-ku blue-laka");
    for level in LEVELS {
        assert_eq!(plays(level, &spare), slap("blue-maui"), "{level:?}");
        assert_eq!(plays(level, &to_slap(FOUR_REDS, JUNK)), PASS, "{level:?}");
    }
}

#[test]
fn no_level_slaps_away_the_card_that_it_wins_with() {
    let scene = to_slap(FOUR_REDS, "red-maui purple-ku blue-laka");
    for level in LEVELS {
        assert_eq!(plays(level, &scene), PASS, "{level:?}");
    }
}

#[test]
fn normal_and_hard_set_back_a_seat_that_is_one_card_from_winning() {
    let scene = to_move([TWO_REDS, FOUR_YELLOWS], JUNK, "purple-any");
    for level in [Normal, Hard] {
        let Action::Play { seat: target, replace: Some(old), .. } = plays(level, &scene) else {
            panic!("{level:?} did not attack");
        };
        assert_eq!((target, old.colour()), (seat(1), card("yellow-any").colour()), "{level:?}");
    }
}

#[test]
fn no_level_plays_a_wild_that_only_helps_an_opponent() {
    let scene = to_move([TWO_REDS, FOUR_YELLOWS], JUNK, "yellow-any");
    for level in LEVELS {
        assert_ne!(plays(level, &scene), swap("yellow-any", 1, "blue-lono"), "{level:?}");
    }
}

#[test]
fn normal_and_hard_keep_the_card_that_the_next_seat_needs() {
    let scene = to_move([FOUR_REDS, FOUR_YELLOWS], JUNK, "yellow-maui");
    for level in [Normal, Hard] {
        assert_ne!(plays(level, &scene), discard("yellow-maui"), "{level:?}");
    }
}

#[test]
fn normal_counts_its_hand_towards_a_colour_and_easy_does_not() {
    let hand = "green-kane green-ku purple-ku";
    let scene = table(json!({}), [TWO_REDS, JUMBLE], hand, "red-maui", "green-ku");
    assert_eq!(plays(Easy, &scene), Action::take(card("red-maui")));
    assert_eq!(plays(Normal, &scene), DRAW);
}

#[test]
fn hard_pushes_out_the_card_whose_other_copies_are_gone() {
    for gone in ["yellow-kane", "yellow-ku"] {
        let pile = format!("{gone} {gone} {} green-lono", gone.replace("yellow", "any"));
        let mut scene = table(json!({}), [TWO_REDS, FOUR_YELLOWS], JUNK, &pile, "purple-any");
        scene.act(0, DRAW);
        assert_eq!(plays(Hard, &scene), swap("purple-any", 1, gone));
    }
}

#[test]
fn normal_fills_an_opponents_open_spot_only_when_there_are_slaps_to_be_had() {
    for (mode, target) in [("even_tempered", 0), ("ill_tempered", 1)] {
        let mut scene = table(json!({"mode": mode}), ["", ""], JUNK, "", "red-ku");
        let action = plays(Normal, scene.act(0, DRAW));
        assert!(matches!(action, Action::Play { seat: to, .. } if to == seat(target)), "{mode}");
    }
}

#[test]
fn the_same_generator_gives_the_same_action_on_another_thread() {
    let scene = to_move([TWO_REDS, JUMBLE], JUNK, "green-ku");
    for level in LEVELS {
        let knowledge = Knowledge::of(&scene.game, seat(0));
        let thinker =
            thread::spawn(move || choose(level, &knowledge, &mut StdRng::seed_from_u64(9)));
        assert_eq!(thinker.join().unwrap(), choice(level, &scene.game, seat(0), 9));
    }
}
