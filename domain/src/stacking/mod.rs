//! The rules of the stacking game, as pure functions. People stack real figures; this spins the
//! spinner and keeps the score. It shares the log with the card game, and nothing else.

mod event;
mod view;

use std::ops::RangeInclusive;

pub use self::{
    event::{Action, Event, Setup},
    view::StackingView,
};
use crate::log::{Decider, Decision, Digest, GameId, Sealed, Secret, Timestamp};

pub(crate) const RULES_VERSION: u32 = 1;
pub(crate) const SEATS: RangeInclusive<u8> = 2..=6;
pub(crate) const MAX_TIKIS: u8 = 120;
pub(crate) const SPINNER_MAX: RangeInclusive<u8> = 1..=20;
/// A tie at the end of this round is a draw.
const LAST_ROUND: u8 = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Stacking {
    id: GameId,
    commitment: Digest,
    pub setup: Setup,
    round: u8,
    /// Those in this round, in the order of play.
    contenders: Vec<u8>,
    /// How the contenders have done so far, in the same order.
    stacks: Vec<Stack>,
    spins: u32,
    stage: Stage,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
struct Stack {
    score: u8,
    fell: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stage {
    ToSpin,
    ToStack { target: u8 },
    Finished { winner: Option<u8> },
    Abandoned,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize, thiserror::Error,
)]
pub enum Refusal {
    #[error("The game is over.")]
    GameOver,
    #[error("There is no target yet. Spin first.")]
    MustSpinFirst,
    #[error("The spinner has been spun for this turn. Report how many were stacked.")]
    AlreadySpun,
    #[error("`stacked` must be from 0 to the target of {target}.")]
    OverTarget { target: u8 },
}

impl Stacking {
    pub(crate) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Finished { .. } | Stage::Abandoned)
    }

    pub fn status(&self) -> &'static str {
        match self.stage {
            Stage::ToSpin | Stage::ToStack { .. } => "playing",
            Stage::Finished { .. } => "finished",
            Stage::Abandoned => "cancelled",
        }
    }

    fn active_seat(&self) -> Option<u8> {
        self.contenders.get(self.stacks.len()).copied().filter(|_| self.stage != Stage::Abandoned)
    }

    fn judge(&self, action: Action, secret: &Secret) -> Result<Event, Refusal> {
        let seat = self.active_seat().ok_or(Refusal::GameOver)?;
        match (action, self.stage) {
            (_, Stage::Finished { .. } | Stage::Abandoned) => Err(Refusal::GameOver),
            (Action::Abandon, _) => Ok(Event::StackingGameAbandoned {}),
            (Action::Spin, Stage::ToStack { .. }) => Err(Refusal::AlreadySpun),
            (Action::Report { .. }, Stage::ToSpin) => Err(Refusal::MustSpinFirst),
            (Action::Spin, Stage::ToSpin) => {
                let shown = self.spin(secret);
                Ok(Event::Spun { seat, shown, target: shown.min(self.setup.share()) })
            }
            (Action::Report { stacked }, Stage::ToStack { target }) if stacked > target => {
                Err(Refusal::OverTarget { target })
            }
            (Action::Report { stacked }, Stage::ToStack { target }) => {
                Ok(Event::StackReported { seat, stacked, fell: stacked < target })
            }
        }
    }

    fn spin(&self, secret: &Secret) -> u8 {
        // A shuffle starts from the order of the names, in which 10 comes before 2.
        let numbers = (1..=self.setup.spinner_max).map(|number| (number.to_string(), number));
        let shuffled =
            secret.seed([]).shuffle(&format!("spin{}", self.spins + 1), numbers.collect());
        shuffled.first().map_or(1, |&(_, number)| number)
    }

    /// What follows once everyone in the round has stacked.
    fn verdict(&self) -> Event {
        let best = self.stacks.iter().map(|stack| stack.score).max();
        let scores = self.contenders.iter().zip(&self.stacks);
        let seats: Vec<u8> =
            scores.filter(|(_, stack)| Some(stack.score) == best).map(|(&seat, _)| seat).collect();
        match seats[..] {
            [winner] => Event::StackingGameFinished { winner: Some(winner) },
            _ if self.round >= LAST_ROUND => Event::StackingGameFinished { winner: None },
            _ => Event::TiebreakStarted { round: self.round + 1, seats },
        }
    }

    fn new(id: GameId, commitment: Digest, setup: Setup) -> Self {
        let contenders = (setup.first_seat..setup.seats).chain(0..setup.first_seat).collect();
        Self {
            id,
            commitment,
            setup,
            round: 1,
            contenders,
            stacks: Vec::new(),
            spins: 0,
            stage: Stage::ToSpin,
        }
    }
}

impl Sealed for Stacking {}

impl Decider for Stacking {
    type Setup = Setup;
    type Command = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn create(game_id: GameId, setup: Setup, _: Timestamp, secret: &Secret) -> (Self, Event) {
        let commitment = secret.commitment();
        let created =
            Event::StackingGameCreated { game_id, rules_version: RULES_VERSION, commitment, setup };
        (Self::new(game_id, commitment, setup), created)
    }

    fn begin(first: &Event, _: Timestamp) -> Option<Self> {
        match *first {
            Event::StackingGameCreated {
                game_id,
                rules_version: 1..=RULES_VERSION,
                commitment,
                setup,
            } => setup.check().ok().map(|()| Self::new(game_id, commitment, setup)),
            _ => None,
        }
    }

    fn decide(&self, action: &Action, now: Timestamp, secret: &Secret) -> Decision<Event, Refusal> {
        let event = match self.judge(*action, secret) {
            Ok(event) => event,
            Err(refusal) => return Decision { events: Vec::new(), refusal: Some(refusal) },
        };
        let mut after = self.clone();
        after.evolve(&event, now);
        let verdict = (after.active_seat().is_none() && !after.is_over()).then(|| after.verdict());
        Decision { events: std::iter::once(event).chain(verdict).collect(), refusal: None }
    }

    fn evolve(&mut self, event: &Event, _: Timestamp) {
        match *event {
            Event::StackingGameCreated { .. } => {}
            Event::Spun { target, .. } => {
                self.spins += 1;
                self.stage = Stage::ToStack { target };
            }
            Event::StackReported { stacked, fell, .. } => {
                self.stacks.push(Stack { score: stacked, fell });
                self.stage = Stage::ToSpin;
            }
            Event::TiebreakStarted { round, ref seats } => {
                (self.round, self.contenders) = (round, seats.clone());
                self.stacks.clear();
            }
            Event::StackingGameFinished { winner } => self.stage = Stage::Finished { winner },
            Event::StackingGameAbandoned {} => self.stage = Stage::Abandoned,
        }
    }
}

#[cfg(test)]
mod tests;
