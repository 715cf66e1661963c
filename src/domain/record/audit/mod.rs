//! The lockout audit: could that card have been taken, and if not, why not?
//!
//! It reads the raw events and keeps its own pile, turn count and slap hold. It must never ask
//! the rules' reducer, or it could not find the reducer wrong.

mod chart;
mod draw;
mod pile;
mod report;
mod text;

pub(crate) use report::Audit;

use self::{pile::Auditor, report::Finding};
use super::{LogCheck, Problem, Trust, Unverified};
use crate::domain::log::{Entry, GameId, Secret};

/// Audits a stored log, an entry at a time. The game need not have ended: no hidden card gets into an audit.
pub(crate) struct LogAudit<'a>(Auditor, LogCheck<'a>);

impl<'a> LogAudit<'a> {
    pub(crate) fn new(id: GameId, secret: &'a Secret) -> Self {
        Self(Auditor::default(), LogCheck::new(id, secret))
    }

    pub(crate) fn read(&mut self, entry: &Entry) {
        self.0.read(entry);
        self.1.read(entry);
    }

    pub(crate) fn finish(self) -> Audit {
        Audit::new(self.0, self.1.finish().err().as_ref())
    }
}

impl Audit {
    /// Audits a file as far as its events can be read. Also gives what verifying it found.
    pub(crate) fn of_record(record: &Unverified) -> (Self, Option<Problem>) {
        let mut auditor = Auditor::default();
        record.entries().map_while(Result::ok).for_each(|entry| auditor.read(&entry));
        let problem = record.verify(&Trust::default()).err();
        (Self::new(auditor, problem.as_ref()), problem)
    }

    fn new(auditor: Auditor, verifier: Option<&Problem>) -> Self {
        let Auditor { mut problems, lockouts, .. } = auditor;
        problems.extend(
            verifier.map(|found| Finding { seq: found.seq, problem: found.fault.to_string() }),
        );
        problems.sort_by_key(|finding| (finding.seq.is_none(), finding.seq));
        Self { valid: problems.is_empty(), problems, lockouts }
    }
}
