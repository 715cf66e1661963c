//! Use cases about people: who is calling, and what they are called.

mod address;
mod destination;
mod local_time;
mod name;
mod outgoing_mail;
mod recent;
mod return_time;
mod time_zone;
mod tokens;

use std::time::Instant;

use self::recent::Recent;
pub(crate) use self::{
    address::Email,
    destination::Destination,
    local_time::LocalTime,
    name::{Name, is_control, is_visible},
    outgoing_mail::{Answer, Arrangement, Idle, OutgoingMail, Question, Step, Topic},
    return_time::Return,
    time_zone::TimeZone,
    tokens::{NewToken, Token},
};
use crate::{
    app::{
        clock::Clock,
        error::{Error, Result},
    },
    domain::log::{Digest, PlayerId, Timestamp},
    store::{IdempotencyKey, Names, Profile, Store, Transaction, players::TurnMail},
};

pub(crate) const ERASED: Error =
    Error::Unauthorized("This player has been erased. Register again.");

/// A signed-in player who is writing.
#[derive(Debug, Clone)]
pub(crate) struct Caller {
    pub(crate) player: PlayerId,
    pub(crate) idempotency_key: Option<IdempotencyKey>,
}

impl From<PlayerId> for Caller {
    fn from(player: PlayerId) -> Self {
        Self { player, idempotency_key: None }
    }
}

/// What is `None` stays as it is, and `Some(None)` removes it.
#[derive(Default)]
pub(crate) struct ProfileChange {
    pub(crate) name: Option<Name>,
    pub(crate) email: Option<Option<Email>>,
    pub(crate) subscribed: Option<bool>,
    pub(crate) turn_mail: Option<TurnMail>,
    pub(crate) time_zone: Option<Option<TimeZone>>,
}

pub(crate) struct Players {
    store: Store,
    clock: Clock,
    pub(crate) mail_is_on: bool,
    owners: Recent<Digest, PlayerId>,
    names: Recent<PlayerId, Option<String>>,
}

impl Players {
    pub(crate) fn new(store: Store, clock: Clock, mail_is_on: bool) -> Self {
        Self { store, clock, mail_is_on, owners: Recent::new(), names: Recent::new() }
    }

    pub(crate) fn now(&self) -> Timestamp {
        self.clock.now()
    }

    pub(crate) async fn register(&self, name: &Name) -> Result<(PlayerId, NewToken)> {
        let player = PlayerId::random();
        let mut write = self.store.begin().await?;
        write.add_player(player, name.as_str(), self.clock.now()).await?;
        let token = self.issue_token(&mut write, player, Token::random(), None).await?;
        write.commit().await?;
        Ok((player, token))
    }

    pub(crate) async fn profile(&self, player: PlayerId) -> Result<Profile> {
        self.store.profile(player).await?.ok_or(ERASED)
    }

    pub(crate) async fn update(&self, caller: &Caller, change: &ProfileChange) -> Result<Profile> {
        let ProfileChange { name, email, subscribed, turn_mail, time_zone } = change;
        let work = async |write: &mut Transaction| {
            write.lock_player(caller.player).await?.then_some(()).ok_or(ERASED)?;
            if let Some(email) = email {
                self.set_address(write, caller.player, email.as_ref()).await?;
            }
            if let Some(subscribed) = *subscribed {
                self.set_subscribed(write, caller.player, subscribed).await?;
            }
            if let Some(zone) = time_zone {
                write.set_time_zone(caller.player, zone.map(|zone| zone.0.name())).await?;
            }
            if let Some(when) = *turn_mail {
                write.set_turn_mail(caller.player, when).await?;
            }
            if turn_mail.is_some() || time_zone.is_some() {
                write.release_held_mail(caller.player, self.clock.now()).await?;
            }
            if let Some(name) = name {
                write.rename(caller.player, name.as_str()).await?;
            }
            write.profile(caller.player).await?.ok_or(ERASED)
        };
        let profile = self.store.idempotently(caller.idempotency_key.as_ref(), work).await?;
        self.names.forget(&caller.player);
        Ok(profile)
    }

    /// Deletes all that is known of the person. Their id stays in the logs of their games.
    pub(crate) async fn erase(&self, player: PlayerId) -> Result<()> {
        let mut write = self.store.begin().await?;
        write.erase(player).await?;
        write.commit().await?;
        self.names.forget(&player);
        self.owners.forget_if(|&owner| owner == player);
        Ok(())
    }

    /// The players' names as of a second ago at most.
    pub(crate) async fn recent_names(&self, players: &[PlayerId]) -> Result<Names> {
        let known: Option<Vec<_>> =
            players.iter().map(|id| Some((*id, self.names.get(id)?))).collect();
        match known {
            Some(known) => {
                Ok(known.into_iter().filter_map(|(id, name)| Some((id, name?))).collect())
            }
            None => self.names(players).await,
        }
    }

    pub(crate) async fn names(&self, players: &[PlayerId]) -> Result<Names> {
        let asked = Instant::now();
        let names = self.store.names(players).await?;
        players.iter().for_each(|id| self.names.put(*id, names.get(id).cloned(), asked));
        Ok(names)
    }
}
