use std::{fmt, str::FromStr};

use utoipa::ToSchema;
use uuid::Uuid;

use super::{ParseError, serde_as_text};

macro_rules! id {
    ($name:ident, $doc:literal, $expected:literal) => {
        #[doc = $doc]
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, ToSchema)]
        #[schema(value_type = String, format = Uuid)]
        pub struct $name(#[doc(hidden)] pub Uuid);

        impl $name {
            /// A new id, unlike any other.
            pub fn random() -> Self {
                Self(Uuid::new_v4())
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseError;

            fn from_str(text: &str) -> Result<Self, ParseError> {
                text.parse().map(Self).map_err(|_| ParseError::new(text, $expected))
            }
        }

        serde_as_text!($name);
    };
}

id!(GameId, "Names a game and its log.", "a game id, which is a UUID");
id!(
    PlayerId,
    "Names a person. It is all that a log knows of them.",
    "a player id, which is a UUID"
);
id!(OfferId, "Names an offer of a seat.", "an offer's id, which is a UUID");
