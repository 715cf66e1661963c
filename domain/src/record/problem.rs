//! What verifying can find wrong.

use std::fmt;

use super::plain;
use crate::log::{Seq, Timestamp};

/// The first thing that is wrong with a log or a record.
///
/// Its `Display` may name hidden cards. While a game is being played, show only its `fault`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    /// The first bad event, unless the fault lies with the signature.
    pub seq: Option<Seq>,
    pub(super) fault: Fault,
    detail: Option<String>,
}

/// A kind of problem. None can hold a card or a log's own text, so anyone may be told of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("the event is garbled")]
    Garbled,
    #[error("the event in this place is numbered {0}, so one was dropped, repeated or moved")]
    OutOfPlace(Seq),
    #[error("the event's hash does not fit, so it or its hash was changed")]
    BrokenChain,
    #[error("the event is dated before the one that it follows")]
    TimeGoesBack,

    #[error("the event starts no game that this version knows")]
    UnknownGame,
    #[error("the game is of a kind that this version does not know: upgrade tikis")]
    NewerGame,
    #[error("the game has rules version {0}, which this version does not know: upgrade tikis")]
    NewerRules(u32),
    #[error(
        "it is from a newer version, with a sort of event that this one does not know: upgrade tikis"
    )]
    NewerEvent,
    #[error("the secret is not the one that the commitment promised")]
    WrongSecret,
    #[error("the log belongs to a game with another id")]
    WrongGame,

    #[error("the rules refuse this move")]
    Refused,
    #[error("nothing at this point calls for such an event")]
    Uncalled,
    #[error("the event is not what the rules decide at this point")]
    NotAsDecided,
    #[error("the event is not what the shuffle from the game's seed gives")]
    NotAsShuffled,
    #[error("the event follows at once from the one before, but has another time")]
    NotAtOnce,
    #[error("time ran out at {0}, and this event comes after that with no timeout recorded")]
    Late(Timestamp),
    #[error("the event is a timeout, but time had not run out")]
    Early,
    #[error("the event comes after the end of the game")]
    AfterTheEnd,
    #[error("the log stops here, short of an event that it must have")]
    CutShort,
    #[error("the log stops here, before the game has ended")]
    NotOver,

    #[error("the signature is not the public key's signature of this log")]
    BadSignature,
    #[error("the record is signed by a key that was not given")]
    OtherSigner,
    #[error("the names are not the ones that were signed, so one was changed")]
    OtherNames,
    #[error(
        "the names are not signed, as they must be under these rules, so they may have been changed"
    )]
    UnsignedNames,
}

impl Fault {
    pub(super) fn at(self, seq: Seq) -> Problem {
        Problem { seq: Some(seq), fault: self, detail: None }
    }

    pub(super) fn overall(self) -> Problem {
        Problem { seq: None, fault: self, detail: None }
    }
}

impl Problem {
    /// Adds the particulars, which may quote the file and name any card.
    pub(super) fn because(self, detail: impl fmt::Display) -> Self {
        Self { detail: Some(plain(&detail.to_string(), 400)), ..self }
    }

    /// A position within one event would mislead: it is no line of the file.
    pub(super) fn garbled(seq: Seq, error: &serde_json::Error) -> Self {
        let message = error.to_string();
        let position = format!(" at line {} column {}", error.line(), error.column());
        Fault::Garbled.at(seq).because(message.strip_suffix(&position).unwrap_or(&message))
    }

    /// Whether the record may well be sound, and only too new to judge.
    pub fn needs_upgrade(&self) -> bool {
        matches!(self.fault, Fault::NewerGame | Fault::NewerEvent | Fault::NewerRules(_))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seq {
            _ if self.needs_upgrade() => write!(f, "cannot be checked: {}", self.fault)?,
            Some(seq) => write!(f, "invalid at seq {seq}: {}", self.fault)?,
            None => write!(f, "invalid: {}", self.fault)?,
        }
        self.detail.iter().try_for_each(|detail| write!(f, ": {detail}"))
    }
}

impl std::error::Error for Problem {}
