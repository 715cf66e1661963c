//! One lock, turn by turn.

use super::report::{Column, Lockout};
use crate::{log::Seq, rules::Seat};

/// Keeps a chart within the width of a terminal.
const COLUMNS_ACROSS: usize = 13;

/// Where a turn lies in the log.
pub(super) struct TurnEvents {
    pub(super) start: Seq,
    /// The last event after which its seat was still to draw.
    pub(super) before_draw: Seq,
    pub(super) slaps: Vec<(Seq, Seat)>,
}

/// From the turn of the lock until the card leaves the pile or the log ends. `turns` is from turn 1.
pub(super) fn columns(lockout: &Lockout, turns: &[TurnEvents]) -> Vec<Column> {
    let Lockout { timeline, refused, missed, ended, .. } = lockout;
    let row_at = |seq| timeline[..timeline.partition_point(|row| row.seq <= seq)].last();
    let last_turn = ended.map_or(u32::MAX, |ended| ended.turn);
    let turns = turns.iter().skip((lockout.turn as usize).saturating_sub(1));
    let missed = missed.as_deref().unwrap_or_default();
    let mut columns: Vec<Column> = Vec::new();
    for (turn, events) in (lockout.turn..=last_turn).zip(turns) {
        let (at_draw, ended) = (row_at(events.before_draw), ended.filter(|it| it.turn == turn));
        let covers =
            |seq| row_at(seq).is_some_and(|row| row.seq == seq && row.covered_by.is_some());
        let refusal = refused.get(refused.partition_point(|it| it.turn < turn));
        let miss = missed.get(missed.partition_point(|it| it.turn < turn));
        let column = Column {
            first_turn: turn,
            last_turn: turn,
            seq: events.start.max(lockout.seq),
            locked: turn < lockout.free_on_turn,
            covered_by: at_draw.and_then(|row| row.covered_by),
            takeable_by: at_draw.and_then(|row| row.takeable_by),
            slapped_by: events.slaps.iter().find(|slap| covers(slap.0)).map(|slap| slap.1),
            refused: refusal.filter(|it| it.turn == turn).map(|it| it.seat),
            missed: miss.filter(|it| it.turn == turn).map(|it| it.seat),
            taken_by: ended.and_then(|it| it.seat),
            reshuffled: ended.is_some_and(|it| it.seat.is_none()),
        };
        match columns.last_mut() {
            // The turns of the lock itself are what is disputed, so each keeps its own column.
            Some(run) if run.first_turn > lockout.free_on_turn && run.is_like(column) => {
                run.last_turn = turn;
            }
            _ => columns.push(column),
        }
    }
    columns
}

impl Column {
    fn is_like(self, other: Self) -> bool {
        let Self { first_turn, last_turn, seq, .. } = self;
        self == Self { first_turn, last_turn, seq, ..other }
    }
}

/// A row of the chart.
struct Lane {
    name: &'static str,
    legend: &'static str,
    /// Whether it is drawn even when it is blank.
    always: bool,
    cell: fn(&Column) -> Option<char>,
}

const LANES: [Lane; 8] = [
    Lane {
        name: "locked",
        legend: "the lock held on this turn",
        always: true,
        cell: |it| it.locked.then_some('#'),
    },
    Lane {
        name: "covered",
        legend: "another card lay on it when the seat drew",
        always: true,
        cell: |it| it.covered_by.map(|_| '#'),
    },
    Lane {
        name: "takeable by",
        legend: "this seat could have taken it when it drew",
        always: true,
        cell: |it| digit(it.takeable_by),
    },
    Lane {
        name: "slapped by",
        legend: "this seat's slap covered it during the turn",
        always: false,
        cell: |it| digit(it.slapped_by),
    },
    Lane {
        name: "refused",
        legend: "this seat asked for the discard and was refused",
        always: true,
        cell: |it| digit(it.refused),
    },
    Lane {
        name: "missed by",
        legend: "this seat's standing orders wanted it, and the lock made them draw from the deck",
        always: false,
        cell: |it| digit(it.missed),
    },
    Lane {
        name: "taken by",
        legend: "this seat took it",
        always: true,
        cell: |it| digit(it.taken_by),
    },
    Lane {
        name: "reshuffled",
        legend: "it went into a new deck",
        always: false,
        cell: |it| it.reshuffled.then_some('#'),
    },
];

fn digit(seat: Option<Seat>) -> Option<char> {
    seat?.to_string().pop()
}

fn lanes(lockouts: &[Lockout]) -> impl Iterator<Item = &'static Lane> {
    let columns = || lockouts.iter().flat_map(|lockout| &lockout.chart);
    LANES.iter().filter(move |lane| lane.always || columns().any(|it| (lane.cell)(it).is_some()))
}

/// What each row of these locks' charts means.
pub(super) fn legend(lockouts: &[Lockout]) -> Vec<String> {
    lanes(lockouts).map(|lane| format!("{:<11}  {}", lane.name, lane.legend)).collect()
}

pub(super) fn lines(lockout: &Lockout) -> Vec<String> {
    let turns = |it: &Column| match it.first_turn == it.last_turn {
        true => it.first_turn.to_string(),
        false => format!("{}-{}", it.first_turn, it.last_turn),
    };
    let shown: Vec<_> = lanes(std::slice::from_ref(lockout)).collect();
    let mut lines = Vec::new();
    for columns in lockout.chart.chunks(COLUMNS_ACROSS) {
        let line = |name: &str, cell: &dyn Fn(&Column) -> String| {
            let padded = |it| format!(" {:>1$}", cell(it), turns(it).len().max(2));
            format!("{name:<11}{}", columns.iter().map(padded).collect::<String>())
        };
        lines.extend([String::new(), line("turn", &turns)]);
        for lane in &shown {
            lines.push(line(lane.name, &|it| (lane.cell)(it).unwrap_or('.').to_string()));
        }
    }
    lines
}
