//! Verifying: the commitment, the chain, the rules, and then the signature.

use std::str::FromStr;

use super::{
    Problem, PublicKey, Record, Unverified,
    games::referee_for,
    key::from_hex,
    problem::Fault,
    referee::{Follow, Opening},
};
use crate::domain::log::{Digest, Entry, GameId, Head, ParseError, Secret, Seq};

/// What the one who verifies knows from outside the file.
#[derive(Debug, Clone, Default)]
pub(crate) struct Trust {
    /// The signer must be one of these, if there are any.
    pub(crate) keys: Vec<PublicKey>,
    /// The log must agree with all of these.
    pub(crate) receipts: Vec<Receipt>,
}

/// An event's `seq` and `hash`, kept from a view or a mail. It pins all of the log up to there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Receipt {
    pub(crate) seq: Seq,
    hash: Digest,
}

/// A record that has passed every check.
#[derive(Debug)]
pub(crate) struct Verified {
    pub(crate) record: Record,
    /// A line on how the game ended, and one on each seat. Safe to print.
    pub(crate) summary: Vec<String>,
}

/// Checks all that a stored log can show by itself, an entry at a time. The game need not have ended.
pub(crate) struct LogCheck<'a>(Result<Walk<'a>, Problem>);

impl<'a> LogCheck<'a> {
    pub(crate) fn new(id: GameId, secret: &'a Secret) -> Self {
        Self(Ok(Walk::new(id, secret)))
    }

    pub(crate) fn read(&mut self, entry: &Entry) {
        if let Ok(Err(problem)) = self.0.as_mut().map(|walk| walk.step(entry)) {
            self.0 = Err(problem);
        }
    }

    /// Whether the game has ended, or the first thing that is wrong.
    pub(crate) fn finish(self) -> Result<bool, Problem> {
        let mut walk = self.0?;
        walk.newer.take().map_or(Ok(()), Err)?;
        Ok(walk.finish()?.0.is_over())
    }
}

pub(crate) fn verify_log(id: GameId, secret: &Secret, log: &[Entry]) -> Result<(), Problem> {
    let mut check = LogCheck::new(id, secret);
    log.iter().for_each(|entry| check.read(entry));
    check.finish().map(drop)
}

impl Unverified {
    /// Checks everything, and gives the record or the first thing that is wrong with it.
    pub(crate) fn verify(&self, trust: &Trust) -> Result<Verified, Problem> {
        let mut walk = Walk::new(self.game_id, &self.secret);
        let mut events = Vec::new();
        for entry in self.entries() {
            let entry = entry?;
            walk.step(&entry)?;
            if trust.receipts.iter().any(|kept| kept.seq == entry.seq && kept.hash != entry.hash) {
                return Err(Fault::OtherReceipt.at(entry.seq));
            }
            events.push(entry);
        }
        let newer = walk.newer.clone();
        let (referee, head) = walk.finish()?;
        if newer.is_none() && !referee.is_over() {
            return Err(Fault::NotOver.at(head.seq + 1));
        }
        if let Some(beyond) = trust.receipts.iter().find(|kept| kept.seq > head.seq) {
            return Err(Fault::NoSuchEvent.at(beyond.seq));
        }
        let record = Record::already_signed(
            self.game_id,
            self.secret.clone(),
            self.players.clone(),
            events,
            self.public_key,
            self.signature,
        );
        if !record.signature_holds() {
            return Err(Fault::BadSignature.overall());
        }
        if !trust.keys.is_empty() && !trust.keys.contains(&self.public_key) {
            return Err(Fault::OtherSigner.overall().because(self.public_key));
        }
        // Only now is it known that the server wrote that event, and a forger did not.
        newer.map_or(Ok(()), Err)?;
        Ok(Verified { summary: referee.summary(&record.players), record })
    }
}

/// A log that is sound so far.
struct Walk<'a> {
    id: GameId,
    secret: &'a Secret,
    /// `None` before the first entry.
    reached: Option<(Box<dyn Follow + Send>, Head)>,
    /// The first event of an unknown sort. From there on, only the chain can be checked.
    newer: Option<Problem>,
}

impl<'a> Walk<'a> {
    fn new(id: GameId, secret: &'a Secret) -> Self {
        Self { id, secret, reached: None, newer: None }
    }

    fn step(&mut self, entry: &Entry) -> Result<(), Problem> {
        match &mut self.reached {
            Some((referee, head)) => {
                check_link(entry, Some(head), self.secret)?;
                if self.newer.is_none()
                    && let Err(problem) = referee.follow(entry)
                {
                    if referee.knows(entry) {
                        return Err(problem);
                    }
                    self.newer = Some(Fault::NewerEvent.at(entry.seq).because(&entry.kind));
                }
                *head = entry.head();
            }
            None => self.reached = Some((self.open(entry)?, entry.head())),
        }
        Ok(())
    }

    fn open(&self, first: &Entry) -> Result<Box<dyn Follow + Send>, Problem> {
        let opening = Opening::of(first).ok();
        // A wrong secret breaks the chain too, but this names the cause.
        if opening.as_ref().is_some_and(|opening| opening.commitment != self.secret.commitment()) {
            return Err(Fault::WrongSecret.at(1));
        }
        check_link(first, None, self.secret)?;
        let referee = referee_for(first, self.secret)?;
        if opening.is_none_or(|opening| opening.game_id != self.id) {
            return Err(Fault::WrongGame.at(1));
        }
        Ok(referee)
    }

    /// A decision's events are appended together, so no log ends among them.
    fn finish(self) -> Result<(Box<dyn Follow + Send>, Head), Problem> {
        match self.reached {
            Some((referee, head)) if self.newer.is_some() || referee.is_at_rest() => {
                Ok((referee, head))
            }
            Some((_, head)) => Err(Fault::CutShort.at(head.seq + 1)),
            None => Err(Fault::CutShort.at(1)),
        }
    }
}

fn check_link(entry: &Entry, previous: Option<&Head>, secret: &Secret) -> Result<(), Problem> {
    let seq = previous.map_or(1, |head| head.seq + 1);
    let fault = if entry.seq != seq {
        Fault::OutOfPlace(entry.seq)
    } else if entry.hash != entry.expected_hash(previous, secret) {
        Fault::BrokenChain
    } else if previous.is_some_and(|head| entry.at < head.at) {
        Fault::TimeGoesBack
    } else {
        return Ok(());
    };
    Err(fault.at(seq))
}

impl FromStr for Receipt {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let read = |(seq, hash): (&str, &str)| {
            let seq = seq.trim().parse().ok().filter(|&seq| seq > 0)?;
            Some(Self { seq, hash: Digest(from_hex(hash)?) })
        };
        text.split_once(':').and_then(read).ok_or_else(|| {
            ParseError::new(text, "a receipt: an event's seq, a colon and its 64-digit hash")
        })
    }
}
