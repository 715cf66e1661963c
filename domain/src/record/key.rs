//! The Ed25519 keys that sign records and receipts.

use std::{fmt, str::FromStr};

use ed25519_dalek::{Signer, VerifyingKey};
use utoipa::ToSchema;

use crate::log::{ParseError, Secret, serde_as_text};

/// A server's private key. It can be neither serialised nor printed by accident.
#[derive(Clone)]
pub struct SigningKey(ed25519_dalek::SigningKey);

/// A server's Ed25519 public key, as 64 hex digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ToSchema)]
#[schema(value_type = String, pattern = "^[0-9a-f]{64}$")]
pub struct PublicKey(pub [u8; 32]);

/// An Ed25519 signature, as 128 hex digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, ToSchema)]
#[schema(value_type = String, pattern = "^[0-9a-f]{128}$")]
pub struct Signature(pub [u8; 64]);

impl SigningKey {
    /// A new key from the operating system.
    pub fn random() -> Self {
        Self::from_bytes(Secret::random().reveal())
    }

    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(ed25519_dalek::SigningKey::from_bytes(&bytes))
    }

    pub fn to_bytes(&self) -> [u8; 32] {
        self.0.to_bytes()
    }

    pub fn public_key(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes())
    }

    pub(super) fn sign(&self, message: &str) -> Signature {
        Signature(self.0.sign(message.as_bytes()).to_bytes())
    }
}

impl PublicKey {
    /// Strict, because under a key of small order one signature fits every message.
    pub(super) fn signed(self, message: &str, signature: Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        VerifyingKey::from_bytes(&self.0)
            .and_then(|key| key.verify_strict(message.as_bytes(), &signature))
            .is_ok()
    }
}

/// Takes hex as people paste it: in either case, and with white space around it.
pub(super) fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    let mut bytes = [0; N];
    hex::decode_to_slice(text.trim(), &mut bytes).ok().map(|()| bytes)
}

impl FromStr for SigningKey {
    type Err = ParseError;

    /// The error never quotes `text`, which may be a real key with one slip in it.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        (from_hex(text).map(Self::from_bytes))
            .ok_or_else(|| ParseError("a signing key is 64 hex digits".to_owned()))
    }
}

impl fmt::Debug for SigningKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SigningKey(..)")
    }
}

macro_rules! as_hex {
    ($name:ident, $expected:literal) => {
        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&hex::encode(self.0))
            }
        }

        impl FromStr for $name {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                from_hex(text).map(Self).ok_or_else(|| ParseError::new(text, $expected))
            }
        }

        serde_as_text!($name);
    };
}

as_hex!(PublicKey, "a public key, which is 64 hex digits");
as_hex!(Signature, "a signature, which is 128 hex digits");

#[cfg(test)]
mod tests {
    use super::*;

    /// The first test vector of RFC 8032.
    const PRIVATE: &str = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60";
    const PUBLIC: &str = "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a";

    #[test]
    fn a_configured_key_has_its_known_public_key() {
        let key: SigningKey = format!("{}\n", PRIVATE.to_uppercase()).parse().unwrap();
        assert_eq!(key.public_key().to_string(), PUBLIC);
        assert_eq!(hex::encode(key.to_bytes()), PRIVATE);
    }

    #[test]
    fn a_signing_key_is_never_printed_even_when_mistyped() {
        assert_eq!(format!("{:?}", SigningKey::random()), "SigningKey(..)");
        let error = PRIVATE[1..].parse::<SigningKey>().unwrap_err();
        assert_eq!(error.to_string(), "a signing key is 64 hex digits");
    }

    #[test]
    fn a_key_of_small_order_signs_nothing() {
        fn identity<const N: usize>() -> [u8; N] {
            std::array::from_fn(|index| u8::from(index == 0))
        }
        assert!(!PublicKey(identity()).signed("anything", Signature(identity())));
    }
}
