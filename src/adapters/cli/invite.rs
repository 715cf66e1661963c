//! `tikis invite`.

use std::{io::Write, process::ExitCode};

use anyhow::Result;

use super::{
    database::{self, Database, Role},
    record_files::print,
};
use crate::{app::operator::Console, util::text::counted};

/// Print a link with which a newcomer can register
#[derive(clap::Args)]
pub(super) struct Args {
    /// How many people it admits [default: 1]
    #[arg(long, value_name = "N")]
    places: Option<u32>,

    /// For how many days it works [default: 14]
    #[arg(long, value_name = "N")]
    days: Option<u32>,

    /// Make no link, and stop every link that this command or the operator's page has made
    #[arg(long, conflicts_with_all = ["places", "days"])]
    revoke: bool,

    #[command(flatten)]
    site: database::Site,

    #[command(flatten)]
    database: database::Args,
}

#[tokio::main]
pub(super) async fn run(args: Args) -> Result<ExitCode> {
    let database = args.database.open(Role::Visit).await?;
    let outcome = invite(args, &database).await;
    database.close().await;
    outcome.map(|()| ExitCode::SUCCESS)
}

async fn invite(args: Args, database: &Database) -> Result<()> {
    let console = Console::new(database.node());
    if args.revoke {
        console.void_invites().await?;
        return print(|out| writeln!(out, "The operators' invites no longer work."));
    }
    let links = args.site.links(database).await?;
    let invite = console.invite(args.places, args.days).await?;
    print(|out| writeln!(out, "{}", links.invite(&invite.invite)))?;
    eprintln!("It admits {} until {}.", counted(invite.places, "player"), invite.expires_at);
    Ok(())
}
