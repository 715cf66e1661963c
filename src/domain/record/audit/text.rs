//! An audit for people to read.

use std::{
    collections::BTreeMap,
    io::{self, Write},
};

use super::{
    Audit,
    chart::chart,
    report::{Ended, Lockout, Row},
};
use crate::domain::{
    record::{
        Unverified,
        card_game::seat_name,
        sentence::{refusal, span},
    },
    rules::{Event, Occupant, Seat},
};

const LEGEND: &str = "In the charts, # is yes and a digit is a seat. \
                      \"covered\" is as the turn began.";

impl Audit {
    /// Writes out this audit of `record`, with a chart for each lock.
    pub(crate) fn write_text(&self, record: &Unverified, out: &mut impl Write) -> io::Result<()> {
        let verdict = if self.valid { "valid" } else { "not valid" };
        let count = self.lockouts.len();
        let locks = if count == 1 { "lock" } else { "locks" };
        writeln!(out, "Game {}: {verdict}, with {count} {locks}.", record.game_id)?;
        for finding in &self.problems {
            let place = finding.seq.map(|seq| format!(" at seq {seq}")).unwrap_or_default();
            writeln!(out, "Problem{place}: {}.", finding.problem)?;
        }
        if count > 0 {
            writeln!(out, "{LEGEND}")?;
        }
        let name = seat_names(record);
        for (number, lockout) in (1..).zip(&self.lockouts) {
            writeln!(out, "\nLock {number}: {}", lockout.card)?;
            for line in [story(lockout, &name), chart(lockout), steps(lockout, &name)].concat() {
                writeln!(out, "{}", format!("  {line}").trim_end())?;
            }
        }
        Ok(())
    }
}

/// Names each seat after all who have held it since the deal.
fn seat_names(record: &Unverified) -> impl Fn(Seat) -> String {
    let mut seated = BTreeMap::<Seat, Vec<Option<Occupant>>>::new();
    for event in record.entries().map_while(|entry| entry.ok()?.event().ok()) {
        match event {
            Event::PlayerJoined(joined) => _ = seated.insert(joined.seat, vec![joined.occupant()]),
            Event::LobbyClosed(closed) => {
                let kept =
                    closed.seats.iter().map(|seat| seated.get(seat).cloned().unwrap_or_default());
                seated = Seat::all(u8::MAX).zip(kept).collect();
            }
            Event::SeatHandedOver(handed) => {
                seated
                    .entry(handed.seat)
                    .or_default()
                    .push(Some(Occupant::Player(handed.player_id)));
            }
            _ => {}
        }
    }
    move |seat| {
        let name = |occupant| seat_name(seat, occupant, &record.players);
        match seated.get(&seat).map(Vec::as_slice) {
            Some(&[only]) => name(only),
            Some(&[first, .., last]) => format!("{}, later {}", name(first), name(last)),
            _ => name(None),
        }
    }
}

fn story(lockout: &Lockout, name: impl Fn(Seat) -> String) -> Vec<String> {
    let Lockout { wild, turn, at, free_on_turn, .. } = *lockout;
    let (by, from) = (name(lockout.by_seat), name(lockout.from_seat));
    let freed = match lockout.freed_at {
        Some(freed) => {
            let wait = span(freed.since(at));
            format!("It came free on turn {free_on_turn}, at {freed}, after {wait}.")
        }
        None if lockout.ended.is_some() => {
            format!("It left the pile before turn {free_on_turn}, when it would have come free.")
        }
        None => format!("The log ends before turn {free_on_turn}, when it would have come free."),
    };
    let outcome = match lockout.ended {
        Some(Ended { seat: Some(seat), turn, .. }) => {
            format!("{} took it on turn {turn}.", name(seat))
        }
        Some(Ended { turn, .. }) => format!("It was reshuffled into the deck on turn {turn}."),
        None => "It stayed in the pile.".to_owned(),
    };
    vec![
        format!("{by} pushed it out of the family of {from} with {wild}."),
        format!("It was locked on turn {turn}, at {at}."),
        freed,
        outcome,
    ]
}

/// The timeline, the refusals and the end, in the order of their events.
fn steps(lockout: &Lockout, name: impl Fn(Seat) -> String) -> Vec<String> {
    let rows = lockout.timeline.iter().map(|row| (row.seq, row.at, row.turn, lay(row, &name)));
    let refusals = lockout.refused.iter().map(|refused| {
        let what = format!("{} was refused: {}", name(refused.seat), refusal(refused.code));
        (refused.seq, refused.at, refused.turn, what)
    });
    let end = lockout.ended.map(|Ended { seq, at, turn, seat }| {
        let what = seat.map_or("reshuffled".to_owned(), |seat| format!("taken by {}", name(seat)));
        (seq, at, turn, what)
    });
    let mut steps: Vec<_> = rows.chain(refusals).chain(end).collect();
    steps.sort_by_key(|&(seq, ..)| seq);
    let lines = (steps.into_iter())
        .map(|(seq, at, turn, what)| format!("seq {seq:<4} {at}  turn {turn:<4} {what}"));
    std::iter::once(String::new()).chain(lines).collect()
}

fn lay(row: &Row, name: impl Fn(Seat) -> String) -> String {
    let lock = if row.locked { "locked" } else { "free" };
    match (row.covered_by, row.takeable_by) {
        (Some(cover), _) => format!("{lock}, covered by {cover}"),
        (None, Some(seat)) => format!("{lock}, on top, and {} could take it", name(seat)),
        (None, None) if row.locked => "locked, on top".to_owned(),
        (None, None) => "free, on top, but nobody could draw".to_owned(),
    }
}
