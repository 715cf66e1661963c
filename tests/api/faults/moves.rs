//! Pairing what clients were told with what the logs hold, one to one.

use std::collections::{BTreeMap, HashSet};

use super::{caller::Write, site::Logs};
use crate::support::*;

pub fn check(logs: &Logs, writes: &[Write]) {
    let mut by_game: BTreeMap<&str, Vec<&Write>> =
        logs.keys().map(|game| (game.as_str(), Vec::new())).collect();
    for write in writes {
        by_game.entry(&write.game).or_default().push(write);
    }
    let mut wrong = Vec::new();
    for (game, writes) in by_game {
        let found = findings(logs.get(game).map_or(&[], Vec::as_slice), &writes);
        wrong.extend(found.into_iter().map(|finding| format!("game {game}: {finding}")));
    }
    assert!(wrong.is_empty(), "the logs differ from what clients were told:\n{}", wrong.join("\n"));
}

fn findings(log: &[Value], writes: &[&Write]) -> Vec<String> {
    let (mut found, mut paired) = (Vec::new(), HashSet::new());
    for Write { event: asked, seq, hash, .. } in writes.iter().filter(|write| write.status != 409) {
        let told = log.get(..seq.as_u64().unwrap() as usize).unwrap_or_default();
        // An answer names the end of its append, in which only the move itself is a client's.
        let own = told.iter().rfind(|event| is_a_clients(event));
        if told.last().is_none_or(|last| last["hash"] != *hash) {
            found
                .push(format!("{asked} was acknowledged at seq {seq}, but that hash is not there"));
        } else if !own.is_some_and(|own| fits(own, asked) && paired.insert(&own["seq"])) {
            found.push(format!("{asked} was acknowledged at seq {seq}, but is not the move there"));
        }
    }
    for event in log.iter().filter(|event| is_a_clients(event) && !paired.contains(&event["seq"])) {
        let like = |refused: bool| {
            writes.iter().any(|write| (write.status == 409) == refused && fits(event, &write.event))
        };
        let why = match (like(true), like(false)) {
            (true, true) => "was refused, or is there twice",
            (true, false) => "was refused",
            (false, true) => "is there twice",
            (false, false) => "was sent by nobody",
        };
        found.push(format!("{} at seq {} {why}", event["type"], event["seq"]));
    }
    for Write { event, seq, .. } in writes.iter().filter(|write| write.wavered) {
        found.push(format!("{event} at seq {seq} got another answer when it was repeated"));
    }
    // The one trace that a refusal may leave. Its request may have been accepted on a retry.
    let mut asked: Vec<&Value> = writes.iter().map(|write| &write.event["data"]).collect();
    for event in log.iter().filter(|event| event["type"] == "pickup_refused") {
        let seat = &event["data"]["seat"];
        match asked.iter().position(|data| data["from"] == "discard" && data["seat"] == *seat) {
            Some(request) => _ = asked.swap_remove(request),
            None => found.push(format!("nobody asked for the pickup at seq {}", event["seq"])),
        }
    }
    found
}

/// As opposed to what the rules, orders, bots and clocks do.
fn is_a_clients(event: &Value) -> bool {
    const ALWAYS: [&str; 9] = [
        "player_joined",
        "player_left",
        "player_removed",
        "lobby_closed",
        "entropy_set",
        "orders_set",
        "time_given",
        "stand_in_ended",
        "seat_handed_over",
    ];
    ALWAYS.contains(&text(&event["type"]))
        || event["data"]["by"] == "player"
        || event["data"]["reason"] == "resigned"
}

fn fits(event: &Value, asked: &Value) -> bool {
    let mut fields = asked["data"].as_object().unwrap().iter();
    event["type"] == asked["type"] && fields.all(|(name, value)| event["data"][name] == *value)
}
