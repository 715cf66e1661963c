//! The log: numbered, timed and hash-chained events. It knows no game.
//!
//! A game is a [`Decider`]. A [`Ledger`] pairs one with its [`Secret`] and seals what it decides
//! into [`Entry`]s; folding those entries again gives the same ledger.

mod data;
mod decider;
mod entry;
mod ids;
mod ledger;
mod secret;
mod time;

pub use data::Data;
#[doc(hidden)]
pub use decider::Sealed;
pub use decider::{Decider, Decision};
pub use entry::{Entry, Head, Seq};
pub use ids::{GameId, OfferId, PlayerId};
pub use ledger::{BadEntry, Ledger};
#[doc(hidden)]
pub use secret::{ChainKey, Seed};
pub use secret::{Digest, Secret};
pub use time::Timestamp;

/// Text that is not what it should be. The message says what was expected.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ParseError(#[doc(hidden)] pub String);

impl ParseError {
    /// Quotes only the start of `text`, since it may be anything a stranger sent.
    #[doc(hidden)]
    pub fn new(text: &str, expected: &str) -> Self {
        let start: String = text.chars().take(40).collect();
        let more = if start.len() < text.len() { "…" } else { "" };
        Self(format!("{start:?}{more} is not {expected}"))
    }
}

/// A string, borrowed from the input where it can be.
#[derive(serde::Deserialize)]
#[serde(transparent)]
pub struct Text<'a>(#[serde(borrow)] pub std::borrow::Cow<'a, str>);

/// Gives a type with `Display` and `FromStr` the same form in JSON. One that has its text at hand
/// can say how to write it, which spares formatting.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($type:ty) => {
        $crate::log::serde_as_text!($type, |it, to| to.collect_str(it));
    };
    ($type:ty, |$it:ident, $to:ident| $write:expr) => {
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let ($it, $to) = (self, to);
                $write
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = $crate::log::Text::deserialize(from)?;
                text.0.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
#[doc(hidden)]
pub use serde_as_text;

#[cfg(test)]
mod tests;
