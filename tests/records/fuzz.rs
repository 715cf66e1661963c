//! Random damage to the fixtures. Each round has its own seed, and every run makes the first few.
//! For more: `TIKIS_FUZZ_ROUNDS=100000 cargo test --release --test records fuzz`

use std::panic::catch_unwind;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tikis::test_support::record;

use crate::fixtures;

fn rounds() -> u64 {
    std::env::var("TIKIS_FUZZ_ROUNDS").map_or(500, |rounds| rounds.parse().unwrap())
}

/// Runs all three commands. None may panic, and none may print what a terminal would obey.
fn survives(file: &[u8], seed: u64) -> bool {
    let run = || (record::verify(file), record::replay_and_audit(file).unwrap_or_default());
    let (verdict, mut printed) = catch_unwind(run).unwrap_or_else(|_| panic!("seed {seed}"));
    if let Err(record::Failure::Unreadable(why) | record::Failure::Invalid(_, why)) = &verdict {
        assert!(!why.contains('\n'), "seed {seed}");
        printed += why;
    }
    assert!(!printed.contains(|c: char| c.is_control() && c != '\n'), "seed {seed}");
    verdict.is_ok()
}

#[test]
fn damaged_bytes_never_panic_and_never_pass_with_other_events() {
    let files = fixtures::ALL.map(fixtures::text);
    let scraps = ["\"", "[", "{", "}", ",", "\\u001b", "\\ud800", "1e999", "-", "\u{feff}", "null"];
    let mut passed = 0;
    for seed in 0..rounds() {
        let mut rng = StdRng::seed_from_u64(seed);
        let original = files.choose(&mut rng).unwrap();
        let mut file = original.clone().into_bytes();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..file.len());
            let end = file.len().min(start + rng.random_range(0..40));
            match rng.random_range(0..4) {
                0 => file[start] ^= 1 << rng.random_range(0..8),
                1 => _ = file.splice(start..end, []),
                2 => _ = file.splice(start..start, file[start..end].to_vec()),
                _ => _ = file.splice(start..start, scraps.choose(&mut rng).unwrap().bytes()),
            }
        }
        if survives(&file, seed) {
            passed += 1;
            let events = |text: &str| {
                let start = text.find(r#""events""#).unwrap();
                let list = &text[start + text[start..].find('[').unwrap()..];
                serde_json::Deserializer::from_str(list).into_iter::<Value>().next().unwrap().ok()
            };
            assert_eq!(events(str::from_utf8(&file).unwrap()), events(original), "seed {seed}");
        }
    }
    assert!(passed > 0, "no damage was harmless, so no events were compared");
}

/// Damage that is hashed and signed gets past the chain, to the rules and the audit.
#[test]
fn forged_events_never_panic() {
    let records = fixtures::ALL.map(fixtures::json);
    let extremes = json!([null, 0, 1, 5, 6, -1, 65_535, 9_007_199_254_740_991_u64, [], "any-any"]);
    for seed in 0..rounds() {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut record = records.choose(&mut rng).unwrap().clone();
        let events = fixtures::events(&mut record);
        for _ in 0..rng.random_range(1..4) {
            let donors = records.choose(&mut rng).unwrap()["events"].as_array().unwrap();
            let mut donor = donors.choose(&mut rng).unwrap().clone();
            let at = rng.random_range(0..events.len());
            match rng.random_range(0..5) {
                0 if events.len() > 1 => _ = events.remove(at),
                1 => {
                    donor["at"] = events[at]["at"].clone();
                    events.splice(at..at, vec![donor; *[1, 2, 100].choose(&mut rng).unwrap()]);
                }
                2 => events[at]["at"] = json!("9999-12-31T23:59:59.999Z"),
                _ => {
                    let data = events[at]["data"].as_object_mut().unwrap();
                    let place = rng.random_range(0..data.len());
                    let (key, field) = data.iter_mut().nth(place).unwrap();
                    let extreme = extremes.as_array().unwrap().choose(&mut rng).unwrap();
                    *field = donor["data"].get(key).unwrap_or(extreme).clone();
                }
            }
        }
        survives(record::forged(&record).unwrap().to_string().as_bytes(), seed);
    }
}
