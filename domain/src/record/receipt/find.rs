//! Finding receipts in whatever a player has saved: a list, a server's answer or a mail.

use std::{collections::HashSet, sync::LazyLock};

use regex::Regex;

use super::Receipt;
use crate::{log::ParseError, text};

/// `{"alg"` in base64, with which every signed receipt starts.
const START: &str = "eyJhbGci";

/// Mail programs wrap and quote long lines. A signature is 86 characters, so its end is still clear.
static RECEIPT: LazyLock<Regex> = LazyLock::new(|| {
    let signed = format!(r"{START}[\w\s>-]+\.[\w\s>-]+\.(?:[\s>]*[\w-]){{86}}");
    Regex::new(&format!(r"(?-u){signed}|\b\d+:[[:xdigit:]]{{16,}}\b"))
        .expect("the pattern is valid")
});

/// Each distinct receipt in a file, of which there must be at least one.
pub fn find_receipts(file: &[u8]) -> Result<Vec<Receipt>, ParseError> {
    let text = text::decode(file).map_err(|why| ParseError(why.to_string()))?;
    // The soft line breaks of a mail that was saved as it came.
    let text = text.replace("=\r\n", "").replace("=\n", "");
    let unwrap = |found: &str| found.replace(|it: char| it == '>' || it.is_whitespace(), "");
    let mut found: Vec<_> = RECEIPT.find_iter(&text).map(|it| unwrap(it.as_str())).collect();
    if found.iter().filter(|it| it.starts_with(START)).count() < text.matches(START).count() {
        return Err(ParseError("a receipt in it is cut short. Copy it again".into()));
    }
    if found.is_empty() {
        let why =
            "it holds no receipt: a signed one starts with `eyJ`, and an older one is SEQ:HASH";
        return Err(ParseError(why.into()));
    }
    let mut seen = HashSet::new();
    found.retain(|it| seen.insert(it.clone()));
    found.iter().map(|it| it.parse()).collect()
}
