//! One simulated game.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    Simulation,
    locks::{LockWatch, Locks},
};
use crate::{
    bots::{Knowledge, choose},
    log::{Decider, Entry, GameId, Ledger, Secret, Timestamp},
    rules::{Action, BotLevel, Command, Event, Game, Occupant, Options, Seat, TurnNumber},
};

/// A finished game.
pub struct Played {
    /// Its place in the simulation, from 0.
    pub number: u32,
    /// By seat.
    pub(super) bots: Vec<BotLevel>,
    pub(super) first_seat: Seat,
    pub(super) winner: Option<Seat>,
    pub(super) turns: TurnNumber,
    pub(super) locks: Locks,
    id: GameId,
    options: Options,
    secret: Secret,
    actions: Vec<(Seat, Action)>,
}

impl Simulation {
    /// Each game has a generator of its own, so it does not matter which thread plays it, or when.
    pub fn play(&self, number: u32) -> Played {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        key[8..12].copy_from_slice(&number.to_le_bytes());
        let mut rng = StdRng::from_seed(key);
        let id = GameId(uuid::Builder::from_random_bytes(rng.random()).into_uuid());
        let secret = Secret::from_bytes(rng.random());
        let mut bots = self.line_up.clone();
        bots.rotate_right(number as usize % self.line_up.len());

        let (mut game, _) = Game::create(id, self.options.into(), now(), &secret);
        let (mut first_seat, mut locks) = (Seat::HOST, LockWatch::default());
        let mut submit = |game: &mut Game, command| {
            let decision = game.play(&command, now(), &secret);
            assert_eq!(decision.refusal, None, "a bot chooses only what the rules allow");
            for event in &decision.events {
                locks.see(event);
                if let Event::TurnStarted(started) = event
                    && started.turn == 1
                {
                    first_seat = started.seat;
                }
            }
        };
        bots.iter().for_each(|&level| submit(&mut game, join(level)));
        let mut actions = Vec::new();
        while let Some(seat) = next_to_act(&game) {
            let action = choose(bots[seat.index()], &Knowledge::of(&game, seat), &mut rng)
                .expect("a seat that the game waits on has an action");
            submit(&mut game, Command::Act(seat, action));
            actions.push((seat, action));
        }
        Played {
            number,
            bots,
            first_seat,
            winner: game.result().and_then(|result| result.winner),
            turns: game.table().map_or(0, |table| table.turn_number()),
            locks: locks.counts(),
            id,
            options: self.options,
            secret,
            actions,
        }
    }
}

impl Played {
    /// The game's log. Hashing it costs more than playing it did, so it is written only on demand.
    pub fn log(&self) -> (Ledger<Game>, Vec<Entry>) {
        let (mut ledger, first) =
            Ledger::<Game>::create(self.id, self.options.into(), self.secret.clone(), now());
        let actions = self.actions.iter().map(|&(seat, action)| Command::Act(seat, action));
        let mut log = vec![first];
        for command in self.bots.iter().copied().map(join).chain(actions) {
            log.extend(ledger.submit(&command, now()).events);
        }
        (ledger, log)
    }
}

/// The seats asked in a slap window answer in the order of play, and only then is there a draw.
pub(in crate::bots) fn next_to_act(game: &Game) -> Option<Seat> {
    let table = game.in_play()?;
    let asked = table.window.as_ref().and_then(|window| window.unanswered().next());
    asked.or(table.turn.as_ref().map(|turn| turn.seat))
}

fn join(level: BotLevel) -> Command {
    Command::Join(Occupant::Bot(level), None)
}

/// No time passes in a simulation.
fn now() -> Timestamp {
    Timestamp::from_millis(0)
}
