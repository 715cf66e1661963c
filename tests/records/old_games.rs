//! Games that have been played must verify, and show the same views, for ever.

use std::{collections::BTreeSet, fmt::Write, fs};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tikis::{
    rules::{Event, Seat, Status},
    test_support::{RandomGame, record},
};

use crate::fixtures::{self, tikis};

/// The fields of a view when the digests were taken. A field that is added later breaks nothing.
const PINNED: &str = "id status seq commitment turn active_seat phase deadline deck_size \
    wild_pile_size options options.seats options.mode options.public options.first_seat \
    options.lockout_turns options.retire_wilds options.early_attacks options.slap_window_secs \
    options.turn_secs options.reserve_secs options.on_timeout options.max_turns \
    seats seats.seat seats.player_id seats.bot seats.family seats.hand_size seats.reserve_ms \
    seats.out discard discard.cards discard.top discard.blocked discard.free_on_turn \
    slap_window slap_window.god slap_window.waiting_for slap_window.holds_until \
    you you.seat you.hand you.orders you.orders.slap you.orders.draw you.legal_actions \
    you.legal_actions.type you.legal_actions.from you.legal_actions.card you.legal_actions.seat \
    you.legal_actions.replace result result.winner result.reason";

/// Writes the pinned fields of `value`, in the order of [`PINNED`].
fn write_pinned(value: &Value, prefix: &str, out: &mut String) {
    match value {
        Value::Object(fields) => {
            for name in PINNED.split(' ').filter_map(|path| path.strip_prefix(prefix)) {
                if let Some(field) = fields.get(name) {
                    write!(out, "{prefix}{name}=").unwrap();
                    write_pinned(field, &format!("{prefix}{name}."), out);
                }
            }
        }
        Value::Array(items) => items.iter().for_each(|item| write_pinned(item, prefix, out)),
        plain => write!(out, "{plain}").unwrap(),
    }
    out.push(';');
}

/// A line for each event: its seq, and a digest of what each seat and a spectator then saw.
fn view_digests(record: &Value) -> Vec<String> {
    let log = fixtures::log(record);
    let mut ledger = fixtures::folded(record, 1);
    let mut lines = Vec::new();
    for entry in &log {
        if entry.seq > 1 {
            ledger.fold(entry).unwrap();
        }
        let seats = (0..6).filter_map(Seat::new).take(ledger.game().options().seats());
        let mut seen = String::new();
        for viewer in seats.map(Some).chain([None]) {
            write_pinned(&json!(ledger.game().view(viewer)), "", &mut seen);
        }
        lines.push(format!("{} {}", entry.seq, hex::encode(&Sha256::digest(seen)[..6])));
    }
    lines
}

#[test]
fn every_committed_record_verifies_under_its_key() {
    let key = "ea4a6c63e29c520abef5507b132ec5f9954776aebebe7b92421eea691446d22c";
    for name in fixtures::ALL {
        let run = tikis(&["verify", &format!("{name}.json"), "--key", key], "");
        assert_eq!(run.code, Some(0), "{run:?}");
    }
}

#[test]
fn every_committed_record_replays_to_the_same_views() {
    for name in fixtures::ALL {
        let now = view_digests(&fixtures::json(name));
        let path = fixtures::folder().join(name).with_extension("views");
        let then = fs::read_to_string(&path).unwrap_or_else(|_| {
            fs::write(&path, now.join("\n") + "\n").unwrap();
            panic!("{name} is new: commit {}", path.display())
        });
        for (now, then) in now.iter().zip(then.lines()) {
            assert_eq!(now, then, "a view of {name} has changed");
        }
        assert_eq!(now.len(), then.lines().count(), "{name}");
    }
}

#[test]
fn the_committed_records_cover_every_event_ending_and_lock_outcome() {
    let logs: Vec<_> = fixtures::ALL.map(|name| fixtures::log(&fixtures::json(name))).concat();
    // The error for a sort that is not known lists those that are.
    let sorts = serde_json::from_value::<Event>(json!({"type": "?"})).unwrap_err().to_string();
    let sorts = BTreeSet::from_iter(sorts.split('`').skip(3).step_by(2));
    assert_eq!(BTreeSet::from_iter(logs.iter().map(|entry| &*entry.kind)), sorts);
    for (kind, parts) in [
        ("game_created", "even_tempered ill_tempered \"of\""),
        ("player_joined", "\"bot\":null \"player_id\":null"),
        ("player_left", "seat"),
        ("entropy_set", "seat"),
        ("cards_dealt", "hands"),
        ("turn_started", "seat"),
        ("card_drawn", "deck discard player orders timeout bot"),
        ("card_played", "player timeout bot"),
        ("card_discarded", "player"),
        ("pickup_refused", "discard_locked slap_window_open discard_empty"),
        ("deck_reshuffled", "deck"),
        ("slapped", "player orders"),
        ("passed", "player orders timeout"),
        ("orders_set", "seat"),
        ("turn_timed_out", "seat"),
        ("clock_extended", "ms"),
        ("seat_out", "resigned forfeited"),
        ("game_finished", "family_complete last_seat_left max_turns"),
        ("game_cancelled", "host_left expired"),
    ] {
        for part in parts.split(' ') {
            let mut of_kind = logs.iter().filter(|entry| entry.kind == kind);
            assert!(of_kind.any(|entry| entry.data.as_str().contains(part)), "{kind} {part}");
        }
    }
    let audit = |name| tikis(&["audit", "--json", "-"], &fixtures::text(name)).out;
    let audits = ["lockout", "reshuffle"].map(audit).concat();
    for outcome in ["taken", "reshuffled", "in_pile"] {
        assert!(audits.contains(&format!(r#""outcome": "{outcome}""#)), "{outcome}");
    }
}

#[test]
fn a_record_is_written_today_as_it_was_then() {
    let then = fixtures::json("slaps");
    let now = record::signed(&record::secret_of(&then).unwrap(), &fixtures::log(&then));
    let mut now: Value = serde_json::from_str(&now).unwrap();
    assert!(now.as_object_mut().unwrap().remove("names_signature").is_some());
    assert_eq!(now, then);
}

#[test]
fn whatever_the_rules_decide_verifies() {
    for (seed, random) in RandomGame::of_both_sorts(30) {
        let random = random.played_out();
        let file = record::signed(random.ledger.secret(), &random.log);
        assert_eq!(record::verify(file.as_bytes()), Ok(random.log.len()), "seed {seed}");
        let audit = record::audit_stored(random.game(), random.ledger.secret(), &random.log);
        assert_eq!(audit["problems"], json!([]), "seed {seed}");
    }
}

#[test]
fn a_stored_log_may_stop_wherever_the_game_waits_and_nowhere_else() {
    let slaps = fixtures::json("slaps");
    let log = fixtures::log(&slaps);
    for length in 1..=log.len() {
        let ledger = fixtures::folded(&slaps, length);
        let game = ledger.game();
        let waits = match game.status() {
            Status::Open => game.view(None).seats.len() < game.options().seats(),
            Status::Playing => game.waiting_on().any(|seat| !game.legal_actions(seat).is_empty()),
            Status::Finished | Status::Cancelled => true,
        };
        let outcome = record::verify_stored(game, ledger.secret(), &log[..length]);
        assert_eq!(outcome.is_ok(), waits, "{length} events: {outcome:?}");
    }
}
