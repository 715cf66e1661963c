use crate::rules::scene::*;
use crate::rules::{Action, Command, Source};

#[test]
fn a_turn_is_a_draw_and_then_one_move() {
    let mut scene = Scene::dealt(json!({})).deck("red-ku blue-ku");
    assert_eq!(scene.refuses(1, DRAW), "not_your_turn");
    assert_eq!(scene.refuses(0, add("green-lono", 0)), "must_draw_first");
    assert_eq!(scene.act(0, DRAW).refuses(0, DRAW), "already_drawn");
    assert_eq!(scene.refuses(0, add("blue-ku", 0)), "card_not_in_hand");
    scene.act(0, add("red-ku", 0));
    assert_eq!(scene.happened(), ["card_played:0:player", "turn_started:1"]);
    assert_eq!(scene.public()["seats"][0]["family"], json!(["red-ku"]));
    assert_eq!(scene.public()["seats"][0]["hand_size"], 3);
}

#[test]
fn play_goes_up_the_seats_and_wraps() {
    let mut scene = Scene::full(json!({"seats": 3}));
    for (turn, number) in [(1, 0), (2, 1), (3, 2), (4, 0)] {
        assert_eq!(scene.public()["turn"], turn);
        scene.turn(number, discard("green-lono"));
    }
}

#[test]
fn an_open_spot_must_be_filled_before_swapping_or_discarding() {
    let mut scene = Scene::dealt(json!({})).family(0, "red-ku");
    scene.act(0, DRAW);
    assert_eq!(scene.refuses(0, discard("green-lono")), "must_fill_family");
    assert_eq!(scene.refuses(0, swap("green-lono", 0, "red-ku")), "must_fill_family");
}

#[test]
fn a_full_family_swaps_the_named_card_onto_the_discard_pile() {
    let mut scene = Scene::full(json!({}));
    scene.act(0, DRAW);
    assert_eq!(scene.refuses(0, add("green-lono", 0)), "family_full");
    assert_eq!(scene.refuses(0, swap("green-lono", 0, "red-maui")), "card_not_in_family");
    let view = scene.act(0, swap("green-lono", 0, "green-kane")).public();
    assert_eq!(view["seats"][0]["family"][1], "green-lono");
    assert_eq!(view["discard"]["cards"], json!(["green-kane"]));
}

#[test]
fn only_a_wild_goes_into_an_opponents_open_spot_and_it_may_do_so_early() {
    let mut scene = Scene::dealt(json!({"seats": 3})).hand(0, "any-ku").family(2, JUMBLE);
    scene.act(0, DRAW);
    assert_eq!(scene.refuses(0, add("green-lono", 1)), "wild_required");
    assert_eq!(scene.refuses(0, add("any-ku", 2)), "family_full");
    assert_eq!(scene.act(0, add("any-ku", 1)).public()["seats"][1]["family"], json!(["any-ku"]));
}

#[test]
fn in_an_ill_tempered_game_any_card_fills_an_opponents_spot_but_only_a_wild_replaces() {
    let mut scene = Scene::full(json!({"mode": "ill_tempered"})).family(1, "red-ku");
    scene.act(0, DRAW);
    assert_eq!(scene.refuses(0, swap("green-lono", 1, "red-ku")), "wild_required");
    let view = scene.act(0, add("green-lono", 1)).public();
    assert_eq!(view["seats"][1]["family"], json!(["red-ku", "green-lono"]));
}

#[test]
fn a_wild_replaces_an_opponents_card_once_ones_own_family_is_full_though_theirs_is_not() {
    let attack = swap("any-ku", 1, "red-any");
    let scene = Scene::dealt(json!({})).hand(0, "any-ku").family(1, "red-any");
    assert_eq!(scene.clone().act(0, DRAW).refuses(0, attack), "must_fill_family");
    let view = scene.family(0, JUMBLE).turn(0, attack).public();
    assert_eq!(view["seats"][1]["family"], json!(["any-ku"]));
    assert_eq!(view["discard"]["top"], "red-any");
}

#[test]
fn early_attacks_frees_the_attack_and_nothing_else() {
    let scene = Scene::dealt(json!({"early_attacks": true})).hand(0, "any-ku");
    let mut scene = scene.family(0, "blue-ku").family(1, "red-ku");
    assert_eq!(scene.act(0, DRAW).refuses(0, swap("any-ku", 0, "blue-ku")), "must_fill_family");
    assert_eq!(scene.act(0, swap("any-ku", 1, "red-ku")).public()["discard"]["top"], "red-ku");
}

#[test]
fn the_discard_may_be_taken_while_a_family_is_still_filling() {
    let mut scene = Scene::dealt(json!({}));
    assert_eq!(scene.refuses(0, TAKE), "discard_empty");
    let mut scene = scene.pile("blue-ku red-ku");
    assert_eq!(scene.refuses(0, Action::take(card("blue-ku"))), "discard_changed");
    assert_eq!(scene.act(0, TAKE).data(0)["card"], "red-ku");
    assert_eq!(scene.public()["discard"]["cards"], json!(["blue-ku"]));
}

#[test]
fn requests_that_make_no_sense_at_this_table_are_invalid() {
    let mut scene = Scene::dealt(json!({}));
    let named = Action::Draw { from: Source::Deck, card: Some(card("green-lono")) };
    assert_eq!(scene.refuses(0, named), "invalid_request");
    assert_eq!(scene.refuses(0, add("green-lono", 2)), "invalid_request");
    assert_eq!(scene.refused(having_seen(6, 0, DRAW)), "invalid_request");
}

#[test]
fn a_view_goes_stale_when_a_card_moves_but_not_at_passes_orders_refusals_or_clock_notices() {
    let mut scene = Scene::full(json!({"seats": 3, "mode": "ill_tempered"}));
    let before = scene.game.seq;
    let seen = scene.turn(0, discard("green-lono")).game.seq;
    assert_eq!(scene.refused(having_seen(before, 1, DRAW)), "stale_view");

    scene.act(2, PASS).orders(0, Some(""), None).refuses(1, Action::take(card("red-ku")));
    scene.wait(60).submit(Command::ExtendClock(20_000)).unwrap();
    assert_eq!(scene.game.seq, seen + 4);
    assert!(scene.submit(having_seen(seen, 1, DRAW)).is_ok());
}
