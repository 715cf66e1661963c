//! Mail that somebody asked for, as opposed to a game's notices. The outbox holds these, and the
//! mail door words them when they are sent.

use serde::{Deserialize, Serialize};

use crate::log::{GameId, PlayerId};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Letter {
    Confirmation,
    SignIn,
    Invitation { game_id: GameId, from: PlayerId },
    Answer(Answer),
}

/// The answer to a reply.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Answer {
    pub(crate) topic: Topic,
    /// What came of the reply, in sentences.
    pub(crate) said: Vec<String>,
    /// Whether to list the commands.
    pub(crate) help: bool,
    /// The reply's `Message-ID`.
    pub(crate) in_reply_to: Option<String>,
    /// How many replies in a row have achieved nothing. It is what ends a loop.
    pub(crate) idle: u8,
}

/// What a reply to a mail is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Topic {
    Nothing,
    Confirming,
    Joining(GameId),
    Playing(GameId),
    /// As `Playing`, and the player has been asked whether they mean to resign.
    Resigning(GameId),
}
