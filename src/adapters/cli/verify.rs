//! `tikis verify`.

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget};

use super::record_files::{Found, Records, Verdict, complain, print};
use crate::domain::record::{PublicKey, Receipt, Trust, Verified};

/// A run that is over sooner than this shows no progress bar.
const PATIENCE: Duration = Duration::from_secs(1);

/// Check game records, offline.
///
/// Checks the commitment, the hash chain, every shuffle, every move and the signature, and names
/// the first event that is wrong. Exits with 0 if all files are valid, 2 if any is unreadable, and
/// otherwise 1.
#[derive(clap::Args)]
pub(super) struct Args {
    /// Files of one record or of one a line, or folders of them; `-` is standard input.
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The key that must have signed, from the server's /v1/server-key. Repeat it to accept any of
    /// several.
    #[arg(long = "key", value_name = "HEX")]
    keys: Vec<PublicKey>,
    /// A `seq` and `hash` kept from a view or a mail, which the record must agree with. Repeatable.
    #[arg(long = "receipt", value_name = "SEQ:HASH")]
    receipts: Vec<Receipt>,
}

pub(super) fn run(args: Args) -> anyhow::Result<ExitCode> {
    let trust = Trust { keys: args.keys, receipts: args.receipts };
    let bar = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden());
    let (mut records, mut counts, mut worst) = (Records::at(&args.files), [0; 3], Verdict::Valid);
    while let Some(found) = records.next() {
        let verdict = verify(found, &trust, &bar)?;
        counts[verdict as usize] += 1;
        worst = worst.max(verdict);
        bar.set_length(bar.position() + 1 + records.size_hint().0 as u64);
        if bar.is_hidden() && bar.elapsed() > PATIENCE {
            // It stays hidden unless standard error is a terminal.
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(1);
    }
    bar.finish_and_clear();
    if bar.position() > 1 {
        let [valid, invalid, unreadable] = counts;
        print(|out| writeln!(out, "{valid} valid, {invalid} invalid, {unreadable} unreadable"))?;
    }
    Ok(worst.into())
}

fn verify(
    Found { name, record }: Found,
    trust: &Trust,
    bar: &ProgressBar,
) -> anyhow::Result<Verdict> {
    let outcome = record.map(|record| record.verify(trust));
    bar.suspend(|| match outcome {
        Ok(Ok(verified)) => {
            print(|out| write_pass(&name, &verified, trust, out)).map(|()| Verdict::Valid)
        }
        Ok(Err(problem)) => {
            print(|out| writeln!(out, "{name}: {problem}")).map(|()| Verdict::of(&problem))
        }
        Err(error) => {
            complain(&name, error);
            Ok(Verdict::Unreadable)
        }
    })
}

fn write_pass(
    name: &str,
    Verified { record, summary }: &Verified,
    trust: &Trust,
    out: &mut impl Write,
) -> io::Result<()> {
    let (id, events, key) = (record.game_id, record.events.len(), record.public_key);
    writeln!(out, "{name}: valid: game {id}, {events} events")?;
    summary.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
    for receipt in &trust.receipts {
        writeln!(out, "  The receipt for seq {} matches.", receipt.seq)?;
    }
    if trust.keys.is_empty() {
        writeln!(out, "  Signed by {key}.")?;
        writeln!(out, "  The signer was not checked: give the server's published key with --key.")
    } else {
        writeln!(out, "  Signed by {key}, as given with --key.")
    }
}
