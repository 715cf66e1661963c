//! The rules as tests: given a table, when a seat acts, then this happens.

mod absence;
mod cards;
mod clock;
mod deal;
mod endings;
mod lobby;
mod lockout;
mod offers;
mod orders;
mod organised;
mod random_games;
mod reshuffle;
mod slaps;
mod turns;
