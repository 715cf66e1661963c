//! One lock, turn by turn.

use super::report::Lockout;
use crate::domain::rules::Seat;

const HEADINGS: [&str; 6] = ["turn", "locked", "covered", "takeable by", "refused", "taken by"];

/// Keeps a chart within the width of a terminal.
const COLUMNS_ACROSS: usize = 13;

/// A run of turns that were all alike.
struct Column {
    first: u32,
    last: u32,
    cells: [char; 5],
}

/// The chart's lines, from the turn of the lock to the last on which anything befell the card.
pub(super) fn chart(lockout: &Lockout) -> Vec<String> {
    let mut lines = Vec::new();
    for columns in columns(lockout).chunks(COLUMNS_ACROSS) {
        let mut rows = HEADINGS.map(|heading| format!("{heading:<11}"));
        for &Column { first, last, cells } in columns {
            let turns = if first == last { first.to_string() } else { format!("{first}-{last}") };
            let width = turns.len().max(2) + 1;
            let cells = std::iter::once(turns).chain(cells.map(String::from));
            rows.iter_mut().zip(cells).for_each(|(row, cell)| *row += &format!("{cell:>width$}"));
        }
        lines.push(String::new());
        lines.extend(rows);
    }
    lines
}

fn columns(lockout: &Lockout) -> Vec<Column> {
    let Lockout { timeline, refused, ended, .. } = lockout;
    let latest = [
        timeline.last().map(|row| row.turn),
        refused.last().map(|refusal| refusal.turn),
        ended.map(|ended| ended.turn),
    ];
    let mut columns: Vec<Column> = Vec::new();
    for turn in lockout.turn..=latest.into_iter().flatten().max().unwrap_or(lockout.turn) {
        let (before, rest) = timeline.split_at(timeline.partition_point(|row| row.turn < turn));
        let taker = rest.iter().take_while(|row| row.turn == turn).find_map(|row| row.takeable_by);
        let refusal = refused.get(refused.partition_point(|refusal| refusal.turn < turn));
        let cells = [
            mark(turn < lockout.free_on_turn),
            mark(before.last().is_some_and(|row| row.covered_by.is_some())),
            number(taker),
            number(refusal.filter(|refusal| refusal.turn == turn).map(|refusal| refusal.seat)),
            number(ended.filter(|ended| ended.turn == turn).and_then(|ended| ended.seat)),
        ];
        match columns.last_mut() {
            // The turns of the lock itself are what is disputed, so each keeps its own column.
            Some(run) if run.cells == cells && run.first > lockout.free_on_turn => run.last = turn,
            _ => columns.push(Column { first: turn, last: turn, cells }),
        }
    }
    columns
}

fn mark(holds: bool) -> char {
    if holds { '#' } else { '.' }
}

fn number(seat: Option<Seat>) -> char {
    seat.and_then(|seat| seat.to_string().pop()).unwrap_or('.')
}
