//! Checking that no clock ran while moves were refused, and that none followed a jump.

use std::ops::Range;

use super::site::Logs;
use crate::support::*;

/// A refusal is noted when it has been answered, and the end of an outage before it is ordered.
const SLACK_MS: i64 = 5;

/// Times are milliseconds since 1970. `run` is how long the harness ran.
pub fn check(logs: &Logs, outages: &[Range<i64>], run: Range<i64>) {
    let (mut wrong, mut timeouts) = (Vec::new(), 0);
    for (game, log) in logs {
        let turn_ms = log[0]["data"]["options"]["turn_secs"].as_i64().unwrap() * 1000;
        let mut turn_began = 0;
        for event in log {
            let (seq, at) = (&event["seq"], event["at"].as_i64().unwrap());
            if !run.contains(&at) {
                wrong.push(format!("game {game}: seq {seq} is stamped outside the run"));
            }
            match text(&event["type"]) {
                "turn_started" => turn_began = at,
                "stand_in_started" if event["data"]["by"] == "timeout" => turn_began = at,
                "game_cancelled" => wrong.push(format!("game {game} was cancelled")),
                "turn_timed_out" => {
                    let overlap =
                        |it: &Range<i64>| (it.end.min(at) - it.start.max(turn_began)).max(0);
                    let had = at - turn_began - outages.iter().map(overlap).sum::<i64>();
                    timeouts += 1;
                    if had + SLACK_MS < turn_ms {
                        wrong.push(format!(
                            "game {game}: timed out at seq {seq} after {had} ms of play"
                        ));
                    }
                }
                _ => {}
            }
        }
    }
    println!("{timeouts} timeouts");
    assert!(timeouts > 0, "no clock ran out");
    assert!(wrong.is_empty(), "clocks went wrong:\n{}", wrong.join("\n"));
}

pub fn now() -> i64 {
    chrono::Utc::now().timestamp_millis()
}
