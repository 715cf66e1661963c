//! A limit on each kind of log line, so that nobody can fill the disk by causing one.
//!
//! A kind is a call site, whether ours or a library's, together with the values of its [`SUBJECTS`].
//!
//! Our own info lines record what was done, and are never left out. So a line that a stranger can
//! cause at will must be a warning or an error.

use std::{
    collections::HashMap,
    fmt::{self, Write},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tracing::{
    Event, Level, Metadata, Subscriber,
    callsite::Identifier,
    field::{Field, Visit},
};
use tracing_subscriber::{Layer, layer::Context};

pub(crate) const PERIOD: Duration = Duration::from_secs(600);
const LINES_PER_PERIOD: u64 = 20;
/// Lines that differ in one of these fields are counted apart, so that a flood about one game, say,
/// hides no other. None may hold a stranger's text.
const SUBJECTS: [&str; 4] = ["game", "status", "job", "at"];
/// Further subjects of a call site are counted together.
const MAX_SUBJECTS: usize = 1000;

/// Clones share their counts.
#[derive(Clone, Default)]
pub(crate) struct LogLimit(Arc<Mutex<HashMap<Identifier, CallSite>>>);

struct CallSite {
    metadata: &'static Metadata<'static>,
    lines: HashMap<String, u64>,
}

impl LogLimit {
    /// Logs how many lines of each kind were left out, and starts counting again.
    pub(crate) fn end_period(&self) {
        let sites = std::mem::take(&mut *self.sites());
        for CallSite { metadata, lines } in sites.into_values() {
            for (subject, count) in lines.into_iter().filter(|&(_, count)| count > LINES_PER_PERIOD)
            {
                let (source, line) = (metadata.target(), metadata.line().unwrap_or_default());
                let left_out = count - LINES_PER_PERIOD;
                tracing::warn!("left out {left_out} more lines from {source}:{line}{subject}");
            }
        }
    }

    fn sites(&self) -> MutexGuard<'_, HashMap<Identifier, CallSite>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Subscriber> Layer<S> for LogLimit {
    fn event_enabled(&self, event: &Event<'_>, _: Context<'_, S>) -> bool {
        let metadata = event.metadata();
        let is_ours = metadata.target().split("::").next() == Some(env!("CARGO_CRATE_NAME"));
        let is_count = metadata.target() == module_path!();
        if is_count || is_ours && *metadata.level() == Level::INFO {
            return true;
        }
        let mut subject = Subject::default();
        event.record(&mut subject);
        let mut sites = self.sites();
        let site = sites.entry(metadata.callsite());
        let lines = &mut site.or_insert_with(|| CallSite { metadata, lines: HashMap::new() }).lines;
        if lines.len() >= MAX_SUBJECTS && !lines.contains_key(&subject.0) {
            subject.0.clear();
        }
        let count = lines.entry(subject.0).or_default();
        *count += 1;
        *count <= LINES_PER_PERIOD
    }
}

#[derive(Default)]
struct Subject(String);

impl Visit for Subject {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        if SUBJECTS.contains(&field.name()) {
            _ = write!(self.0, " {field}={value:?}");
        }
    }
}

#[cfg(test)]
mod tests {
    use tracing_subscriber::layer::SubscriberExt;

    use super::*;

    fn logged(work: impl FnOnce(&LogLimit)) -> String {
        let (file, limit) = (tempfile::NamedTempFile::new().unwrap(), LogLimit::default());
        let log = tracing_subscriber::fmt().with_writer(file.reopen().unwrap()).finish();
        tracing::subscriber::with_default(log.with(limit.clone()), || work(&limit));
        std::fs::read_to_string(file).unwrap()
    }

    #[test]
    fn a_flood_is_cut_and_counted_and_hides_no_other_line() {
        let damaged = |game: u32| tracing::error!(game, "damaged");
        let log = logged(|limit| {
            for nth in 0..100 {
                damaged(1);
                tracing::warn!(nth, "junk");
                tracing::info!("banned");
            }
            damaged(2);
            limit.end_period();
            damaged(1);
            limit.end_period();
        });
        let lines = ["damaged game=1", "damaged game=2", "junk", "banned", "left out 80 ", "left"];
        assert_eq!(lines.map(|line| log.matches(line).count()), [21, 1, 20, 100, 2, 2], "{log}");
        assert!(log.lines().any(|line| line.contains("left out") && line.ends_with(" game=1")));
    }

    #[test]
    fn ever_new_subjects_are_bounded_too() {
        let log = logged(|_| (0..2000).for_each(|game| tracing::error!(game, "damaged")));
        assert_eq!(log.lines().count(), 1020);
    }
}
