//! Seating a round. A perfect schedule is the social golfer problem, so this is a local search.

use std::collections::HashMap;

use rand::{Rng, RngExt, seq::SliceRandom};

use crate::{log::PlayerId, rules::seat::MAX_SEATS};

/// A first turn, in units that every table's size divides.
const FIRST_TURN: i64 = 60;
const SWAPS_A_MEMBER: usize = 60;
/// A small league can afford several tries, and needs them: a good round may leave no good next one.
const MEMBERS_TRIED: usize = 300;
const MAX_TRIES: usize = 30;
const ROUNDS_AHEAD: usize = 3;

/// Tables of members' indexes. The first at each goes first.
type Round = Vec<Vec<usize>>;

/// Repeated meetings, and then first turns that were not due. Less is better.
type Cost = (u32, i64);

/// Seats every member once, at tables of about `seats`. In `earlier` and in the answer, the first
/// player at a table is the one who goes first. With fewer than two members there is no table.
pub fn seat_round(
    members: &[PlayerId],
    seats: usize,
    earlier: &[Vec<PlayerId>],
    rng: &mut impl Rng,
) -> Vec<Vec<PlayerId>> {
    let Some(sizes) = table_sizes(members.len(), seats) else { return Vec::new() };
    let index: HashMap<_, _> = members.iter().zip(0..).collect();
    let mut history = History::new(members.len());
    for table in earlier {
        history.note(table.iter().map(|player| index.get(player).copied()));
    }
    let tries = (MEMBERS_TRIED / members.len()).clamp(1, MAX_TRIES);
    let rounds_ahead = if tries > 1 { ROUNDS_AHEAD } else { 0 };
    let tried = (0..tries).map(|_| {
        let (mut history, mut costs, mut rounds) = (history.clone(), Vec::new(), Vec::new());
        for _ in 0..=rounds_ahead {
            let round = history.search(&sizes, rng);
            costs.push(history.cost(&round));
            round.iter().for_each(|table| history.note(table.iter().copied().map(Some)));
            rounds.push(round);
        }
        (costs, rounds.swap_remove(0))
    });
    let best = tried.min().into_iter().flat_map(|(_, round)| round);
    best.map(|table| table.into_iter().map(|member| members[member]).collect()).collect()
}

/// The sizes that stray least from `seats`, first at the worst table and then in all.
pub fn table_sizes(members: usize, seats: usize) -> Option<Vec<usize>> {
    let splits = [members / seats, members.div_ceil(seats)]
        .map(|tables| Vec::from_iter((0..tables).map(|table| (members + table) / tables)));
    let is_playable = |sizes: &Vec<usize>| {
        !sizes.is_empty() && sizes.iter().all(|size| (2..=MAX_SEATS.into()).contains(size))
    };
    splits.into_iter().filter(is_playable).min_by_key(|sizes| {
        let strays = || sizes.iter().map(|size| size.abs_diff(seats));
        (strays().max(), strays().sum::<usize>())
    })
}

#[derive(Clone)]
struct History {
    /// How often each pair has shared a table.
    met: Vec<Vec<u8>>,
    /// Each member's first turns, less their share of those at the tables where they sat.
    first_turns: Vec<i64>,
}

impl History {
    fn new(members: usize) -> Self {
        Self { met: vec![vec![0; members]; members], first_turns: vec![0; members] }
    }

    /// `None` is somebody who is no longer a member.
    fn note(&mut self, table: impl ExactSizeIterator<Item = Option<usize>> + Clone) {
        let size = table.len() as i64;
        for (seat, member) in table.clone().enumerate() {
            let Some(member) = member else { continue };
            self.first_turns[member] += FIRST_TURN * i64::from(seat == 0) - FIRST_TURN / size;
            for other in table.clone().flatten() {
                self.met[member][other] = self.met[member][other].saturating_add(1);
            }
        }
    }

    fn cost(&self, tables: &[impl AsRef<[usize]>]) -> Cost {
        let (mut meetings, mut first_turns) = (0, 0);
        for table in tables.iter().map(AsRef::as_ref) {
            let mut most_due = i64::MAX;
            for (seat, &member) in table.iter().enumerate() {
                most_due = most_due.min(self.first_turns[member]);
                for &other in &table[..seat] {
                    meetings += u32::from(self.met[member][other]);
                }
            }
            first_turns += most_due;
        }
        (meetings, first_turns)
    }

    /// Starts from a shuffle, and keeps each random swap that makes nothing worse.
    fn search(&self, sizes: &[usize], rng: &mut impl Rng) -> Round {
        let mut members = Vec::from_iter(0..self.met.len());
        members.shuffle(rng);
        let mut members = members.into_iter();
        let mut round: Round =
            sizes.iter().map(|&size| members.by_ref().take(size).collect()).collect();
        for _ in 0..SWAPS_A_MEMBER * self.met.len() {
            let picked = [(); 2].map(|()| rng.random_range(0..sizes.len()));
            let Ok([one, other]) = round.get_disjoint_mut(picked) else { continue };
            let (i, j) = (rng.random_range(0..one.len()), rng.random_range(0..other.len()));
            let before = self.cost(&[&*one, &*other]);
            std::mem::swap(&mut one[i], &mut other[j]);
            if self.cost(&[&*one, &*other]) > before {
                std::mem::swap(&mut one[i], &mut other[j]);
            }
        }
        for table in &mut round {
            table.sort_by_key(|&member| self.first_turns[member]);
        }
        round
    }
}
