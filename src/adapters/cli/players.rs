//! `tikis players`: what an operator can do about a person.

use std::{io::Write, pin::pin, process::ExitCode};

use anyhow::Result;
use futures_util::TryStreamExt;
use serde::Serialize;
use url::Url;
use uuid::Uuid;

use super::{
    database::{self, Role},
    record_files::print,
};
use crate::{
    adapters::links::Links,
    app::{
        data::{Account, AdmittedVia, Profile},
        operator::{Console, Expelled, SignIn},
    },
    domain::{log::PlayerId, record::plain},
    util::text::counted,
};

/// List players, and act on one
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: Command,

    #[command(flatten)]
    site: database::Site,

    #[command(flatten)]
    database: database::Args,
}

#[derive(clap::Args)]
struct Player {
    /// The player's id, as `tikis players list` shows it
    id: PlayerId,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the players, newest first, with who admitted each
    List {
        /// Only those whose name has this in it
        search: Option<String>,
    },
    /// Print a link that signs in as a player, once and within a day. The player is told
    SignIn {
        #[command(flatten)]
        player: Player,
        /// For a lost phone: also revoke their tokens and mailed keys, remove their address, and disable their webhooks
        #[arg(long)]
        revoke: bool,
    },
    /// Lock a player out, and void their invites
    Ban(Player),
    /// Let a banned player back in
    Unban(Player),
    /// Print all that is kept about a player as JSON, their hands included. The player is told
    Export(Player),
    /// Delete a player for good, and resign their games
    Erase(Player),
    /// Let a player use the operator's page on the site
    Promote(Player),
    /// Take that away again, and void the invites that they made there
    Demote(Player),
    /// List the messages that have been reported
    Reports,
    /// Close a report, and every other of the same message
    CloseReport {
        /// The report's id, as `tikis players reports` shows it
        id: Uuid,
        /// Also delete the message
        #[arg(long)]
        delete_message: bool,
    },
    /// Print the record of what operators have done, oldest first
    Log,
}

#[tokio::main]
pub(super) async fn run(Args { command, site, database }: Args) -> Result<ExitCode> {
    let database = database.open(Role::Visit).await?;
    let console = Console::new(database.node());
    let outcome = async { act(command, &console, &site.links(&database).await?).await }.await;
    database.close().await;
    outcome.map(|()| ExitCode::SUCCESS)
}

async fn act(command: Command, console: &Console, links: &Links) -> Result<()> {
    let say = |profile: Profile, what: &str| print(|out| writeln!(out, "{} {what}", profile.name));
    match command {
        Command::List { search } => list(console, search.as_deref()).await,
        Command::SignIn { player, revoke } => {
            let SignIn { profile, key, disabled_webhooks } =
                console.sign_in(player.id, revoke).await?;
            print(|out| writeln!(out, "{}", links.to(&format!("#/sign-in?key={key}"))))?;
            let revoked = if revoke { " Their old tokens are revoked." } else { "" };
            eprintln!(
                "It signs in as {}, once and within a day.{revoked} {}",
                profile.name,
                told(&profile)
            );
            if revoke {
                tell_removed(&profile, &disabled_webhooks);
            }
            Ok(())
        }
        Command::Ban(Player { id }) => expelled(console.ban(id).await?, "is banned."),
        Command::Unban(Player { id }) => say(console.unban(id).await?, "is not banned."),
        Command::Export(Player { id }) => {
            let (profile, pieces) = console.export(id).await?;
            let mut pieces = pin!(pieces);
            while let Some(piece) = pieces.try_next().await? {
                print(|out| out.write_all(&piece))?;
            }
            eprintln!("{}", told(&profile));
            Ok(())
        }
        Command::Erase(Player { id }) => expelled(console.erase(id).await?, "is erased."),
        Command::Promote(Player { id }) => {
            let page = format!("can use the operator's page, {}", links.to("#/operator"));
            say(console.set_operator(id, true).await?, &page)
        }
        Command::Demote(Player { id }) => say(
            console.set_operator(id, false).await?,
            "is not an operator. Any invite that they made as one is void.",
        ),
        Command::Reports => reports(console).await,
        Command::CloseReport { id, delete_message } => {
            console.close_report(id, delete_message).await?;
            let deleted = if delete_message { ", and the message is deleted" } else { "" };
            print(|out| writeln!(out, "The report is closed{deleted}."))
        }
        Command::Log => log(console).await,
    }
}

fn expelled(Expelled { profile, places_voided }: Expelled, what: &str) -> Result<()> {
    print(|out| writeln!(out, "{} {what}", profile.name))?;
    if places_voided > 0 {
        eprintln!(
            "The operator's invite that admitted them had {} left, and no longer works. `tikis invite` makes another.",
            counted(places_voided, "place")
        );
    }
    Ok(())
}

fn tell_removed(before: &Profile, webhooks: &[String]) {
    for email in before.confirmed_email().into_iter().chain(before.pending_email.as_deref()) {
        eprintln!(
            "The address {email} is taken off the account. They can give theirs again once signed in."
        );
    }
    // The rest of a webhook's URL is a secret.
    for url in webhooks.iter().filter_map(|url| Url::parse(url).ok()) {
        eprintln!("Their webhook to {} is disabled.", url.host_str().unwrap_or_default());
    }
}

fn told(profile: &Profile) -> &'static str {
    match profile.confirmed_email() {
        Some(_) => "Their profile now shows this, and a mail about it is queued for them.",
        None => "Their profile now shows this. They have no confirmed address to mail.",
    }
}

fn named(name: Option<&str>, id: PlayerId) -> String {
    format!("{} ({id})", name.unwrap_or("an erased player"))
}

fn admission(account: &Account) -> String {
    let how = match account.admitted_via {
        None => return "no invite".into(),
        Some(AdmittedVia::Operator) => "an operator's invite",
        Some(AdmittedVia::Lobby) => "a lobby",
        Some(AdmittedVia::League) => "a league",
        Some(AdmittedVia::Handover) => "a handover",
        Some(AdmittedVia::Mail) => "a mailed invitation",
    };
    match account.admitted_by {
        Some(id) => format!("{}, by {how}", named(account.admitted_by_name.as_deref(), id)),
        None => "the command line".into(),
    }
}

async fn list(console: &Console, search: Option<&str>) -> Result<()> {
    let row = |[id, joined, seen, status, name, by]: [&str; 6]| {
        print(|out| {
            writeln!(out, "{id:36}  {joined:10.10}  {seen:10.10}  {status:8}  {name:20}  {by}")
        })
    };
    row(["ID", "JOINED", "LAST SEEN", "STATUS", "NAME", "ADMITTED BY"])?;
    let mut before = None;
    loop {
        let page = console.accounts(search, before).await?;
        for account in &page.players {
            let status = match account {
                Account { banned_at: Some(_), .. } => "banned",
                Account { operator: true, .. } => "operator",
                _ => "-",
            };
            let (id, joined) = (account.id.to_string(), account.created_at.to_string());
            let seen = account.last_seen_at.map_or("-".into(), |at| at.to_string());
            row([&id, &joined, &seen, status, &account.name, &admission(account)])?;
        }
        before = page.next;
        if before.is_none() {
            return Ok(());
        }
    }
}

async fn reports(console: &Console) -> Result<()> {
    let reports = console.reports().await?;
    if reports.is_empty() {
        eprintln!("No report is open.");
    }
    let one_line = |text: &str| plain(&text.replace('\n', " "), usize::MAX);
    for report in reports {
        let writer = named(report.writer_name.as_deref(), report.writer_id);
        let sponsor = report.sponsor_id.map(|id| named(report.sponsor_name.as_deref(), id));
        let sponsor = sponsor
            .map(|name| format!("\n    the writer was admitted by {name}"))
            .unwrap_or_default();
        let reason =
            report.reason.map(|reason| format!(": {}", one_line(&reason))).unwrap_or_default();
        let (id, at, reporter, text) =
            (report.id, report.reported_at, report.reporter_name, one_line(&report.text));
        print(|out| {
            writeln!(
                out,
                "{id}  {at}  {writer} wrote: {text}\n    reported by {reporter}{reason}{sponsor}"
            )
        })?;
    }
    Ok(())
}

async fn log(console: &Console) -> Result<()> {
    for done in console.actions(None).await?.into_iter().rev() {
        let by = done.operator_id.map(|id| named(done.operator_name.as_deref(), id));
        let to = done.player_id.map(|id| named(done.player_name.as_deref(), id));
        let words = [
            Some(done.at.to_string()),
            by.or(Some("the command line".into())),
            Some(word(done.action)?),
            to,
            done.detail,
        ];
        print(|out| writeln!(out, "{}", Vec::from_iter(words.into_iter().flatten()).join("  ")))?;
    }
    Ok(())
}

/// As the API writes it.
fn word(value: impl Serialize) -> Result<String> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}
