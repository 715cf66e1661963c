//! `tikis standings`.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use super::{
    record_files::{Found, Records, Verdict, complain, print},
    record_flags::Keys,
};
use crate::{
    domain::{
        league::{Outcome, Standing, Standings, to_csv},
        log::{Digest, GameId, Ledger, PlayerId},
        record::{Record, Verified, plain},
        rules::Game,
    },
    util::text::counted,
};

/// Verify a league's records and work out its standings, offline.
///
/// Prints no standings unless every record is valid. Exits with 0 if all are, 2 if any is
/// unreadable, and otherwise 1.
#[derive(clap::Args)]
pub(super) struct Args {
    /// The records, as /v1/leagues/ID/records gives them, or folders of them; `-` is standard input.
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    keys: Keys,
    /// Print JSON, with `standings` as in the server's /v1/leagues/ID.
    #[arg(long)]
    json: bool,
    /// Print CSV, as the server's /standings.csv does.
    #[arg(long, conflicts_with = "json")]
    csv: bool,
}

#[derive(Default)]
struct Season {
    outcomes: Vec<Outcome>,
    /// The last hash of each game.
    endings: BTreeMap<GameId, Option<Digest>>,
    names: BTreeMap<PlayerId, String>,
    /// What is to be said of who signed, each thing once.
    remarks: BTreeSet<String>,
}

pub(super) fn run(Args { files, keys, json, csv }: Args) -> anyhow::Result<ExitCode> {
    let trust = keys.trust();
    let (mut season, mut worst) = (Season::default(), Verdict::Valid);
    for Found { name, record } in Records::at(&files) {
        let (verdict, complaint) = match record.map(|record| record.verify(&trust)) {
            Err(error) => (Verdict::Unreadable, format!("{error:#}")),
            Ok(Err(problem)) => (Verdict::of(&problem), problem.to_string()),
            Ok(Ok(verified)) => match season.add(verified) {
                Ok(()) => continue,
                Err((verdict, complaint)) => (verdict, complaint.to_owned()),
            },
        };
        complain(&name, complaint);
        worst = worst.max(verdict);
    }
    if worst != Verdict::Valid {
        return Ok(worst.into());
    }
    let games = season.outcomes.iter().filter(|it| !it.finishes.is_empty()).count();
    let mut standings = Standings::default();
    standings.extend(season.outcomes);
    let lines = standings.ranked(&season.names);
    let remarks = Vec::from_iter(season.remarks).join("\n");
    let note = format!("{} verified.\n{remarks}", counted(games, "game"));
    if json || csv {
        let _ = writeln!(io::stderr(), "{note}");
    }
    print(|out| match (json, csv) {
        (true, _) => writeln!(out, "{:#}", serde_json::json!({"standings": lines})),
        (_, true) => out.write_all(&to_csv(lines)?),
        _ => write_table(&lines, out).and_then(|()| writeln!(out, "\n{note}")),
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Season {
    fn add(
        &mut self,
        Verified { record, signer, .. }: Verified,
    ) -> Result<(), (Verdict, &'static str)> {
        let outcome = outcome(&record).ok_or((Verdict::Invalid, "it is not a league's game"))?;
        let ending = record.events.last().map(|last| last.hash);
        match self.endings.insert(record.game_id, ending) {
            None => self.outcomes.push(outcome),
            Some(earlier) if earlier == ending => {
                return Err((Verdict::Valid, "this game came earlier, and is counted once"));
            }
            Some(_) => return Err((Verdict::Invalid, "this game came earlier, with other events")),
        }
        self.remarks.insert(signer.sentence());
        self.remarks.extend(signer.names_warning().map(str::to_owned));
        self.names.extend(record.players.into_iter().filter_map(|it| it.player_id.zip(it.name)));
        Ok(())
    }
}

fn outcome(record: &Record) -> Option<Outcome> {
    let (first, rest) = record.events.split_first()?;
    let mut ledger = Ledger::<Game>::begin(record.secret.clone(), first).ok()?;
    rest.iter().try_for_each(|entry| ledger.fold(entry).map(drop)).ok()?;
    ledger.game().is_organised().then(|| Outcome::of(ledger.game(), first.at))
}

/// The name comes last, since a terminal draws some characters wider than others.
fn write_table(lines: &[Standing], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "Rank  Played  Won  Drawn  Points  Rating  Player")?;
    for Standing { rank, player_id, name, played, won, drawn, points, rating } in lines {
        let name = name.as_deref().map_or_else(|| player_id.to_string(), |name| plain(name, 64));
        let rank = rank.unwrap_or_default();
        writeln!(
            out,
            "{rank:4}  {played:6}  {won:3}  {drawn:5}  {points:6}  {rating:6.2}  {name}"
        )?;
    }
    Ok(())
}
