//! How fast a log folds, verifies and is audited, at three lengths of game.
//!
//! With `TIKIS_BASELINE` naming another `tikis` binary, it compares whole runs of `tikis verify`
//! instead. That needs `taskset`.

use std::{fs, path::PathBuf, process, time::Instant};

use anyhow::{Context, Result, ensure};
use divan::{Bencher, black_box, counter::ItemsCount};
use serde_json::json;
use tikis::{
    log::{Decider, Ledger},
    rules::{Action, Command, Event, Game, Status},
    test_support::{RandomGame, record},
};

const TURNS: [u16; 3] = [100, 1000, 10_000];

const ROUNDS: usize = 3;
/// In a round the two binaries take turns, so that both meet the same states of the machine.
const RUNS_A_ROUND: usize = 9;
const FILES: u64 = 1000;

fn main() -> Result<()> {
    if let Ok(baseline) = std::env::var("TIKIS_BASELINE") {
        return versus(&baseline);
    }
    divan::main();
    Ok(())
}

fn versus(baseline: &str) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let save = |name: &str, game: RandomGame| {
        let path = folder.path().join(name).with_extension("json");
        fs::write(&path, record::signed(game.ledger.secret(), &game.log)).map(|()| path)
    };
    let long = vec![save("long", game_of(10_000))?];
    let many = (0..FILES).map(|seed| save(&seed.to_string(), RandomGame::new(seed).played_out()));
    let many = many.collect::<Result<Vec<_>, _>>()?;
    for (case, files, one_core) in [
        ("one record of 10,000 turns, one core", &long, true),
        (&format!("{FILES} files, one core"), &many, true),
        (&format!("{FILES} files, every core"), &many, false),
    ] {
        println!("{case}");
        for round in 1..=ROUNDS {
            let mut times = [Vec::new(), Vec::new()];
            for _ in 0..RUNS_A_ROUND {
                times[0].push(time_verify(env!("CARGO_BIN_EXE_tikis"), files, one_core)?);
                times[1].push(time_verify(baseline, files, one_core)?);
            }
            let [ours, theirs] = times.map(|mut times| {
                times.sort_by(f64::total_cmp);
                times[RUNS_A_ROUND / 2]
            });
            println!(
                "  round {round}: median {ours:.1} ms against the baseline's {theirs:.1} = {:.2} x",
                theirs / ours
            );
        }
    }
    Ok(())
}

/// The milliseconds that `binary` takes to find `files` valid.
fn time_verify(binary: &str, files: &[PathBuf], one_core: bool) -> Result<f64> {
    let words = if one_core { &["taskset", "--cpu-list", "0", binary][..] } else { &[binary] };
    let started = Instant::now();
    let mut command = process::Command::new(words[0]);
    let run = command.args(&words[1..]).arg("verify").args(files).stdout(process::Stdio::null());
    let status = run.status().with_context(|| format!("cannot run {}", words[0]))?;
    ensure!(status.success(), "{binary} did not find every record valid");
    Ok(started.elapsed().as_secs_f64() * 1000.0)
}

/// An ill-tempered game for four that lasts exactly `turns`, because nobody makes a winning move.
fn game_of(turns: u16) -> RandomGame {
    let options = json!({"seats": 4, "mode": "ill_tempered", "max_turns": turns});
    let options = serde_json::from_value(options).expect("the options are in range");
    let mut random = RandomGame::with_options(1, options);
    let mut pick = 0;
    while random.game().status() == Status::Playing {
        let game = random.game();
        let mut commands: Vec<(_, Action)> = (game.waiting_on())
            .flat_map(|seat| game.legal_actions(seat).into_iter().map(move |action| (seat, action)))
            .collect();
        pick = (pick * 31 + 7) % 1009;
        let (seat, action) = commands.swap_remove(pick % commands.len());
        let command = Command::Act(seat, action);
        let events = game.decide(&command, random.now, random.ledger.secret()).events;
        if !matches!(events.last(), Some(Event::GameFinished(end)) if end.winner.is_some()) {
            random.now = random.now.plus(1234);
            random.submit(&command);
        }
    }
    random
}

/// Events that are already in memory, through the reducer.
#[divan::bench(args = TURNS)]
fn fold(bencher: Bencher, turns: u16) {
    let log = game_of(turns).log;
    let events: Vec<_> = log.iter().map(|entry| (record::event_in(entry), entry.at)).collect();
    bencher.counter(ItemsCount::new(events.len())).bench(|| {
        let ((first, at), rest) = black_box(&events).split_first().expect("a log is not empty");
        let mut game = Game::begin(first, *at).expect("the log starts a game");
        rest.iter().for_each(|(event, at)| game.evolve(event, *at));
        game
    });
}

/// Stored entries, each parsed and then folded, as when a server loads a game.
#[divan::bench(args = TURNS, max_time = 3)]
fn load(bencher: Bencher, turns: u16) {
    let RandomGame { ledger, log, .. } = game_of(turns);
    bencher.counter(ItemsCount::new(log.len())).bench(|| {
        let mut loaded = Ledger::<Game>::begin(ledger.secret().clone(), &log[0])?;
        black_box(&log[1..]).iter().try_for_each(|entry| loaded.fold(entry).map(drop))
    });
}

/// All that `tikis verify` does, from the bytes of the file.
#[divan::bench(args = TURNS, max_time = 3)]
fn verify(bencher: Bencher, turns: u16) {
    let game = game_of(turns);
    let file = record::signed(game.ledger.secret(), &game.log);
    (bencher.counter(ItemsCount::new(game.log.len())))
        .bench(|| record::verify(black_box(file.as_bytes())).expect("the record is valid"));
}

/// A stored log, verified and audited.
#[divan::bench(args = TURNS, max_time = 3)]
fn audit(bencher: Bencher, turns: u16) {
    let game = game_of(turns);
    (bencher.counter(ItemsCount::new(game.log.len())))
        .bench(|| record::audit_stored(game.game(), game.ledger.secret(), black_box(&game.log)));
}
