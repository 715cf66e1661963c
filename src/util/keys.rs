//! Unguessable text: tokens, invites and the like.

use subtle::ConstantTimeEq;

/// `BYTES` random bytes as lower-case hex, which survives URLs, shells and mail.
pub(crate) fn random_key<const BYTES: usize>() -> String {
    hex::encode(rand::random::<[u8; BYTES]>())
}

/// Whether `offered` is `key`, in a time that does not tell how much of it was right.
pub(crate) fn opens(key: &str, offered: Option<&str>) -> bool {
    offered.is_some_and(|offered| offered.trim().as_bytes().ct_eq(key.as_bytes()).into())
}

/// The key in what somebody has pasted: the key alone, or a link with it in one of these `parameters`.
pub(crate) fn key_in(pasted: &str, parameters: &[&str]) -> String {
    let mut pairs = pasted.split(['?', '&']).filter_map(|pair| pair.split_once('='));
    let linked = pairs.find(|(name, _)| parameters.contains(&name.trim()));
    let key = linked.map_or(pasted, |(_, key)| key);
    key.trim_matches(|end: char| !end.is_alphanumeric()).to_ascii_lowercase()
}
