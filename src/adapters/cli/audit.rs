//! `tikis audit`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use super::record_files::{Verdict, complain, print, read};
use crate::domain::record::Audit;

/// Show every discard lock in a record, and who could have taken the card when.
///
/// Exits with 0 if the record is valid, 1 if it is invalid and 2 if it is unreadable.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The record; `-` is standard input.
    file: PathBuf,
    /// Print JSON, as the server's /audit does.
    #[arg(long)]
    json: bool,
}

pub(super) fn run(Args { file, json }: Args) -> anyhow::Result<ExitCode> {
    let Ok(record) = read(&file).map_err(|error| complain(&file, error)) else {
        return Ok(Verdict::Unreadable.into());
    };
    let (audit, problem) = Audit::of_record(&record);
    // Newer rules may have another lockout, so this audit of them would mislead.
    if let Some(too_new) = problem.as_ref().filter(|problem| problem.needs_upgrade()) {
        complain(&file, too_new);
        return Ok(Verdict::Unreadable.into());
    }
    print(|out| {
        if json {
            serde_json::to_writer_pretty(&mut *out, &audit)?;
            writeln!(out)
        } else {
            audit.write_text(&record, out)
        }
    })?;
    problem.iter().for_each(|problem| complain(&file, problem));
    Ok(if audit.valid { Verdict::Valid } else { Verdict::Invalid }.into())
}
