//! A time as a caller gives it, which may be a whole day.

use chrono::{DateTime, NaiveDate, NaiveTime};
use serde::Deserialize;
use utoipa::ToSchema;

use super::LocalTime;
use crate::{
    domain::log::{ParseError, Timestamp},
    store::Profile,
};

/// An RFC 3339 time, or a date.
#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, example = "2027-01-18")]
pub(crate) struct When(Given);

#[derive(Debug, Clone, Copy)]
enum Given {
    Moment(Timestamp),
    Day(NaiveDate),
}

impl TryFrom<String> for When {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        let time = |text: &str| DateTime::parse_from_rfc3339(text).map(|it| it.to_utc());
        // In a query, an offset's `+` that was not escaped arrives as a space.
        (time(text.trim()).or_else(|_| time(&text.trim().replace(' ', "+"))))
            .map(|it| Given::Moment(Timestamp::from_utc(it)))
            .or_else(|_| text.trim().parse().map(Given::Day))
            .map(Self)
            .map_err(|_| {
                ParseError::new(
                    &text,
                    "a date like 2027-01-18, or a time like 2027-01-18T09:00:00Z",
                )
            })
    }
}

impl When {
    /// A day starts in UTC.
    pub(crate) fn start(self) -> Timestamp {
        match self.0 {
            Given::Moment(moment) => moment,
            Given::Day(day) => Timestamp::from_utc(day.and_time(NaiveTime::MIN).and_utc()),
        }
    }

    /// A day ends in UTC.
    pub(crate) fn end(self) -> Timestamp {
        match self.0 {
            Given::Moment(moment) => moment,
            Given::Day(_) => self.start().plus(86_400_000),
        }
    }

    /// A day ends in the player's time zone.
    pub(crate) fn end_for(self, player: &Profile) -> Timestamp {
        match self.0 {
            Given::Moment(moment) => moment,
            Given::Day(day) => LocalTime::of(player, player.created_at).end_of(day),
        }
    }
}
