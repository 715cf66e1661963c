//! Carrying out a reply's commands in a player's seat.

use super::{
    compose::{seat_name, words_for},
    grammar::{Command, words},
    inbound::Outcome,
    read::Reply,
};
use crate::{
    error::{Error, Result},
    games::{Visitor, cards::CardGames},
    log::{Digest, GameId, PlayerId, Seq},
    players::{Caller, Topic},
    record::plain,
    rules::{Action, Orders, Seat, View},
    store::RetryKey,
};

pub(super) struct Sitting<'a> {
    pub(super) cards: &'a CardGames,
    pub(super) game: GameId,
    pub(super) player: PlayerId,
    /// The last event that the player has been shown, or has caused.
    pub(super) seen: Seq,
    /// Tells this message from all others.
    pub(super) mail: Digest,
}

impl Sitting<'_> {
    /// Stops at the first command that is refused, since the rest counted on it.
    pub(super) async fn obey(mut self, reply: &Reply, outcome: &mut Outcome) -> Result<()> {
        let was_asked = outcome.topic == Topic::Resigning(self.game);
        outcome.topic = Topic::Playing(self.game);
        for (nth, command) in reply.commands.iter().enumerate() {
            let done = match command {
                Command::Status => Ok(None),
                Command::Help => {
                    outcome.help = true;
                    Ok(None)
                }
                Command::Resign if !was_asked => {
                    outcome.topic = Topic::Resigning(self.game);
                    outcome.said.push("Do you really mean to leave this game? To do so, reply [confirm] to this mail.".into());
                    return Ok(());
                }
                Command::Resign | Command::Confirm if was_asked => {
                    self.carry_out(nth, &Command::Act(Action::Resign)).await.map(Some)
                }
                other => self.carry_out(nth, other).await.map(Some),
            };
            match done {
                Ok(said) => {
                    outcome.changed_something |= said.as_ref().is_some_and(|(_, changed)| *changed);
                    outcome.said.extend(said.map(|(said, _)| said));
                }
                Err(error @ (Error::Store(_) | Error::Busy)) => return Err(error),
                Err(refused) => {
                    outcome.said.push(explain(&refused));
                    return Ok(());
                }
            }
            if was_asked && matches!(command, Command::Resign | Command::Confirm) {
                return Ok(());
            }
        }
        match (&reply.garbled, reply.commands.is_empty()) {
            // Beside good commands it is as likely to be "Take care", so it is only mentioned.
            (Some(line), _) => {
                outcome.said.push(format!("This line is not a command: \"{}\"", plain(line, 80)))
            }
            (None, true) => {
                outcome.said.push("Your reply had no command. Put one on a line by itself.".into())
            }
            (None, false) => {}
        }
        outcome.help |= reply.commands.is_empty();
        Ok(())
    }

    /// What was done, in words, and whether it changed the game.
    async fn carry_out(&mut self, nth: usize, command: &Command) -> Result<(String, bool)> {
        let visitor = Visitor { player: Some(self.player), ..Visitor::default() };
        let view = self.cards.view(self.game, &visitor, None, false).await?.view;
        let you = view
            .you
            .as_ref()
            .ok_or_else(|| Error::Forbidden("You have no seat in this game.".into()))?;
        // If the message is delivered again after a crash, these keys keep it from moving twice.
        // No key sent over HTTP can clash, since those are ASCII.
        let retry = RetryKey {
            player_id: self.player,
            key: format!("✉{}:{nth}", self.mail),
            fingerprint: self.mail,
        };
        let caller = Caller { player: self.player, retry: Some(retry) };
        let action = match command.clone() {
            Command::Act(action) => action,
            Command::Play { card, on, over } => {
                let seat = on.map_or(Ok(you.seat), |who| find_seat(&view, &who))?;
                Action::Play { card, seat, replace: over }
            }
            Command::Orders { slap, draw } => {
                let old = you.orders.clone();
                let orders = Orders::new(slap.unwrap_or(old.slap), draw.unwrap_or(old.draw));
                let after = self.cards.set_orders(self.game, &caller, &orders).await?.view.seq;
                // What the orders set off is the player's doing, but not what came before them.
                if self.seen == view.seq {
                    self.seen = after;
                }
                return Ok(("Your standing orders are set.".into(), after > view.seq));
            }
            _ => return Err(Error::Invalid("That word is for another sort of mail.".into())),
        };
        let seen = (action != Action::Resign).then_some(self.seen);
        self.seen = self.cards.act(self.game, &caller, action.into(), seen).await?.view.seq;
        Ok((format!("Done: {}", words_for(action, you.seat)), true))
    }
}

fn explain(refused: &Error) -> String {
    match refused {
        Error::Conflict { code: "stale_view", .. } => {
            "Not done: the table has changed since the mail that you replied to. Reply to this one instead.".into()
        }
        other => format!("Not done. {other}"),
    }
}

/// The seat that `who` names: by number, by a whole name, or by the start of just one name.
fn find_seat(view: &View, who: &str) -> Result<Seat> {
    let who: Vec<&str> = who.split(' ').collect();
    let seats = || view.seats.iter().map(|sitter| sitter.seat);
    let names = |seat: Seat| {
        let own = view
            .seats
            .iter()
            .find(|sitter| sitter.seat == seat)
            .and_then(|sitter| sitter.name.as_deref());
        [words(own.unwrap_or_default()), words(&seat_name(view, seat))]
    };
    let only = |fits: &dyn Fn(Seat) -> bool| match seats()
        .filter(|&seat| fits(seat))
        .collect::<Vec<_>>()[..]
    {
        [seat] => Some(seat),
        _ => None,
    };
    let found = match who[..] {
        ["me" | "myself"] => view.you.as_ref().map(|you| you.seat),
        [.., "seat", number] | [number] if number.parse::<u8>().is_ok() => {
            only(&|seat| seat.to_string() == number)
        }
        _ => only(&|seat| names(seat)[0] == who).or_else(|| {
            only(&|seat| {
                names(seat)
                    .iter()
                    .any(|name| name.get(..who.len()).is_some_and(|start| start == who))
            })
        }),
    };
    found.ok_or_else(|| {
        let all: Vec<String> = seats().map(|seat| seat_name(view, seat)).collect();
        let who = plain(&who.join(" "), 64);
        Error::Invalid(format!(
            "\"{who}\" does not name just one of: {}. Use \"on seat\" and a number.",
            all.join(", ")
        ))
    })
}
