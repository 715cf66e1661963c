use chrono::{DateTime, SecondsFormat};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;

use super::*;

fn counting_secret() -> Secret {
    Secret::from_bytes(std::array::from_fn(|index| index as u8))
}

fn canonical(text: &str) -> Result<String, String> {
    let data = serde_json::from_str::<Data>(text).map_err(|error| error.to_string())?;
    Ok(data.as_str().to_owned())
}

#[test]
fn the_commitment_and_the_seed_have_their_known_values() {
    let secret = counting_secret();
    assert_eq!(
        secret.commitment().to_string(),
        "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd"
    );
    assert_eq!(
        secret.seed(["", "alice", "bob-2"]).0.to_string(),
        "1b57692e5cdec8b97b8c207dae9adc55a46f91a475386f28ed07b82ade2b52ff"
    );
}

#[test]
fn the_chain_has_its_known_values() {
    let secret = counting_secret();
    let at: Timestamp = "2027-01-05T09:30:00.000Z".parse().unwrap();
    let event = json!({"type": "example", "data": {"b": [1, null, true], "a": "red-ku"}});
    let first = Entry::seal(&event, at, None, &secret);
    let event = json!({"type": "example", "data": {}});
    let second = Entry::seal(&event, at.plus(250), Some(&first.head()), &secret);
    assert_eq!(
        [first.hash.to_string(), second.hash.to_string()],
        [
            "005c3195d3aeb99a4772e49812766a458fe665e704852ac75492750bc879fd64",
            "18159d3cfe410d59fe4e5fe49209265b3629a02010c982995c6ed5f7d8472632"
        ]
    );
}

#[test]
fn data_is_sorted_at_every_depth_and_loses_its_white_space() {
    let text = r#" {"z": [ ], "a": {"y": -3, "x": [ {}, "a\",\u0041" ]}} "#;
    assert_eq!(canonical(text).unwrap(), r#"{"a":{"x":[{},"a\",A"],"y":-3},"z":[]}"#);
}

#[test]
fn data_that_readers_could_disagree_about_is_refused() {
    for (text, cause) in [
        (r#"{"a": 1.0}"#, "floating point"),
        (r#"{"a": 9007199254740992}"#, "too large"),
        (r#"{"a": 1, "a": 2}"#, "repeated"),
        (r#"{"a": "kū"}"#, "ASCII"),
        (r#"{"a": "\u0000"}"#, "ASCII"),
    ] {
        assert!(canonical(text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn a_time_has_one_spelling() {
    assert_eq!(Timestamp::from_millis(0).to_string(), "1970-01-01T00:00:00.000Z");
    for other in ["2027-01-05T09:30:00Z", "2027-01-05T09:30:00.000+00:00", "2027-01-05"] {
        assert!(other.parse::<Timestamp>().is_err(), "{other}");
    }
}

#[test]
fn a_secret_does_not_print_itself() {
    assert_eq!(format!("{:?}", counting_secret()), "Secret(..)");
}

#[test]
fn a_time_is_written_and_read_as_chrono_does() {
    let written = |at: Timestamp| at.to_utc().to_rfc3339_opts(SecondsFormat::Millis, true);
    let (mut rng, last) = (StdRng::seed_from_u64(4), Timestamp::from_millis(i64::MAX).millis());
    let edges = [
        "1969-12-31T23:59:59.999Z",
        "2016-12-31T23:59:60.000Z",
        "2028-02-29T00:00:00.000Z",
        "2100-02-29T00:00:00.000Z",
    ];
    let mut texts = edges.map(String::from).to_vec();
    for round in 0..20_000 {
        let millis = [0, last].get(round).copied().unwrap_or_else(|| rng.random_range(0..last));
        let at = Timestamp::from_millis(millis);
        assert_eq!(at.to_string(), written(at));
        let mut mistyped = written(at).into_bytes();
        mistyped[rng.random_range(0..24)] = rng.random_range(b' '..=b'z');
        texts.extend([written(at), String::from_utf8(mistyped).unwrap()]);
    }
    for text in texts {
        let plain = DateTime::parse_from_rfc3339(&text).map(|it| Timestamp::from_utc(it.to_utc()));
        assert_eq!(text.parse().ok(), plain.ok().filter(|&at| written(at) == text), "{text}");
    }
}
