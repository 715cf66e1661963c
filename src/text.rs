//! Text as people's tools save it, and as pages show it.

use std::borrow::Cow;

/// Bytes that are not Unicode text.
#[derive(Debug, thiserror::Error)]
#[error("it is not UTF-8 or UTF-16 text")]
pub(crate) struct NotText;

/// Reads UTF-8, with or without a byte-order mark, or UTF-16 with one, as PowerShell writes it.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    let (rest, unit): (_, fn([u8; 2]) -> u16) = match bytes {
        [0xFF, 0xFE, rest @ ..] => (rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => (rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            return str::from_utf8(rest).map(Cow::Borrowed).map_err(|_| NotText);
        }
    };
    let (pairs, []) = rest.as_chunks() else { return Err(NotText) };
    let characters = char::decode_utf16(pairs.iter().copied().map(unit));
    characters.collect::<Result<String, _>>().map(Cow::Owned).map_err(|_| NotText)
}

/// `text` as it must be written in HTML, in an element or in a quoted attribute.
pub(crate) fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
