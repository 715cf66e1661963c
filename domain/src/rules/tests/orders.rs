use crate::rules::scene::*;
use crate::rules::{Command, Orders};

fn table(hold_secs: u32) -> Scene {
    let options = json!({"seats": 4, "mode": "ill_tempered", "slap_window_secs": hold_secs});
    Scene::full(options).hand(0, "red-ku any-laka")
}

#[test]
fn orders_answer_with_the_discard_in_seat_order_until_one_slaps() {
    let mut scene = table(0).hand(2, "blue-ku").hand(3, "green-ku");
    (1..=3).for_each(|number| _ = scene.orders(number, Some("any-any"), None));
    assert_eq!(
        scene.turn(0, discard("red-ku")).happened(),
        ["card_discarded:0:player", "passed:1:orders", "slapped:2:orders", "turn_started:1"]
    );
}

#[test]
fn the_first_pattern_that_matches_is_used_and_then_the_first_card_by_name() {
    for (patterns, expected) in [
        ("green-any yellow-any any-ku", json!("yellow-ku")),
        ("any-any", json!("blue-ku")),
        ("any-lono purple-ku", Value::Null),
        ("", Value::Null),
    ] {
        let mut scene = table(0).hand(2, "any-ku yellow-ku blue-ku green-lono");
        scene.orders(2, Some(patterns), None).turn(0, discard("red-ku"));
        assert_eq!((&scene.data(1)["seat"], &scene.data(1)["card"]), (&json!(2), &expected));
    }
}

#[test]
fn draw_orders_take_a_discard_that_matches_and_is_allowed_and_otherwise_the_deck() {
    for (patterns, action, from) in [
        ("any-ku", discard("red-ku"), "discard"),
        ("blue-any", discard("red-ku"), "deck"),
        ("any-any", discard("any-laka"), "deck"),
        ("any-ku", swap("any-laka", 1, "yellow-ku"), "deck"),
    ] {
        let mut scene = table(0);
        scene.orders(1, None, Some(patterns)).turn(0, action);
        assert_eq!(scene.happened()[1..], ["turn_started:1", "card_drawn:1:orders"]);
        assert_eq!(scene.data(2)["from"], from);
        assert!(scene.public()["slap_window"].is_null());
    }
}

#[test]
fn draw_orders_wait_for_a_hold() {
    let mut scene = table(60);
    scene.orders(1, None, Some("")).turn(0, discard("red-ku")).act(2, PASS);
    assert_eq!(scene.public()["phase"], "draw");
    assert_eq!(scene.wait(60).happened(), ["passed:3:timeout", "card_drawn:1:orders"]);
}

#[test]
fn new_orders_apply_at_once_to_an_open_window_and_a_pending_draw() {
    let mut scene = table(0).hand(1, "blue-ku");
    scene.turn(0, discard("red-ku")).orders(1, Some("any-ku"), Some("blue-ku"));
    assert_eq!(scene.happened(), ["orders_set:1", "slapped:1:orders", "card_drawn:1:orders"]);
    assert_eq!(scene.data(2)["card"], "blue-ku");
}

#[test]
fn the_same_orders_again_append_nothing() {
    let mut scene = table(0);
    assert!(scene.orders(1, None, None).last.is_empty());
    assert!(scene.orders(1, Some("any-ku"), None).orders(1, Some("any-ku"), None).last.is_empty());
    assert_eq!(scene.view(1)["you"]["orders"], json!({"slap": ["any-ku"], "draw": null}));
}

#[test]
fn orders_are_limited_in_length_in_changes_and_to_seats_that_are_playing() {
    let set =
        |count| Command::SetOrders(seat(1), Orders::new(Some(vec![card("red-ku"); count]), None));
    let mut scene = table(0);
    assert_eq!(scene.refused(set(37)), "invalid_request");
    (27..=36).for_each(|count| _ = scene.submit(set(count)).unwrap());
    assert_eq!(scene.refused(set(1)), "limit_reached");
    scene.turn(0, discard("red-ku")).submit(set(1)).unwrap();
    assert_eq!(scene.act(1, RESIGN).refused(set(2)), "seat_is_out");
    assert_eq!(scene.act(2, RESIGN).act(3, RESIGN).refused(set(2)), "game_not_playing");
}
