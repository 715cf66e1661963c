//! The `tikis` command: flags, configuration and wiring.

mod database;
pub(crate) mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// A server for the card game Ill-Tempered Tikis.
#[derive(Parser)]
#[command(name = "tikis", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Serve(Box<serve::Args>),
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Serve(args) => serve::run(*args),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("tikis: {error:#}");
        ExitCode::FAILURE
    })
}
