//! `tikis audit`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use super::record_files::{Found, Records, Verdict, complain, print};
use crate::domain::record::Audit;

/// Show every discard lock in a record, and who could have taken the card when.
///
/// Exits with 0 if the record is valid, 1 if it is invalid and 2 if it is unreadable.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Files of one record or of one a line, or folders of them; `-` is standard input.
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print JSON, as the server's /audit does.
    #[arg(long)]
    json: bool,
}

pub(super) fn run(Args { files, json }: Args) -> anyhow::Result<ExitCode> {
    let worst = Records::at(&files)
        .try_fold(Verdict::Valid, |worst, found| audit(found, json).map(|it| worst.max(it)));
    Ok(worst?.into())
}

fn audit(Found { name, record }: Found, json: bool) -> anyhow::Result<Verdict> {
    let Ok(record) = record.map_err(|error| complain(&name, error)) else {
        return Ok(Verdict::Unreadable);
    };
    let (audit, problem) = Audit::of_record(&record);
    // Newer rules may have another lockout, so this audit of them would mislead.
    if let Some(too_new) = problem.as_ref().filter(|problem| problem.needs_upgrade()) {
        complain(&name, too_new);
        return Ok(Verdict::Unreadable);
    }
    print(|out| {
        if json {
            serde_json::to_writer_pretty(&mut *out, &audit)?;
            writeln!(out)
        } else {
            audit.write_text(&record, out)
        }
    })?;
    problem.iter().for_each(|problem| complain(&name, problem));
    Ok(if audit.valid { Verdict::Valid } else { Verdict::Invalid })
}
