//! `tikis mail-test`.

use std::{io, process::ExitCode, time::Duration};

use anyhow::{Context, Result};

use super::notices::MailArgs;
use crate::{
    adapters::{links::Links, mail::SelfTest},
    app::players::Email,
};

/// Try the mail set-up, and say which step fails
///
/// Takes the mail settings of `tikis serve`. It sends a message to ADDRESS, sends another to the
/// address that replies go to, and waits for that one to come back.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Where to send a message
    address: Email,

    #[command(flatten)]
    mail: MailArgs,

    /// The running server, to ask whether the message came in. Not needed with --imap-url
    #[arg(long, env = "TIKIS_URL", default_value = "http://127.0.0.1:8080")]
    url: Links,

    /// How long to wait for the message to come back
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    wait: u64,
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(args: Args) -> Result<ExitCode> {
    let settings = args.mail.check()?.context("mail is off: give --smtp-url and --mail-from")?;
    let (server, patience) = (args.url, Duration::from_secs(args.wait));
    SelfTest { settings, server, patience, report: io::stdout() }.run(&args.address).await?;
    Ok(ExitCode::SUCCESS)
}
