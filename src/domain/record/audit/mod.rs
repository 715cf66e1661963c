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
use super::{Problem, Trust, Unverified, verify_log};
use crate::domain::log::{Entry, GameId, Secret};

impl Audit {
    /// Audits a stored log. The game need not have ended: no hidden card gets into an audit.
    pub(crate) fn of_log(id: GameId, secret: &Secret, log: &[Entry]) -> Self {
        let mut auditor = Auditor::default();
        log.iter().for_each(|entry| auditor.read(entry));
        Self::new(auditor, verify_log(id, secret, log).err().as_ref())
    }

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
