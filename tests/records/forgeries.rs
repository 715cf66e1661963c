//! Impossible games that an operator has hashed and signed afresh. Only the rules can tell.

use serde_json::{Value, json};
use tikis::{
    log::{Seq, Timestamp},
    test_support::record,
};

use crate::fixtures::{self, assert_invalid, event, events, seq_of};

/// The fixture `name` with one event edited, and that event's seq.
pub fn forge(name: &str, kind: &str, part: &str, edit: impl FnOnce(&mut Value)) -> (Value, Seq) {
    let mut record = fixtures::json(name);
    let seq = seq_of(&record, kind, part);
    edit(event(&mut record, seq));
    (record::forged(&record).unwrap(), seq)
}

/// The draw that was refused as locked, recorded as if it had been allowed.
pub fn locked_card_taken_a_turn_early() -> (Value, Seq) {
    forge("lockout", "pickup_refused", "discard_locked", |event| {
        let (seat, card) = (event["data"]["seat"].clone(), event["data"]["card"].clone());
        event["type"] = json!("card_drawn");
        event["data"] = json!({"seat": seat, "from": "discard", "card": card, "by": "player"});
    })
}

fn shift(event: &mut Value, millis: i64) {
    let at: Timestamp = event["at"].as_str().unwrap().parse().unwrap();
    event["at"] = json!(Timestamp::from_millis(at.millis() + millis));
}

#[test]
fn a_stacked_deck_fails_at_the_shuffle() {
    for (name, kind) in [("timeouts", "cards_dealt"), ("reshuffle", "deck_reshuffled")] {
        let (record, seq) = forge(name, kind, "", |event| {
            event["data"]["deck"].as_array_mut().unwrap().reverse();
        });
        assert_invalid(&record, seq, "the shuffle from the game's seed gives: `data.deck[0]` is");
    }
}

#[test]
fn a_deal_that_ignores_a_players_entropy_fails() {
    let (record, _) = forge("timeouts", "player_joined", "alice", |event| {
        event["data"]["entropy"] = json!("what-she-really-gave");
    });
    assert_invalid(&record, seq_of(&record, "cards_dealt", ""), "shuffle");
}

#[test]
fn a_card_that_was_not_held_cannot_be_played() {
    let (record, seq) = forge("slaps", "card_played", "", |event| {
        event["data"]["card"] = json!("any-any");
    });
    assert_invalid(&record, seq, "do not hold any-any");
}

#[test]
fn a_locked_card_cannot_be_taken_a_turn_early() {
    let (record, seq) = locked_card_taken_a_turn_early();
    assert_invalid(&record, seq, "locked until turn 12");
}

#[test]
fn each_field_that_the_rules_decide_must_be_as_they_decide_it() {
    for (name, kind, part, field, value) in [
        ("lockout", "card_drawn", "deck", "card", json!("any-ku")),
        ("lockout", "card_drawn", "player", "by", json!("bot")),
        ("lockout", "card_played", "\"free_on_turn\":4", "free_on_turn", json!(3)),
        ("lockout", "pickup_refused", "discard_locked", "code", json!("discard_is_wild")),
        ("lockout", "game_finished", "", "winner", json!(0)),
        ("slaps", "slapped", "player", "wild", json!("red-ku")),
        ("timeouts", "turn_started", "", "seat", json!(0)),
        ("timeouts", "turn_timed_out", "", "seat", json!(1)),
        ("timeouts", "clock_extended", "", "ms", json!(9_000_000)),
        ("bot-rematch", "player_joined", "easy", "entropy", json!("chosen-by-the-server")),
    ] {
        let (record, seq) = forge(name, kind, part, |event| event["data"][field] = value);
        assert_invalid(&record, seq, &format!("`data.{field}` is"));
    }
}

#[test]
fn an_event_has_one_spelling() {
    let (record, seq) = forge("slaps", "card_played", "", |event| {
        event["data"]["card"] = json!(event["data"]["card"].as_str().unwrap().to_uppercase());
    });
    assert_invalid(&record, seq, "`data.card`");
    for kind in ["game_created", "card_drawn", "turn_started"] {
        let (record, seq) = forge("slaps", kind, "", |event| event["data"]["note"] = json!(1));
        assert_invalid(&record, seq, "`data.note` is 1 and should be absent");
    }
    let (record, seq) = forge("slaps", "game_created", "", |event| {
        event["data"]["options"].as_object_mut().unwrap().remove("lockout_turns");
    });
    assert_invalid(&record, seq, "missing field `lockout_turns`");
}

#[test]
fn a_move_cannot_be_blamed_on_orders_or_on_the_clock() {
    for by in ["orders", "timeout"] {
        let (record, seq) = forge("lockout", "card_drawn", "", |e| e["data"]["by"] = json!(by));
        assert_invalid(&record, seq, "nothing at this point calls for");
    }
    let (record, seq) = forge("timeouts", "seat_out", "resigned", |event| {
        event["data"]["reason"] = json!("forfeited");
    });
    assert_invalid(&record, seq, "nothing at this point calls for");
}

#[test]
fn time_never_goes_back_and_stands_still_within_a_decision() {
    let (record, seq) = forge("lockout", "card_drawn", "", |event| shift(event, -86_400_000));
    assert_invalid(&record, seq, "dated before");
    let (record, seq) = forge("lockout", "turn_started", "", |event| shift(event, 1));
    assert_invalid(&record, seq, "another time");
}

#[test]
fn a_move_after_the_deadline_needs_its_timeout() {
    let (record, seq) = forge("lockout", "card_drawn", "", |event| shift(event, 864_000_000));
    assert_invalid(&record, seq, "no timeout recorded");
}

#[test]
fn a_timeout_cannot_come_before_the_deadline() {
    for (name, kind) in [("timeouts", "turn_timed_out"), ("expired", "game_cancelled")] {
        // These fixtures recorded their timeouts this long after they fell due.
        let (record, seq) = forge(name, kind, "", |event| shift(event, -61_251));
        assert_invalid(&record, seq, "time had not run out");
    }
}

#[test]
fn what_the_rules_owe_cannot_be_left_out() {
    let mut record = fixtures::json("slaps");
    let seq = seq_of(&record, "slapped", "orders");
    events(&mut record).remove(seq as usize - 1);
    assert_invalid(&record::forged(&record).unwrap(), seq, "they call for `slapped`");
}

#[test]
fn a_record_ends_when_its_game_does() {
    let mut record = fixtures::json("host-left");
    let last = event(&mut record, 6).clone();
    events(&mut record).push(last);
    assert_invalid(&record::forged(&record).unwrap(), 7, "after the end");
    events(&mut record).truncate(5);
    assert_invalid(&record::forged(&record).unwrap(), 6, "before the game has ended");
    events(&mut record).remove(0);
    assert_invalid(&record::forged(&record).unwrap(), 1, "starts no game");
}

#[test]
fn newer_rules_are_not_judged() {
    let (record, _) = forge("slaps", "game_created", "", |event| {
        event["data"]["rules_version"] = json!(999);
        event["data"]["options"]["jokers"] = json!(true);
    });
    for command in ["verify", "replay", "audit"] {
        let run = fixtures::tikis(&[command, "-"], &record.to_string());
        assert_eq!(run.code, Some(2), "{run:?}");
        assert!(
            (run.out + &run.err)
                .contains("rules version 999, which this version does not know: upgrade")
        );
    }
}

#[test]
fn a_newer_kind_of_game_is_not_judged() {
    let (record, _) =
        forge("slaps", "game_created", "", |event| event["type"] = json!("dice_game_created"));
    let run = fixtures::tikis(&["verify", "-"], &record.to_string());
    assert_eq!(run.code, Some(2), "{run:?}");
    assert!((run.out + &run.err).contains("a kind that this version does not know: upgrade"));
}

#[test]
fn an_unknown_sort_of_event_is_from_a_newer_version_only_if_it_is_chained_and_signed() {
    let (mut record, seq) =
        forge("slaps", "card_played", "", |event| event["type"] = json!("tiki_toppled"));
    for command in ["verify", "replay", "audit"] {
        let run = fixtures::tikis(&[command, "-"], &record.to_string());
        assert_eq!(run.code, Some(2), "{run:?}");
        assert!((run.out + &run.err).contains("from a newer version"));
    }
    let mut unsigned = record.clone();
    unsigned["signature"] = fixtures::json("slaps")["signature"].take();
    assert_eq!(fixtures::tikis(&["verify", "-"], &unsigned.to_string()).code, Some(1));
    event(&mut record, seq + 2)["data"]["seat"] = json!(5);
    assert_invalid(&record, seq + 2, "hash does not fit");
}
