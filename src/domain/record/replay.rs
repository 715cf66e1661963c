//! Telling a recorded game.

use std::io::{self, Write};

use super::{Unverified, games::referee_for, recorded::Told};
use crate::domain::log::{Entry, Seq};

impl Unverified {
    /// Tells the game up to event `last`, and draws the table as it then stood.
    ///
    /// It stops early at an event that the rules do not allow, and checks nothing else.
    pub(crate) fn replay(&self, last: Seq, out: &mut impl Write) -> io::Result<()> {
        let mut entries = self.entries().map_while(Result::ok).take(last as usize);
        let Some(first) = entries.next() else { return Ok(()) };
        let Ok(mut referee) = referee_for(&first, &self.secret) else { return Ok(()) };
        writeln!(out, "Game {}\n", self.game_id)?;
        write_event(&first, referee.tell(&first, &self.players), out)?;
        let mut reached = first.seq;
        for entry in entries {
            let told = referee.tell(&entry, &self.players);
            if referee.follow(&entry).is_err() {
                break;
            }
            write_event(&entry, told, out)?;
            reached = entry.seq;
        }
        write!(out, "\nThe table at seq {reached}\n\n{}", referee.draw(&self.players))
    }
}

fn write_event(entry: &Entry, told: Option<Told>, out: &mut impl Write) -> io::Result<()> {
    let Some(Told { sentence, starts_turn }) = told else { return Ok(()) };
    let gap = if starts_turn { "\n" } else { "" };
    writeln!(out, "{gap}{:>5}  {}  {sentence}", entry.seq, entry.at)
}
