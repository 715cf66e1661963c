use std::{fmt, str::FromStr};

use chrono::{DateTime, SecondsFormat, Utc};
use utoipa::ToSchema;

use super::{ParseError, serde_as_text};

/// A moment in UTC, to the millisecond.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, ToSchema)]
#[schema(value_type = String, format = DateTime, example = "2027-01-05T09:30:00.000Z")]
pub struct Timestamp(i64);

impl Timestamp {
    /// The end of the year 9999. Later years have no four-digit form.
    const LAST: i64 = 253_402_300_799_999;

    /// The moment `millis` after the start of 1970, kept within the years 1970 to 9999.
    pub fn from_millis(millis: i64) -> Self {
        Self(millis.clamp(0, Self::LAST))
    }

    /// Milliseconds since the start of 1970.
    pub fn millis(self) -> i64 {
        self.0
    }

    /// This moment, `millis` later.
    #[must_use]
    pub fn plus(self, millis: u64) -> Self {
        Self::from_millis(self.0.saturating_add_unsigned(millis))
    }

    pub(crate) fn minus(self, millis: u64) -> Self {
        Self::from_millis(self.0.saturating_sub_unsigned(millis))
    }

    /// The milliseconds from `earlier` to this moment, or 0 if it is not earlier.
    pub fn since(self, earlier: Self) -> u64 {
        u64::try_from(self.0 - earlier.0).unwrap_or(0)
    }

    pub(crate) fn from_utc(moment: DateTime<Utc>) -> Self {
        Self::from_millis(moment.timestamp_millis())
    }

    /// Reads any RFC 3339 spelling of a whole millisecond, as a typed client may write one back.
    pub(crate) fn from_any_spelling(text: &str) -> Result<Self, ParseError> {
        // The text is looked at too, because chrono drops the digits beyond a nanosecond.
        let fraction = text.split_once('.').map_or("", |(_, fraction)| fraction);
        let mut finer = fraction.bytes().take_while(u8::is_ascii_digit).skip(3);
        let given = DateTime::parse_from_rfc3339(text).ok().filter(|_| finer.all(|it| it == b'0'));
        (given.map(|given| Self::from_utc(given.to_utc())))
            .filter(|moment| given.is_some_and(|given| moment.to_utc() == given))
            .ok_or_else(|| ParseError::new(text, "a time like 2027-01-05T09:30:00.000Z"))
    }

    pub(crate) fn to_utc(self) -> DateTime<Utc> {
        DateTime::from_timestamp_millis(self.0).unwrap_or_default()
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_utc().to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl FromStr for Timestamp {
    type Err = ParseError;

    /// Takes only the form that is written, because the text of a time is hashed.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        DateTime::parse_from_rfc3339(text)
            .ok()
            .map(|moment| Self::from_utc(moment.to_utc()))
            .filter(|moment| moment.to_string() == text)
            .ok_or_else(|| ParseError::new(text, "a time like 2027-01-05T09:30:00.000Z"))
    }
}

serde_as_text!(Timestamp);
