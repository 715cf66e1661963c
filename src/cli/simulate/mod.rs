//! `tikis simulate`.

mod flags;
mod text;

use std::{
    io::{self, ErrorKind, Write},
    process::ExitCode,
};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressStyle};

pub(super) use flags::Args;

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let simulation = match args.simulation() {
        Ok(simulation) => simulation,
        Err(problem) => {
            let _ = writeln!(io::stderr(), "error: {problem}");
            // The code with which clap refuses every other bad flag.
            return Ok(ExitCode::from(2));
        }
    };
    // It draws on standard error, and only if that is a terminal.
    let progress = ProgressBar::new(simulation.games.into()).with_style(
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len}, {eta} left")?,
    );
    let report = simulation.run(args.threads(), |_| {
        progress.inc(1);
        anyhow::Ok(())
    });
    progress.finish_and_clear();
    let report = report?;

    let mut out = io::stdout().lock();
    let written = if args.json {
        writeln!(out, "{}", serde_json::to_string_pretty(&report)?)
    } else {
        text::write(&report, &mut out)
    };
    match written.and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the report")
        }
        _ => Ok(ExitCode::SUCCESS),
    }
}
