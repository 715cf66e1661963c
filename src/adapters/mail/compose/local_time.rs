//! Deadlines in words, by the reader's own clock.

use chrono::FixedOffset;

use crate::{app::players::TimeZone, domain::log::Timestamp, store::Profile, util::text::roughly};

const FORMAT: &str = "%A %-d %B at %H:%M";

pub(in crate::adapters::mail) struct LocalTime {
    pub(super) zone: Option<TimeZone>,
    pub(super) utc_offset_secs: Option<i32>,
    pub(super) now: Timestamp,
}

impl LocalTime {
    pub(in crate::adapters::mail) fn of(reader: &Profile, now: Timestamp) -> Self {
        let zone = reader.time_zone.as_ref().and_then(|zone| zone.parse().ok());
        Self { zone, utc_offset_secs: reader.utc_offset_secs, now }
    }

    /// "Tuesday 5 January at 10:30 CET, 3 days from now".
    pub(super) fn words(&self, moment: Timestamp) -> String {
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
