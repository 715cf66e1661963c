//! A league's pure parts: who sits with whom, how a game counts, and the standings.

mod outcome;
mod seating;
mod standings;

pub use self::{
    outcome::{Finish, Outcome},
    seating::{seat_round, table_sizes},
    standings::{Standing, Standings, Tally, to_csv},
};

pub type LeagueId = uuid::Uuid;

#[cfg(test)]
mod tests;
