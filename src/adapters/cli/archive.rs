//! The operator's commands on a database. All are safe while servers are running on it.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

use super::{
    database::{self, Role},
    record_files::{Verdict, complain, name, print, read},
};
use crate::{
    app::{
        error::Error,
        games::archive::{Archive, Imported},
    },
    domain::{
        log::GameId,
        record::{PublicKey, SigningKey, Trust, Unverified, plain},
    },
    store::StoreError,
};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Verify every game in a database, and compare its projections with its log
    Check(database::Args),
    /// Make every game's projections again from its log
    Rebuild(database::Args),
    /// Write the records of games that have ended into a folder, verifying each
    Export {
        /// The folder; each record is written to GAME_ID.json
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Only this game; may be repeated
        #[arg(long = "game", value_name = "ID")]
        games: Vec<GameId>,
        #[command(flatten)]
        database: database::Args,
    },
    /// Verify records and add their games to a database, keeping their signatures
    Import {
        /// Records, or folders of them; `-` is standard input
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
        /// The key that must have signed; may be repeated
        #[arg(long = "key", value_name = "HEX")]
        keys: Vec<PublicKey>,
        #[command(flatten)]
        database: database::Args,
    },
    /// Sign records with a new key from now on, and list the old one as retired
    RotateKey(database::Args),
}

#[tokio::main]
pub(super) async fn run(command: Command) -> Result<ExitCode> {
    let database = match &command {
        Command::Import { database, .. } => database.open(Role::VisitOrCreate).await?,
        Command::Check(database)
        | Command::Rebuild(database)
        | Command::RotateKey(database)
        | Command::Export { database, .. } => database.open(Role::Visit).await?,
    };
    let archive = Archive::new(database.store.clone());
    let outcome = match command {
        Command::Check(_) => {
            each_game(&archive, &[], "sound", async |id| archive.check(id).await.map(|()| true))
                .await
        }
        Command::Rebuild(_) => {
            each_game(&archive, &[], "rebuilt", async |id| archive.rebuild(id).await.map(|()| true))
                .await
        }
        Command::Export { folder, games, .. } => export(&archive, &folder, &games).await,
        Command::Import { files, keys, .. } => import(&archive, &files, keys).await,
        Command::RotateKey(_) => rotate_key(&archive).await,
    };
    database.close().await;
    outcome
}

/// Does `work` on the games in `only`, or else on all, and reports each failure and the count.
/// `work` gives false for a game that it passes over.
async fn each_game(
    archive: &Archive,
    only: &[GameId],
    done_word: &str,
    work: impl AsyncFn(GameId) -> Result<bool, Error>,
) -> Result<ExitCode> {
    let (mut done, mut failed) = (0, 0);
    let bar = ProgressBar::no_length();
    let mut page = if only.is_empty() { archive.game_ids(None).await? } else { only.to_vec() };
    while let Some(&last) = page.last() {
        bar.set_length(bar.position() + page.len() as u64);
        for id in page {
            match work(id).await {
                Ok(counted) => done += usize::from(counted),
                Err(error @ Error::Store(StoreError::Unavailable(_))) => return Err(error.into()),
                Err(error) => {
                    failed += 1;
                    let error = plain(&error.to_string(), 1000);
                    bar.suspend(|| print(|out| writeln!(out, "game {id}: {error}")))?;
                }
            }
            bar.inc(1);
        }
        page = if only.is_empty() { archive.game_ids(Some(last)).await? } else { Vec::new() };
    }
    bar.finish_and_clear();
    print(|out| writeln!(out, "{done} {done_word}, {failed} failed"))?;
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

async fn export(archive: &Archive, folder: &Path, games: &[GameId]) -> Result<ExitCode> {
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    archive.ensure_key().await?;
    each_game(archive, games, "exported", async |id| {
        let record = match archive.record(id).await {
            Err(Error::Conflict(_)) if games.is_empty() => return Ok(false),
            record => record?,
        };
        let write = || {
            let bytes = serde_json::to_vec(&record)?;
            Unverified::read(&bytes)?.verify(&Trust::default()).map_err(anyhow::Error::msg)?;
            anyhow::Ok(fs::write(folder.join(format!("{id}.json")), bytes)?)
        };
        write().map(|()| true).map_err(|error| Error::Invalid(format!("{error:#}")))
    })
    .await
}

async fn import(archive: &Archive, paths: &[PathBuf], keys: Vec<PublicKey>) -> Result<ExitCode> {
    let trust = Trust { keys, ..Trust::default() };
    let mut worst = Verdict::Valid;
    for path in paths {
        for file in records_in(path)? {
            let verdict = match import_one(archive, &file, &trust).await? {
                Ok(said) => print(|out| writeln!(out, "{}: {said}", name(&file)))
                    .map(|()| Verdict::Valid)?,
                Err((verdict, why)) => {
                    complain(&file, why);
                    verdict
                }
            };
            worst = worst.max(verdict);
        }
    }
    Ok(worst.into())
}

/// The outer error stops the run; the inner one only this file.
async fn import_one(
    archive: &Archive,
    file: &Path,
    trust: &Trust,
) -> Result<Result<String, (Verdict, String)>> {
    let verified = match read(file).map(|record| record.verify(trust)) {
        Ok(Ok(verified)) => verified,
        Ok(Err(problem)) => return Ok(Err((Verdict::of(&problem), problem.to_string()))),
        Err(error) => return Ok(Err((Verdict::Unreadable, format!("{error:#}")))),
    };
    let id = verified.record.game_id;
    Ok(match archive.import(&verified).await {
        Ok(Imported::New { watch_key }) => Ok(format!("imported game {id}, watch key {watch_key}")),
        Ok(Imported::AlreadyHere) => Ok(format!("game {id} is already here")),
        Err(Error::Invalid(why)) => Err((Verdict::Invalid, why)),
        Err(error) => return Err(error.into()),
    })
}

/// A folder's `.json` files, or else the path itself.
fn records_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let entries = fs::read_dir(path).with_context(|| format!("cannot read {}", name(path)))?;
    let mut files = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();
    Ok(files)
}

async fn rotate_key(archive: &Archive) -> Result<ExitCode> {
    let key = SigningKey::random();
    archive.use_key(&key).await?;
    print(|out| writeln!(out, "Records are now signed by {}", key.public_key()))?;
    Ok(ExitCode::SUCCESS)
}
