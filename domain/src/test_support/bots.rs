//! The bots, for benchmarks.

use rand::{SeedableRng, rngs::StdRng};

use crate::{
    bots::{Knowledge, choose, simulation::Simulation},
    log::Ledger,
    rules::{Action, BotLevel, Game, Options, view::Phase},
};

/// Games of `normal` against itself.
pub struct SelfPlay(Simulation);

/// What a seat knew when it had drawn and was to move.
pub struct Position(Knowledge);

impl SelfPlay {
    pub fn new(options: Options) -> Self {
        let line_up = vec![BotLevel::Normal; options.seats()];
        Self(Simulation { options, line_up, games: u32::MAX, seed: 0 })
    }

    /// Plays one game as the simulator does.
    pub fn play(&self, number: u32) -> impl Sized + use<> {
        self.0.play(number)
    }

    /// Every position of one game in which a seat was to move.
    pub fn positions(&self, number: u32) -> Vec<Position> {
        let (end, log) = self.0.play(number).log();
        let mut ledger = Ledger::<Game>::begin(end.secret().clone(), &log[0]).expect("it begins");
        let positions = log[1..].iter().filter_map(|entry| {
            ledger.fold(entry).expect("a game's own log folds");
            let view = ledger.game().view(None);
            let to_move = view.phase == Some(Phase::Play) && entry.kind == "card_drawn";
            Some(Position(Knowledge::of(ledger.game(), view.active_seat.filter(|_| to_move)?)))
        });
        positions.collect()
    }
}

impl Position {
    pub fn choose(&self, level: BotLevel) -> Option<Action> {
        choose(level, &self.0, &mut StdRng::seed_from_u64(0))
    }
}
