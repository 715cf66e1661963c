//! Acting on a reply, once, and owing it an answer.
//!
//! The ticket in the address that it was sent to is the only proof of who sent it. The answer goes
//! to the address that the ticket went to, so a forged `From` reaches nobody.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Mail,
    grammar::Command,
    read::Reply,
    seat::Sitting,
    tickets::{Purpose, Ticket, key_in},
};
use crate::{
    error::{Error, Result},
    games::{archive::off_thread, cards::GameView},
    log::{Digest, GameId, PlayerId},
    players::{Answer, Letter, Name, Topic},
    rules::Refusal,
};

/// After this many replies in a row with no command, an unmarked robot is taken to be answering.
const MAX_IDLE_WITH_NO_COMMAND: u8 = 3;
/// After this many that changed nothing, whatever they said, so that no exchange is endless.
const MAX_IDLE: u8 = 20;

/// What became of a message.
#[derive(Debug, Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Received {
    Answered,
    Duplicate,
    Automatic,
    UnknownAddress,
    Looping,
}

/// What a reply did, to be told to its sender.
pub(super) struct Outcome {
    pub(super) player: Option<PlayerId>,
    pub(super) topic: Topic,
    pub(super) said: Vec<String>,
    pub(super) help: bool,
    pub(super) changed_something: bool,
}

impl Mail {
    /// `recipient` is the envelope's, if the mail server passed it on.
    pub(crate) async fn receive(
        &self,
        raw: impl AsRef<[u8]> + Send + 'static,
        recipient: Option<String>,
    ) -> Result<Received> {
        let (reply, content) =
            off_thread(move || (Reply::read(raw.as_ref()), Digest::of(raw.as_ref()))).await?;
        if reply.is_automatic {
            return Ok(Received::Automatic);
        }
        let Some(key) =
            recipient.iter().chain(&reply.recipients).find_map(|address| key_in(address))
        else {
            return Ok(Received::UnknownAddress);
        };
        let Some(ticket @ Ticket { purpose: Purpose::Reply { topic, seen, idle }, .. }) =
            self.ticket(key).await?
        else {
            return Ok(Received::UnknownAddress);
        };
        // A message that is delivered again may have gained headers, but keeps its id.
        let identity = reply.message_id.clone().unwrap_or_else(|| content.to_string());
        let identity = Digest::of(format!("{} {identity}", key.to_ascii_lowercase()).as_bytes());
        if self.node.store.has_received(identity).await? {
            return Ok(Received::Duplicate);
        }

        let mut outcome = Outcome {
            player: ticket.player,
            topic,
            said: Vec::new(),
            help: false,
            changed_something: false,
        };
        match (topic, ticket.player) {
            (Topic::Confirming, Some(player)) if reply.commands.contains(&Command::Confirm) => {
                self.node.players.confirm(player, &ticket.email).await?;
                outcome.conclude(
                    Topic::Nothing,
                    "Thank you. Your game mail will come to this address.",
                );
            }
            (Topic::Joining(game), _) if reply.commands.contains(&Command::Join) => {
                match self.accept(&ticket, game, reply.sender_name.as_deref()).await {
                    Ok((player, _)) => {
                        outcome.player = Some(player);
                        outcome.conclude(
                            Topic::Playing(game),
                            "You have a seat. A mail will tell you of each turn.",
                        );
                    }
                    Err(refused @ Error::Conflict { .. }) => {
                        outcome.conclude(Topic::Nothing, &refused.to_string())
                    }
                    Err(error) => return Err(error),
                }
            }
            (Topic::Playing(game) | Topic::Resigning(game), Some(player)) => {
                let sitting =
                    Sitting { cards: &self.node.cards, game, player, seen, mail: identity };
                sitting.obey(&reply, &mut outcome).await?;
            }
            _ => outcome.said.push(
                "Your reply did not have the word that is needed, on a line by itself.".into(),
            ),
        }

        let idle = if outcome.changed_something { 0 } else { idle + 1 };
        if idle
            > if reply.commands.is_empty() && reply.garbled.is_none() {
                MAX_IDLE_WITH_NO_COMMAND
            } else {
                MAX_IDLE
            }
        {
            return Ok(Received::Looping);
        }
        let Outcome { player, topic, said, help, .. } = outcome;
        let answer =
            Letter::Answer(Answer { topic, said, help, in_reply_to: reply.message_id, idle });
        let (mut write, now) = (self.node.store.begin().await?, self.node.clock.now());
        if !write.note_received(identity, now).await? {
            return Ok(Received::Duplicate);
        }
        write.post(player, &ticket.email, &answer, now).await?;
        write.commit(()).await?;
        Ok(Received::Answered)
    }

    /// Seats the holder of an invitation. If they are new, they are called `name` if it will do.
    pub(super) async fn accept(
        &self,
        ticket: &Ticket,
        game: GameId,
        name: Option<&str>,
    ) -> Result<(PlayerId, GameView)> {
        let known = self.node.store.confirmed_players(&ticket.email).await?;
        let player = match ticket.player.or(known.first().copied()) {
            Some(player) => player,
            None => {
                // Nobody is registered for a game that they cannot join.
                self.node.cards.open_lobby(game).await?.ok_or(Refusal::GameNotOpen)?;
                // Not the address, which other players have no business knowing.
                let name =
                    name.filter(|name| !name.contains('@')).and_then(|name| name.parse().ok());
                self.node
                    .players
                    .player_at(&ticket.email, &name.unwrap_or_else(Name::guest))
                    .await?
            }
        };
        Ok((player, self.node.cards.join_as_invited(game, &player.into()).await?))
    }
}

impl Outcome {
    fn conclude(&mut self, topic: Topic, said: &str) {
        self.topic = topic;
        self.said.push(said.to_owned());
    }
}
