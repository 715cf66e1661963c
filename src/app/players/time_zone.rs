//! A player's time zone.

use std::{fmt, str::FromStr};

use chrono_tz::{TZ_VARIANTS, Tz};
use utoipa::ToSchema;

use crate::domain::log::{ParseError, serde_as_text};

/// A name from the IANA time zone database, in any letter case.
#[derive(Debug, Clone, Copy, ToSchema)]
#[schema(value_type = String, example = "Pacific/Honolulu")]
pub(crate) struct TimeZone(pub(crate) Tz);

impl FromStr for TimeZone {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim().replace(' ', "_");
        let zone = TZ_VARIANTS.iter().find(|zone| zone.name().eq_ignore_ascii_case(&name));
        zone.copied()
            .map(Self)
            .ok_or_else(|| ParseError::new(text, "a time zone, like Europe/Paris"))
    }
}

impl fmt::Display for TimeZone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.0.name())
    }
}

serde_as_text!(TimeZone);
