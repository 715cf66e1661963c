//! Working out from the logs which notices are required, and waiting for them.

use std::{collections::BTreeSet, time::Duration};

use super::{
    caller::Caller,
    site::{Logs, Site},
};
use crate::support::*;

/// Longer than a dead node's claim. The limit only keeps a broken build from hanging.
const PATIENCE: Duration = Duration::from_secs(90);

/// Spares the run the longer waits between attempts. Claims, which are shorter, lapse by themselves.
const HASTEN_RETRIES: &str = "
    UPDATE outbox SET due_at = now()
    WHERE attempts > 0 AND due_at BETWEEN now() + '21 seconds' AND now() + '3 hours'";

/// Far more notices are made than end up required, and none may be stuck. Warnings wait for their time.
const UNSETTLED: &str = "
    SELECT FROM outbox WHERE status IN ('pending', 'failed') AND message ->> 'type' <> 'deadline_near'";

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Notice {
    kind: String,
    game: String,
    player: String,
    /// The event that it tells of. For a notice about a turn, the start of that turn.
    seq: u64,
}

pub async fn check(site: &Site, caller: &Caller<'_>, logs: &Logs, receiver: &Receiver) {
    let mut required = BTreeSet::new();
    for (game, log) in logs {
        required.extend(required_in(game, log, &caller.view(&site.node(0), game).await));
    }
    let kinds: BTreeSet<&str> = required.iter().map(|notice| notice.kind.as_str()).collect();
    for kind in ["game_started", "game_over", "you_timed_out"] {
        assert!(kinds.contains(kind), "the run owes no {kind}");
    }

    let began = tokio::time::Instant::now();
    loop {
        let mut posts = receiver.posts();
        // A node that is killed just after connecting leaves an empty one.
        posts.retain(|post| post["raw"] != "");
        let delivered = posts.iter().map(|post| read(&post["body"], logs)).collect();
        let missing: Vec<&Notice> = required.difference(&delivered).collect();
        let stuck = site.execute(UNSETTLED).await;
        if missing.is_empty() && stuck == 0 {
            return println!(
                "{} notices required, of {kinds:?}; {} posts",
                required.len(),
                posts.len()
            );
        }
        assert!(
            began.elapsed() < PATIENCE,
            "{stuck} notices are stuck; required and missing: {missing:#?}"
        );
        site.execute(HASTEN_RETRIES).await;
        tokio::time::sleep(Duration::from_millis(500)).await;
    }
}

/// Those that cannot have gone out of date: they never do, or the game still stands where they
/// were made. `view` is the log's last state.
fn required_in(game: &str, log: &[Value], view: &Value) -> Vec<Notice> {
    let everyone = each(&view["seats"], "seat");
    let playing = view["status"] == "playing";
    let mut required = Vec::new();
    let mut tell = |kind: &str, seats: &[Value], event: &Value| {
        let players = seats.iter().map(|seat| &view["seats"][number(seat) as usize]["player_id"]);
        required.extend(players.filter_map(Value::as_str).map(|player| Notice {
            kind: kind.into(),
            game: game.into(),
            player: player.into(),
            seq: number(&event["seq"]),
        }));
    };
    for event in log {
        match text(&event["type"]) {
            "cards_dealt" if playing => tell("game_started", &everyone, event),
            "game_finished" => tell("game_over", &everyone, event),
            "turn_timed_out" => tell("you_timed_out", &[event["data"]["seat"].clone()], event),
            _ => {}
        }
    }
    if playing {
        let (turn, window) = (last_turn(log), &view["slap_window"]);
        if window["holds_until"].is_null() {
            tell("your_turn", &[turn["data"]["seat"].clone()], turn);
        } else {
            tell("you_may_slap", list(&window["waiting_for"]), turn);
        }
    }
    required
}

/// The notice in a post, which must tell of something that is in the log.
fn read(body: &Value, logs: &Logs) -> Notice {
    let (kind, data) = (text(&body["type"]), &body["data"]);
    let game = text(&data["game_id"]);
    let told = logs.get(game).and_then(|log| log.get(..number(&data["seq"]) as usize));
    let told = told.unwrap_or_else(|| panic!("{body} tells of an event that is not in the log"));
    let (event, behind) = match kind {
        "game_started" => (told.last().unwrap(), "cards_dealt"),
        "game_over" => (told.last().unwrap(), "game_finished"),
        "you_timed_out" => (told.last().unwrap(), "turn_timed_out"),
        "seat_taken" => (told.last().unwrap(), "player_joined"),
        _ => (last_turn(told), "turn_started"),
    };
    assert_eq!(event["type"], behind, "{body} tells of something that did not happen");
    let (player, seq) = (text(&data["player_id"]).into(), number(&event["seq"]));
    Notice { kind: kind.into(), game: game.into(), player, seq }
}

fn last_turn(log: &[Value]) -> &Value {
    log.iter().rfind(|event| event["type"] == "turn_started").unwrap()
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}
