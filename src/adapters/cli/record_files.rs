//! What the commands that read records share: their input, their output and their exit codes.

use std::{
    fmt::Display,
    fs::File,
    io::{self, BufWriter, Read, StdoutLock, Write},
    path::Path,
    process::ExitCode,
};

use anyhow::Context;

use crate::domain::record::{MAX_BYTES, Problem, Unreadable, Unverified, plain};

/// What a file turned out to be. Of several, the worst is the exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Verdict {
    Valid = 0,
    Invalid = 1,
    Unreadable = 2,
}

impl Verdict {
    pub(super) fn of(problem: &Problem) -> Self {
        if problem.needs_upgrade() { Self::Unreadable } else { Self::Invalid }
    }
}

impl From<Verdict> for ExitCode {
    fn from(verdict: Verdict) -> Self {
        Self::from(verdict as u8)
    }
}

/// Reads the record at `path`, or on standard input for `-`.
pub(super) fn read(path: &Path) -> anyhow::Result<Unverified> {
    let parse = || anyhow::Ok(Unverified::read(&contents(path)?)?);
    parse().context("unreadable")
}

fn contents(path: &Path) -> anyhow::Result<Vec<u8>> {
    // One byte past the limit is enough to refuse a stream, whose size is not known beforehand.
    let most = MAX_BYTES as u64 + 1;
    let mut bytes = Vec::new();
    if path == "-" {
        io::stdin().take(most).read_to_end(&mut bytes)?;
    } else {
        let file = File::open(path)?;
        anyhow::ensure!(file.metadata()?.len() < most, Unreadable::TooLarge);
        file.take(most).read_to_end(&mut bytes)?;
    }
    Ok(bytes)
}

/// What to call a file. Its name may be a stranger's too.
pub(super) fn name(path: &Path) -> String {
    if path == "-" { "standard input".to_owned() } else { plain(&path.to_string_lossy(), 4096) }
}

/// Says on standard error what is wrong with a file. Unlike `eprintln!`, it cannot panic.
pub(super) fn complain(path: &Path, complaint: impl Display) {
    let _ = writeln!(io::stderr(), "{}: {complaint:#}", name(path));
}

/// Writes to standard output. A reader that has left, as `head` does, is no error.
pub(super) fn print(
    write: impl FnOnce(&mut BufWriter<StdoutLock<'static>>) -> io::Result<()>,
) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written.context("cannot write the output"),
    }
}
