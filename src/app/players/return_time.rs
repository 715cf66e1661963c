//! When a player will be back.

use chrono::{DateTime, NaiveDate};
use serde::Deserialize;
use utoipa::ToSchema;

use super::LocalTime;
use crate::{
    domain::log::{ParseError, Timestamp},
    store::Profile,
};

/// An RFC 3339 time, or a date, which means the end of that day in the player's time zone.
#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(try_from = "String")]
#[schema(value_type = String, example = "2027-01-18")]
pub(crate) struct Return(When);

#[derive(Debug, Clone, Copy)]
enum When {
    At(Timestamp),
    After(NaiveDate),
}

impl TryFrom<String> for Return {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Self, ParseError> {
        let time = DateTime::parse_from_rfc3339(text.trim())
            .map(|it| When::At(Timestamp::from_utc(it.to_utc())));
        (time.or_else(|_| text.trim().parse().map(When::After)).map(Self)).map_err(|_| {
            ParseError::new(&text, "a date like 2027-01-18, or a time like 2027-01-18T09:00:00Z")
        })
    }
}

impl Return {
    pub(crate) fn for_player(self, player: &Profile) -> Timestamp {
        match self.0 {
            When::At(moment) => moment,
            When::After(day) => LocalTime::of(player, player.created_at).end_of(day),
        }
    }
}
