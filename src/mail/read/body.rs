//! Finding the commands among greetings, quotes and signatures.

use super::text::{MAX_LINE_BYTES, is_quote};
use crate::mail::{
    compose::LAST_LINK,
    grammar::{Command, Line, read_line},
};

/// Enough for a slap, a draw, a move and orders, with room to spare.
const MAX_COMMANDS: usize = 8;

#[derive(Debug, Default)]
pub(in crate::mail) struct Found {
    pub(in crate::mail) commands: Vec<Command>,
    /// A line that seemed meant as a command and was not one.
    pub(in crate::mail) misread: Option<String>,
}

/// What is above the quote comes first. Only if it has no command is the rest looked at.
pub(super) fn find(lines: &[String]) -> Found {
    let (above, rest) =
        lines.split_at(lines.iter().position(|line| is_quote(line)).unwrap_or(lines.len()));
    let above = scan(above);
    if !above.commands.is_empty() {
        return above;
    }
    // A quote with no marks may be of the player's own earlier reply. Its end can be told only if
    // it is a mail of ours.
    let below = match lines.iter().rposition(|line| line.starts_with(LAST_LINK)) {
        Some(end) => &lines[end..],
        None => {
            &rest[rest.iter().position(|line| line.starts_with(['>', '|'])).unwrap_or(rest.len())..]
        }
    };
    let below = scan(below);
    if below.commands.is_empty() && above.misread.is_some() { above } else { below }
}

fn scan(lines: &[String]) -> Found {
    let (mut commands, mut doubtful) = (Vec::new(), None);
    let unsigned = lines.iter().take_while(|line| *line != "--");
    for line in unsigned.filter(|line| !is_quote(line) && line.len() <= MAX_LINE_BYTES) {
        match read_line(line) {
            Line::Commands(found) => {
                commands.extend(found.into_iter().take(MAX_COMMANDS - commands.len()))
            }
            Line::Garbled => return Found { commands, misread: Some(line.clone()) },
            Line::Doubtful => _ = doubtful.get_or_insert(line),
            Line::Other => {}
        }
    }
    Found { misread: doubtful.filter(|_| commands.is_empty()).cloned(), commands }
}
