//! Text as people's tools save it, and numbers as people say them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// Bytes that are not Unicode text.
#[derive(Debug, thiserror::Error)]
#[error("it is not UTF-8 or UTF-16 text")]
pub struct NotText;

/// Reads UTF-8, with or without a byte-order mark, or UTF-16 with one, as PowerShell writes it.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]).ok_or(NotText)
}

/// "1 day", "2 days".
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

const UNITS: [(&str, u64); 4] = [("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1)];

/// A length of time, to the nearest of the largest unit that it has two of.
pub fn roughly(secs: u64) -> String {
    let (unit, size) = UNITS.into_iter().find(|&(_, size)| secs >= 2 * size).unwrap_or(UNITS[3]);
    counted((secs + size / 2) / size, unit)
}

/// A length of time in the largest unit that divides it.
pub fn exactly(secs: u64) -> String {
    let divides = |&(_, size): &(_, u64)| secs >= size && secs.is_multiple_of(size);
    let (unit, size) = UNITS.into_iter().find(divides).unwrap_or(UNITS[3]);
    counted(secs / size, unit)
}
