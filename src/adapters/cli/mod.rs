//! The `tikis` command: flags, configuration and wiring.

mod archive;
mod audit;
mod database;
mod invite;
mod logging;
mod mail_in;
mod mail_test;
mod notices;
mod parallel;
mod players;
mod record_files;
mod record_flags;
mod replay;
pub(crate) mod serve;
mod simulate;
mod standings;
mod verify;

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
    Invite(invite::Args),
    Players(players::Args),
    Verify(verify::Args),
    Replay(replay::Args),
    Audit(audit::Args),
    Standings(standings::Args),
    Simulate(simulate::Args),
    MailIn(mail_in::Args),
    MailTest(mail_test::Args),
    #[command(flatten)]
    Archive(archive::Command),
}

/// Runs the command line of this process.
pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Serve(args) => serve::run(*args),
        Command::Invite(args) => invite::run(args),
        Command::Players(args) => players::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Audit(args) => audit::run(args),
        Command::Standings(args) => standings::run(args),
        Command::Simulate(args) => simulate::run(args),
        Command::MailIn(args) => mail_in::run(args),
        Command::MailTest(args) => mail_test::run(args),
        Command::Archive(command) => archive::run(command),
    };
    outcome.unwrap_or_else(|error| {
        eprintln!("tikis: {error:#}");
        ExitCode::FAILURE
    })
}
