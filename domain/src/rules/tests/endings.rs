use crate::rules::scene::*;

#[test]
fn a_family_wins_the_moment_that_any_reading_completes_it() {
    let mut scene = Scene::dealt(json!({})).family(0, "green-any any-ku any-any green-kane");
    let view = scene.turn(0, add("green-lono", 0)).public();
    assert_eq!(view["result"], json!({"winner": 0, "reason": "family_complete"}));
    assert!(["turn", "active_seat", "phase", "deadline"].iter().all(|field| view[field].is_null()));
    assert_eq!([scene.refuses(1, DRAW), scene.refuses(1, RESIGN)], ["game_not_playing"; 2]);
}

#[test]
fn a_family_wins_even_when_an_opponent_completes_it() {
    let scene = Scene::dealt(json!({})).hand(0, "any-maui");
    let mut scene = scene.family(1, "red-kane red-ku red-laka red-lono");
    assert_eq!(scene.turn(0, add("any-maui", 1)).public()["result"]["winner"], 1);
}

#[test]
fn a_seat_that_is_out_keeps_its_cards_is_skipped_and_cannot_be_played_on() {
    let mut scene = Scene::full(json!({"seats": 3})).hand(0, "any-ku");
    assert_eq!(scene.act(1, RESIGN).data(0), json!({"seat": 1, "reason": "resigned"}));
    assert_eq!(scene.refuses(1, RESIGN), "seat_is_out");
    assert_eq!(scene.act(0, DRAW).refuses(0, swap("any-ku", 1, "red-kane")), "target_is_out");
    assert_eq!(scene.act(0, discard("any-ku")).data(1), json!({"turn": 2, "seat": 2}));
    let out = &scene.public()["seats"][1];
    assert_eq!((&out["out"], &out["hand_size"]), (&json!(true), &json!(3)));
}

#[test]
fn resigning_in_mid_turn_ends_the_turn() {
    let mut scene = Scene::dealt(json!({"seats": 3}));
    assert_eq!(scene.turn(0, RESIGN).happened(), ["seat_out:0", "turn_started:1"]);
    assert_eq!(scene.public()["turn"], 2);
}

#[test]
fn the_last_seat_left_wins() {
    let view = Scene::dealt(json!({"seats": 3})).act(2, RESIGN).act(0, RESIGN).public();
    assert_eq!(view["result"], json!({"winner": 1, "reason": "last_seat_left"}));
}

fn on_the_last_turn() -> Scene {
    let mut scene = Scene::full(json!({"seats": 3, "max_turns": 10, "mode": "ill_tempered"}));
    (0..9).for_each(|turn| _ = scene.turn(turn % 3, discard("green-lono")));
    scene
}

#[test]
fn a_game_is_drawn_when_its_last_turn_ends_however_it_ends() {
    for action in [discard("green-lono"), RESIGN] {
        let mut scene = on_the_last_turn();
        scene.act(0, DRAW).orders(1, Some("any-any"), None).act(0, action);
        assert_eq!(scene.data(1), json!({"winner": null, "reason": "max_turns"}));
    }
}

#[test]
fn the_last_turn_can_still_be_won() {
    let mut scene = on_the_last_turn().family(0, "green-kane green-ku green-laka green-maui");
    assert_eq!(scene.turn(0, add("green-lono", 0)).public()["result"]["winner"], 0);
}
