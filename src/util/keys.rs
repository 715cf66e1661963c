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
