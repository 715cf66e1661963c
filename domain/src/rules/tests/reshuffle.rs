use crate::rules::scene::*;
use crate::rules::{Card, Event};

/// The new deck and wild pile, each sorted, after seat 0 draws the last card.
fn after_last_draw(options: Value, wilds: &str) -> (Vec<Card>, Vec<Card>) {
    let mut scene =
        Scene::full(options).deck("red-ku").wilds(wilds).pile("blue-ku any-ku red-maui");
    assert_eq!(scene.act(0, DRAW).happened(), ["card_drawn:0:player", "deck_reshuffled"]);
    assert_eq!(scene.public()["discard"]["cards"], json!([]));
    let Event::DeckReshuffled(mut piles) = scene.last[1].clone() else { panic!("no reshuffle") };
    piles.deck.sort();
    piles.wilds.sort();
    (piles.deck, piles.wilds)
}

#[test]
fn the_whole_pile_becomes_the_deck_as_soon_as_the_last_card_is_drawn() {
    assert_eq!(after_last_draw(json!({}), ""), (cards("any-ku blue-ku red-maui"), vec![]));
}

#[test]
fn in_an_ill_tempered_game_discarded_wilds_go_back_to_the_wild_pile() {
    assert_eq!(
        after_last_draw(json!({"mode": "ill_tempered"}), "red-any"),
        (cards("blue-ku red-maui"), cards("any-ku red-any"))
    );
}

#[test]
fn retired_wilds_leave_the_game() {
    let deck = cards("blue-ku red-maui");
    assert_eq!(after_last_draw(json!({"retire_wilds": true}), ""), (deck.clone(), vec![]));
    assert_eq!(
        after_last_draw(json!({"retire_wilds": true, "mode": "ill_tempered"}), "red-any"),
        (deck, cards("red-any"))
    );
}

#[test]
fn each_reshuffle_has_its_own_labels() {
    let (pile, wilds) = ("blue-ku blue-maui red-ku red-laka red-maui", "any-any any-ku red-any");
    let mut scene = Scene::full(json!({"mode": "ill_tempered"}));
    let seed = scene.secret.seed(["", ""]);
    for (number, labels) in [(0, ["deck1", "wilds1"]), (1, ["deck2", "wilds2"])] {
        scene.table().discard.clear();
        scene = scene.deck("green-lono").wilds(wilds).pile(pile);
        let deck = seed.shuffle(labels[0], cards(pile));
        let wilds = seed.shuffle(labels[1], cards(wilds));
        assert_eq!(scene.act(number, DRAW).data(1), json!({"deck": deck, "wilds": wilds}));
        scene.act(number, discard("green-lono"));
    }
}

#[test]
fn a_reshuffle_ends_locks() {
    let scene = Scene::full(json!({"lockout_turns": 12})).hand(0, "any-ku").pile("yellow-ku");
    let mut scene = scene.deck("green-lono green-lono");
    scene.turn(0, swap("any-ku", 1, "yellow-ku")).turn(1, discard("green-lono"));
    scene.turn(0, discard("yellow-ku")).act(1, TAKE);
    assert_eq!(scene.data(0)["card"], "yellow-ku");
}
