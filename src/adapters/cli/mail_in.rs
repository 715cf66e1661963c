//! `tikis mail-in`.

use std::{
    io::{self, Read},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result};
use reqwest::StatusCode;

use crate::adapters::{links::Links, mail::MAX_BYTES};

// The exit codes of sysexits.h, by which a mail server decides whether to bounce or try again.
const BAD_DATA: u8 = 65;
const TRY_AGAIN: u8 = 75;

/// Hand a raw message on standard input to a running server
///
/// For a mail server's pipe. Exits with 0 when the message has been dealt with, 65 if it is too
/// large, and otherwise 75, so that the mail server keeps it and tries again.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The server
    #[arg(long, env = "TIKIS_URL", default_value = "http://127.0.0.1:8080")]
    url: Links,

    /// The server's --inbound-mail-secret
    #[arg(long, env = "TIKIS_INBOUND_MAIL_SECRET", value_name = "TEXT", hide_env_values = true)]
    inbound_mail_secret: Option<String>,

    /// The address that the message was delivered to, if its headers may not say
    #[arg(long, value_name = "ADDRESS")]
    recipient: Option<String>,
}

#[tokio::main(flavor = "current_thread")]
pub(super) async fn run(args: Args) -> Result<ExitCode> {
    let (code, why) = match hand_in(args).await {
        Ok((StatusCode::ACCEPTED, _)) => return Ok(ExitCode::SUCCESS),
        Ok((StatusCode::PAYLOAD_TOO_LARGE, detail)) => (BAD_DATA, detail),
        Ok((status, detail)) => (TRY_AGAIN, format!("the server answered {status}: {detail}")),
        Err(error) => (TRY_AGAIN, format!("{error:#}")),
    };
    eprintln!("tikis: {why}");
    Ok(code.into())
}

async fn hand_in(args: Args) -> Result<(StatusCode, String)> {
    // Not required of clap, whose exit code would bounce a player's move over a slip in set-up.
    let secret = args
        .inbound_mail_secret
        .context("give --inbound-mail-secret, or TIKIS_INBOUND_MAIL_SECRET")?;
    let mut raw = Vec::new();
    let read = io::stdin().take(MAX_BYTES as u64).read_to_end(&mut raw);
    // The rest is read too, or the mail server may take the broken pipe for a fault of its own.
    let over = read.and_then(|_| io::copy(&mut io::stdin(), &mut io::sink()));
    if over.context("cannot read the message")? > 0 {
        return Ok((StatusCode::PAYLOAD_TOO_LARGE, "the message is over 10 MiB".into()));
    }
    let query = serde_urlencoded::to_string([("recipient", args.recipient.unwrap_or_default())])?;
    let client = reqwest::Client::builder().timeout(Duration::from_secs(150)).build()?;
    let request =
        client.post(args.url.to(&format!("v1/mail/inbound?{query}"))).bearer_auth(secret).body(raw);
    let response = request
        .send()
        .await
        .map_err(reqwest::Error::without_url)
        .context("cannot reach the server")?;
    let status = response.status();
    let problem: serde_json::Value =
        serde_json::from_slice(&response.bytes().await?).unwrap_or_default();
    Ok((status, problem["detail"].as_str().unwrap_or_default().to_owned()))
}
