use crate::rules::Action;
use crate::rules::scene::*;

fn table(seats: u8, hold_secs: u32) -> Scene {
    Scene::full(json!({"seats": seats, "mode": "ill_tempered", "slap_window_secs": hold_secs}))
}

/// Seat 0 has just discarded `red-ku`. Seats 1 and 2 hold a Ku; seat 3 does not.
fn after_a_discard(hold_secs: u32) -> Scene {
    let scene = table(4, hold_secs).wilds("any-maui any-any").hand(0, "red-ku green-ku");
    let mut scene = scene.hand(1, "blue-ku").hand(2, "yellow-ku any-ku red-lono");
    scene.turn(0, discard("red-ku"));
    scene
}

fn opens_a_window(mut scene: Scene, action: Action) -> bool {
    !scene.turn(0, action).public()["slap_window"].is_null()
}

#[test]
fn the_window_opens_for_every_seat_but_the_mover_whatever_it_holds() {
    let mut scene = after_a_discard(0);
    assert_eq!(
        scene.public()["slap_window"],
        json!({"god": "ku", "waiting_for": [1, 2, 3], "holds_until": null})
    );
    assert_eq!(scene.refuses(0, slap("green-ku")), "no_slap_window");
}

#[test]
fn a_slap_trades_a_card_for_the_top_wild_and_only_the_first_counts() {
    let mut scene = after_a_discard(0);
    let view = scene.act(2, slap("yellow-ku")).view(2);
    assert_eq!(view["you"]["hand"], json!(["any-ku", "any-maui", "red-lono"]));
    assert_eq!(view["discard"]["cards"], json!(["red-ku", "yellow-ku"]));
    assert_eq!([&view["wild_pile_size"], &view["active_seat"], &view["turn"]], [1, 1, 2]);
    assert_eq!(scene.refuses(1, slap("blue-ku")), "no_slap_window");
}

#[test]
fn a_slap_takes_a_held_regular_card_of_the_same_god() {
    let mut scene = after_a_discard(0);
    assert_eq!(scene.refuses(2, slap("blue-ku")), "card_not_in_hand");
    assert_eq!(scene.refuses(2, slap("red-lono")), "slap_mismatch");
    assert_eq!(scene.refuses(2, slap("any-ku")), "slap_mismatch");
}

#[test]
fn the_next_seat_may_slap_and_then_take_its_card_back() {
    assert_eq!(after_a_discard(0).act(1, slap("blue-ku")).act(1, TAKE).data(0)["card"], "blue-ku");
}

#[test]
fn a_draw_that_names_its_card_is_guarded_against_a_slap() {
    let mut scene = after_a_discard(0);
    scene.act(2, slap("yellow-ku"));
    assert_eq!(scene.refuses(1, Action::take(card("red-ku"))), "discard_changed");
}

#[test]
fn a_take_that_loses_a_race_to_a_slap_is_stale_and_is_noted_once() {
    let mut slapped = after_a_discard(0);
    let seen = slapped.game.seq;
    slapped.act(2, slap("yellow-ku"));
    let late = |number, action, seen| having_seen(seen, number, action);
    for take in [TAKE, Action::take(card("red-ku"))] {
        let mut scene = slapped.clone();
        assert_eq!(scene.refused(late(1, take, seen)), "stale_view");
        assert_eq!(scene.data(0), json!({"seat": 1, "card": "red-ku", "code": "discard_changed"}));
        assert_eq!(scene.refused(late(1, take, seen)), "stale_view");
        assert!(scene.last.is_empty());
    }
    // Another seat, another pile, the card now on top, and a view from before the discard.
    let on_top = Action::take(card("yellow-ku"));
    for command in
        [late(3, TAKE, seen), late(1, DRAW, seen), late(1, on_top, seen), late(1, TAKE, seen - 2)]
    {
        assert_eq!(slapped.refused(command), "stale_view");
        assert!(slapped.last.is_empty());
    }
}

#[test]
fn a_pass_is_final_and_the_last_one_closes_the_window() {
    let mut scene = after_a_discard(0);
    assert_eq!(scene.act(2, PASS).refuses(2, slap("yellow-ku")), "no_slap_window");
    assert_eq!(scene.act(1, PASS).public()["slap_window"]["waiting_for"], json!([3]));
    assert!(scene.act(3, PASS).public()["slap_window"].is_null());
}

#[test]
fn the_next_draw_closes_the_window() {
    assert_eq!(after_a_discard(0).act(1, DRAW).refuses(2, slap("yellow-ku")), "no_slap_window");
}

#[test]
fn the_former_owner_may_slap_a_card_that_was_pushed_out() {
    let mut scene = table(2, 0).hand(0, "any-laka").hand(1, "red-ku");
    scene.turn(0, swap("any-laka", 1, "yellow-ku")).act(1, slap("red-ku"));
    assert_eq!(scene.happened(), ["slapped:1:player"]);
}

#[test]
fn only_a_discard_with_a_god_opens_a_window() {
    let scene = table(2, 0).hand(0, "any-ku red-any any-any");
    assert!(opens_a_window(scene.clone(), discard("any-ku")));
    assert!(opens_a_window(scene.clone(), swap("red-any", 0, "red-kane")));
    assert!(!opens_a_window(scene.clone(), discard("red-any")));
    assert!(!opens_a_window(scene.clone(), discard("any-any")));
    assert!(!opens_a_window(scene.family(0, ""), add("green-lono", 0)));
}

#[test]
fn no_window_opens_without_wilds_to_win_or_in_an_even_tempered_game() {
    assert!(!opens_a_window(table(2, 0).wilds(""), discard("green-lono")));
    assert!(!opens_a_window(Scene::full(json!({})).wilds("any-ku"), discard("green-lono")));
}

#[test]
fn a_winning_move_cannot_be_slapped_even_by_orders() {
    let mut scene = table(2, 0).family(0, "green-kane green-ku green-laka green-maui red-lono");
    scene.orders(1, Some("any-any"), None).turn(0, swap("green-lono", 0, "red-lono"));
    assert_eq!(scene.happened(), ["card_played:0:player", "game_finished"]);
}

#[test]
fn a_hold_keeps_the_next_seat_from_drawing_until_the_other_seats_answer() {
    let mut scene = after_a_discard(60);
    assert_eq!(scene.public()["slap_window"]["holds_until"], "1970-01-01T00:01:00.000Z");
    assert_eq!(scene.refuses(1, DRAW), "slap_window_open");
    assert_eq!(scene.act(2, PASS).refuses(1, TAKE), "slap_window_open");
    assert_eq!(scene.happened(), ["pickup_refused:1"]);
    assert!(scene.act(3, PASS).public()["slap_window"]["holds_until"].is_null());
    scene.act(1, DRAW);
}

#[test]
fn when_the_hold_runs_out_the_other_seats_have_passed_and_the_next_may_still_slap() {
    let mut scene = after_a_discard(60);
    assert!(scene.wait_ms(59_999).last.is_empty());
    assert_eq!(scene.wait_ms(1).happened(), ["passed:2:timeout", "passed:3:timeout"]);
    scene.act(1, slap("blue-ku"));
}

#[test]
fn with_two_seats_nobody_is_ever_held() {
    table(2, 60).turn(0, discard("green-lono")).act(1, DRAW);
}

#[test]
fn a_seat_that_resigns_is_dropped_from_the_window_and_closes_it_if_on_turn() {
    let waiting = after_a_discard(60).act(2, RESIGN).public()["slap_window"]["waiting_for"].take();
    assert_eq!(waiting, json!([1, 3]));
    assert!(after_a_discard(60).act(1, RESIGN).public()["slap_window"].is_null());
}
