//! A game's secret and all that follows from it: the commitment, the chain's key and the shuffles.

use std::{fmt, str::FromStr};

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest as _, Sha256};
use utoipa::ToSchema;

use super::{ParseError, serde_as_text};

/// A SHA-256 or HMAC-SHA256 value, written as 64 lower-case hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, ToSchema)]
#[schema(value_type = String, example = "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd")]
pub struct Digest(#[doc(hidden)] pub [u8; 32]);

impl Digest {
    const LEN: usize = 64;

    #[doc(hidden)]
    pub fn of(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes).into())
    }

    /// Arithmetic, unlike the `hex` crate's table, compiles to vector instructions.
    pub(super) fn digits(&self) -> [u8; Self::LEN] {
        let digit = |value: u8| value + if value < 10 { b'0' } else { b'a' - 10 };
        let mut digits = [0; Self::LEN];
        for (pair, byte) in digits.as_chunks_mut().0.iter_mut().zip(self.0) {
            *pair = [digit(byte >> 4), digit(byte & 0xF)];
        }
        digits
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.digits()).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Digest {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // Hashes are random, so a branch on each digit would mostly be mispredicted.
        let is_digit = |digit: &u8| digit.is_ascii_digit() | (b'a'..=b'f').contains(digit);
        let value = |digit: u8| (digit & 0xF) + 9 * (digit >> 6);
        match <&[u8; 64]>::try_from(text.as_bytes()) {
            Ok(digits) if digits.iter().filter(|digit| is_digit(digit)).count() == 64 => {
                Ok(Self(std::array::from_fn(|at| {
                    value(digits[2 * at]) << 4 | value(digits[2 * at + 1])
                })))
            }
            _ => Err(ParseError::new(text, "64 lower-case hex digits")),
        }
    }
}

serde_as_text!(Digest);

/// The 32 bytes that fix a game's shuffles and key its chain. Whoever has them knows every hand,
/// so they can be neither serialised nor printed by accident.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret([u8; 32]);

impl Secret {
    /// A new secret from the operating system.
    ///
    /// # Panics
    ///
    /// If the operating system has no source of randomness.
    pub fn random() -> Self {
        use rand::TryRng;
        let mut bytes = [0; 32];
        rand::rngs::SysRng.try_fill_bytes(&mut bytes).expect("the system supplies random bytes");
        Self(bytes)
    }

    /// A chosen secret, for a game that can be played again.
    pub fn from_bytes(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }

    /// The bytes themselves.
    pub fn reveal(&self) -> [u8; 32] {
        self.0
    }

    /// What is published before the deal, so that the secret cannot be changed after it.
    pub fn commitment(&self) -> Digest {
        Digest::of(&self.0)
    }

    #[doc(hidden)]
    pub fn chain_key(&self) -> ChainKey {
        ChainKey(keyed(&self.0))
    }

    /// The seed for a table whose seats, in order, gave this entropy.
    #[doc(hidden)]
    pub fn seed<'a>(&self, entropy: impl IntoIterator<Item = &'a str>) -> Seed {
        let entropy: Vec<&str> = entropy.into_iter().collect();
        Seed(sign(keyed(&self.0), format!("seed:{}", entropy.join(",")).as_bytes()))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}

/// A secret made ready for HMACs. Keying is two of the seven SHA-256 blocks that an entry's hash
/// takes, so whoever checks many entries keeps one. It is too large to keep with every game.
pub struct ChainKey(Hmac<Sha256>);

impl ChainKey {
    pub(super) fn sign(&self, message: &[u8]) -> Digest {
        sign(self.0.clone(), message)
    }
}

/// The source of every random outcome in one game.
pub struct Seed(pub(super) Digest);

impl Seed {
    /// Shuffles `items`, top first. Their `Ord` must be the order of their names.
    ///
    /// It is spelled out in HMACs, not left to a generator, so that any language can repeat it.
    #[doc(hidden)]
    pub fn shuffle<T: Ord>(&self, label: &str, mut items: Vec<T>) -> Vec<T> {
        use fmt::Write;
        items.sort_unstable();
        let mac = keyed(&self.0.0);
        let mut message = String::new();
        let mut keyed_items = Vec::with_capacity(items.len());
        for (index, item) in items.into_iter().enumerate() {
            message.clear();
            let _ = write!(message, "{label}:{index}");
            keyed_items.push((sign(mac.clone(), message.as_bytes()).0, item));
        }
        keyed_items.sort_unstable();
        keyed_items.into_iter().map(|(_, item)| item).collect()
    }
}

fn keyed(key: &[u8; 32]) -> Hmac<Sha256> {
    Hmac::new_from_slice(key).expect("HMAC takes a key of any length")
}

fn sign(mac: Hmac<Sha256>, message: &[u8]) -> Digest {
    Digest(mac.chain_update(message).finalize().into_bytes().into())
}
