//! How fast a log folds, verifies and is audited, at three lengths of game.

use divan::{Bencher, black_box, counter::ItemsCount};
use serde_json::json;
use tikis::{
    log::Decider,
    rules::{Action, Command, Event, Game, Status},
    test_support::{RandomGame, record},
};

const TURNS: [u16; 3] = [100, 1000, 10_000];

fn main() {
    divan::main();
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
