//! The `hard` bot: it guesses the hidden cards many times over, tries each answer on each guess
//! with `normal` playing every seat from there on, and gives the answer that won most often.

pub(super) mod guess;
mod playout;

use std::cmp::Reverse;

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    knowledge::Known,
    normal::{self, Scorer},
};
use crate::rules::Action;
use guess::Guesser;

/// How many actions the playouts of one round may take in all.
const ACTIONS_A_ROUND: usize = 20_000;
/// How many answers are tried. Each round drops the worse half.
const MOST_CANDIDATES: usize = 8;
/// The start in wins that `normal`'s own answer has, so that luck alone seldom overturns it.
const HEAD_START: f32 = 3.0;

struct Candidate {
    action: Action,
    wins: f32,
}

pub(super) fn choose(known: &Known, rng: &mut impl Rng) -> Option<Action> {
    let mut candidates = candidates(known)?;
    if candidates.len() > 1 {
        let guesser = Guesser::new(known);
        let mut rng = Xoshiro256PlusPlus::from_rng(rng);
        while candidates.len() > 1 {
            play_round(known, &guesser, &mut candidates, &mut rng);
            candidates.sort_by(|a, b| b.wins.total_cmp(&a.wins));
            candidates.truncate(candidates.len().div_ceil(2));
        }
    }
    candidates.first().map(|candidate| candidate.action)
}

/// `normal`'s answer, and those that it likes next best.
fn candidates(known: &Known) -> Option<Vec<Candidate>> {
    let outlook = known.outlook();
    let greedy = normal::choose(outlook)?;
    let scorer = Scorer::new(outlook);
    let mut others = outlook.answers();
    others.retain(|&action| action != greedy && scorer.score(action) > scorer.score(greedy) - 1000);
    others.sort_by_key(|&action| Reverse(scorer.score(action)));
    let others = others.into_iter().map(|action| Candidate { action, wins: 0.0 });
    let greedy = Candidate { action: greedy, wins: HEAD_START };
    Some([greedy].into_iter().chain(others).take(MOST_CANDIDATES).collect())
}

/// Every candidate meets the same guesses, so most of the luck cancels between them.
fn play_round(
    known: &Known,
    guesser: &Guesser,
    candidates: &mut [Candidate],
    rng: &mut Xoshiro256PlusPlus,
) {
    let seat = known.outlook().seat;
    let mut actions = 0;
    while actions < ACTIONS_A_ROUND {
        let guess = guesser.guess(rng);
        for candidate in &mut *candidates {
            let mut playout = guess.clone();
            playout.act(seat, candidate.action);
            actions += 1 + playout.finish();
            candidate.wins += playout.share_of_win();
        }
    }
}
