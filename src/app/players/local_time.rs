//! Times by a player's own clock.

use chrono::{Days, FixedOffset, NaiveDate};

use super::TimeZone;
use crate::{domain::log::Timestamp, store::Profile, util::text::roughly};

const FORMAT: &str = "%A %-d %B at %H:%M";

pub(crate) struct LocalTime {
    pub(crate) zone: Option<TimeZone>,
    pub(crate) utc_offset_secs: Option<i32>,
    pub(crate) now: Timestamp,
}

impl LocalTime {
    pub(crate) fn of(reader: &Profile, now: Timestamp) -> Self {
        let zone = reader.time_zone.as_ref().and_then(|zone| zone.parse().ok());
        Self { zone, utc_offset_secs: reader.utc_offset_secs, now }
    }

    /// The first time after `moment` that the player's clock shows `hour` o'clock.
    pub(crate) fn next_hour(&self, hour: u32, moment: Timestamp) -> Timestamp {
        let next = match (self.zone, self.utc_offset_secs.and_then(FixedOffset::east_opt)) {
            (Some(TimeZone(zone)), _) => next_hour_in(&zone, hour, moment),
            (None, Some(offset)) => next_hour_in(&offset, hour, moment),
            (None, None) => next_hour_in(&chrono::Utc, hour, moment),
        };
        next.unwrap_or(moment.plus(86_400_000))
    }

    /// The midnight at which `day` ends.
    pub(crate) fn end_of(&self, day: NaiveDate) -> Timestamp {
        let noon = day.and_hms_opt(12, 0, 0).unwrap_or_default();
        let offset_secs = match self.zone {
            Some(TimeZone(zone)) => {
                noon.and_utc().with_timezone(&zone).fixed_offset().offset().local_minus_utc()
            }
            None => self.utc_offset_secs.unwrap_or(0),
        };
        self.next_hour(
            0,
            Timestamp::from_millis(
                noon.and_utc().timestamp_millis() - i64::from(offset_secs) * 1000,
            ),
        )
    }

    /// "Tuesday 5 January at 10:30 CET, 3 days from now".
    pub(crate) fn words(&self, moment: Timestamp) -> String {
        let utc = moment.to_utc();
        let offset = self.utc_offset_secs.filter(|&secs| secs != 0).and_then(FixedOffset::east_opt);
        let when = match (self.zone, offset) {
            (Some(TimeZone(zone)), _) => {
                let local = utc.with_timezone(&zone);
                // Many zones have no abbreviation, only an offset.
                let name = local.format("%Z").to_string();
                let name = if name.starts_with(['+', '-']) {
                    local.format("UTC%:z").to_string()
                } else {
                    name
                };
                format!("{} {name}", local.format(FORMAT))
            }
            (None, Some(offset)) => {
                format!("{} UTC{offset}", utc.with_timezone(&offset).format(FORMAT))
            }
            (None, None) => format!("{} UTC", utc.format(FORMAT)),
        };
        format!("{when}, {} from now", roughly(moment.since(self.now) / 1000))
    }
}

fn next_hour_in(zone: &impl chrono::TimeZone, hour: u32, moment: Timestamp) -> Option<Timestamp> {
    let today = moment.to_utc().with_timezone(zone).date_naive();
    let on = |days| {
        let local = today.checked_add_days(Days::new(days))?.and_hms_opt(hour, 0, 0)?;
        Some(Timestamp::from_utc(zone.from_local_datetime(&local).earliest()?.to_utc()))
    };
    (0..=1).filter_map(on).find(|&then| then > moment)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_next_morning_follows_the_zone_through_a_change_of_clocks() {
        let morning = |zone: &str, utc_offset_secs, after: &str| {
            let now = after.parse().unwrap();
            LocalTime { zone: zone.parse().ok(), utc_offset_secs, now }
                .next_hour(8, now)
                .to_string()
        };
        assert_eq!(
            morning("Europe/Paris", None, "2027-03-27T06:59:59.000Z"),
            "2027-03-27T07:00:00.000Z"
        );
        assert_eq!(
            morning("Europe/Paris", None, "2027-03-27T07:00:00.000Z"),
            "2027-03-28T06:00:00.000Z"
        );
        assert_eq!(
            morning("", Some(-36_000), "2027-03-27T07:00:00.000Z"),
            "2027-03-27T18:00:00.000Z"
        );
        assert_eq!(morning("", None, "2027-03-27T09:00:00.000Z"), "2027-03-28T08:00:00.000Z");
    }
}
