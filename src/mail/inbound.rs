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
    games::{Visitor, cards::GameView},
    log::{Digest, GameId, PlayerId},
    players::{Answer, Idle, Letter, Name, Topic},
    rules::Refusal,
    threads::off_thread,
};

/// After this many replies in a row with no command, an unmarked robot is taken to be answering.
const MAX_IDLE_WITH_NO_COMMAND: u8 = 3;
/// After this many that changed nothing, whatever they said, so that no exchange is endless.
const MAX_IDLE: u8 = 20;

const NO_WORD: &str = "Your reply did not have the word that is needed, on a line by itself.";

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
        let reply = reply.map_err(|_| Error::Busy)?;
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
            (Topic::Joining(game), _) => self.remind(&ticket, game, &mut outcome).await?,
            (Topic::Playing(game) | Topic::Resigning(game), Some(player)) => {
                let sitting =
                    Sitting { cards: &self.node.cards, game, player, seen, mail: identity };
                sitting.obey(&reply, &mut outcome).await?;
            }
            _ => outcome.conclude(topic, NO_WORD),
        }

        let idle = Idle {
            with_no_command: if reply.commands.is_empty() && reply.misread.is_none() {
                idle.with_no_command + 1
            } else {
                0
            },
            with_no_change: if outcome.changed_something { 0 } else { idle.with_no_change + 1 },
        };
        if idle.with_no_command > MAX_IDLE_WITH_NO_COMMAND || idle.with_no_change > MAX_IDLE {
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

    /// Answers a reply to an invitation that does not accept it.
    async fn remind(&self, ticket: &Ticket, game: GameId, outcome: &mut Outcome) -> Result<()> {
        let holder = self.holder(ticket).await?;
        let seen = self
            .node
            .cards
            .view(game, &Visitor { player: holder, ..Visitor::default() }, None, false)
            .await;
        if seen.is_ok_and(|game| game.view.you.is_some()) {
            outcome.player = holder;
            outcome.conclude(
                Topic::Playing(game),
                "Not done: that mail was your invitation. Reply to this one instead.",
            );
        } else if self.node.cards.open_lobby(game).await?.is_some() {
            outcome.conclude(Topic::Joining(game), NO_WORD);
        } else {
            outcome.conclude(Topic::Nothing, &Refusal::GameNotOpen.to_string());
        }
        Ok(())
    }

    /// The player that an invitation's ticket stands for, if they are known yet.
    async fn holder(&self, ticket: &Ticket) -> Result<Option<PlayerId>> {
        Ok(ticket.player.or(self
            .node
            .store
            .confirmed_players(&ticket.email)
            .await?
            .first()
            .copied()))
    }

    /// Seats the holder of an invitation. If they are new, they are called `name` if it will do.
    pub(super) async fn accept(
        &self,
        ticket: &Ticket,
        game: GameId,
        name: Option<&str>,
    ) -> Result<(PlayerId, GameView)> {
        let player = match self.holder(ticket).await? {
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
