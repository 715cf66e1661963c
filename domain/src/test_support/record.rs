//! Making, forging and checking records without a server.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use ed25519_dalek::Signer;
use serde_json::{Value, json};

use crate::{
    log::{Entry, Head, Secret, Seq},
    record::{Audit, Label, LogAudit, Record, SigningKey, Trust, Unverified, verify_log},
    rules::{Event, Game, Seat, View},
};

const NAMES: [&str; 6] = ["Alana", "Bo", "Cy", "Dara", "Eli", "Fen"];

fn key() -> SigningKey {
    SigningKey::from_bytes([7; 32])
}

/// The key that [`signed`] and [`forged`] sign with.
pub fn public_key() -> String {
    key().public_key().to_string()
}

/// The record of a card game's log, as JSON.
pub fn signed(secret: &Secret, log: &[Entry]) -> String {
    let events = || log.iter().filter_map(|entry| entry.event().ok());
    let Some(Event::GameCreated(created)) = events().next() else { panic!("no game is created") };
    let players = events().filter_map(|event| match event {
        Event::PlayerJoined(joined) => joined.player_id,
        _ => None,
    });
    let labels = players.zip(NAMES).map(|(id, name)| Label::new(id, Some(name.to_owned())));
    let record =
        Record::sign(created.game_id, secret.clone(), labels.collect(), log.to_vec(), &key());
    serde_json::to_string(&record).expect("a record is JSON")
}

/// `record` numbered, hashed and signed afresh, as an operator could do. `None` if it is too
/// garbled for that.
pub fn forged(record: &Value) -> Option<Value> {
    let secret = secret_of(record)?;
    let log = chained(&secret, serde_json::from_value(record["events"].clone()).ok()?);
    let id = record["game_id"].as_str()?.parse().ok()?;
    let players = serde_json::from_value(record["players"].clone()).ok()?;
    Some(json!(Record::sign(id, secret, players, log, &key())))
}

/// A receipt with any claims, as the holder of the private `key` could make one. It shares no code
/// with the server's own.
pub fn receipt(claims: &Value, key: [u8; 32]) -> String {
    let key = ed25519_dalek::SigningKey::from_bytes(&key);
    let header = json!({"alg": "EdDSA", "kid": hex::encode(key.verifying_key())});
    let text = [&header, claims].map(|part| BASE64.encode(part.to_string())).join(".");
    format!("{text}.{}", BASE64.encode(key.sign(text.as_bytes()).to_bytes()))
}

/// `log` numbered and hashed afresh.
pub fn chained(secret: &Secret, mut log: Vec<Entry>) -> Vec<Entry> {
    let mut head = None::<Head>;
    for entry in &mut log {
        entry.seq = head.map_or(1, |head| head.seq + 1);
        entry.hash = entry.expected_hash(head.as_ref(), &secret.chain_key());
        head = Some(entry.head());
    }
    log
}

pub fn secret_of(record: &Value) -> Option<Secret> {
    Some(Secret::from_bytes(hex::decode(record["secret"].as_str()?).ok()?.try_into().ok()?))
}

/// Why a file did not pass.
#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    Unreadable(String),
    Invalid(Option<Seq>, String),
}

/// What `tikis verify` does, without the process. Gives the number of events.
pub fn verify(file: &[u8]) -> Result<usize, Failure> {
    let record = Unverified::read(file).map_err(|error| Failure::Unreadable(error.to_string()))?;
    let verified = record.verify(&Trust::default());
    verified.map(|verified| verified.record.events.len()).map_err(invalid)
}

/// What `tikis replay` and then `tikis audit` print, for any file that can be read.
pub fn replay_and_audit(file: &[u8]) -> Option<String> {
    let record = Unverified::read(file).ok()?;
    let mut out = Vec::new();
    let (signer, problem) = record.judge(&Trust::default());
    record.replay(Seq::MAX, signer, &mut out).expect("memory takes any text");
    let audit = Audit::of_record(&record, signer, problem.as_ref(), None).ok()?;
    audit.write_text(&record, &mut out).expect("memory takes any text");
    audit.write_csv(&record, "file", &mut std::io::sink()).expect("a sink takes any text");
    Some(String::from_utf8(out).expect("the commands print text"))
}

/// What a server finds when it checks a stored log of `game`.
pub fn verify_stored(game: &Game, secret: &Secret, log: &[Entry]) -> Result<(), Failure> {
    verify_log(game.id, secret, log).map_err(invalid)
}

/// What a server answers when asked to audit a stored log of `game`.
pub fn audit_stored(game: &Game, secret: &Secret, log: &[Entry]) -> Value {
    let mut audit = LogAudit::new(game.id, secret, None);
    log.iter().for_each(|entry| audit.read(entry));
    json!(audit.finish().expect("no moment is looked up"))
}

/// The event in an entry of a card game.
pub fn event_in(entry: &Entry) -> Event {
    entry.event().expect("the entry is a card game's")
}

/// An entry in words, as `viewer` may know it.
pub fn sentence_for(viewer: Option<Seat>, entry: &Entry) -> String {
    crate::record::sentence(&event_in(entry).seen_by(viewer), |seat| NAMES[seat.index()].into())
}

/// A view as plain text.
pub fn table_of(view: &View) -> String {
    crate::record::table_text(view, |seat| NAMES[seat.index()].into())
}

fn invalid(problem: crate::record::Problem) -> Failure {
    Failure::Invalid(problem.seq, problem.to_string())
}
