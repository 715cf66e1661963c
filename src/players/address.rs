//! Players' e-mail addresses, and the letters that a player can cause.

use std::{str::FromStr, time::Duration};

use serde::{Deserialize, Deserializer, de};
use utoipa::ToSchema;

use super::{Caller, Letter, Name, Players};
use crate::{
    error::{Error, Result},
    log::{GameId, ParseError, PlayerId},
    store::Transaction,
};

/// For each type of letter. They go to addresses whose owners may not want them.
const MAX_FROM_A_PLAYER_A_DAY: i64 = 20;
const MAX_TO_AN_ADDRESS_AN_HOUR: i64 = 5;

/// An e-mail address. It is kept in lower case.
#[derive(Debug, Clone, PartialEq, Eq, ToSchema)]
#[schema(value_type = String, example = "alice@example.com")]
pub(crate) struct Email(String);

impl FromStr for Email {
    type Err = ParseError;

    /// Also takes `Alice <alice@example.com>`, as it is copied from a mail program.
    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let bare = text
            .strip_suffix('>')
            .and_then(|text| text.rsplit_once('<'))
            .map_or(text, |(_, bare)| bare);
        let bare = bare.to_lowercase();
        let plain =
            !bare.contains(|c: char| c.is_control() || c.is_whitespace() || "\"[".contains(c));
        (plain && bare.len() <= 254 && bare.parse::<lettre::Address>().is_ok())
            .then_some(Self(bare))
            .ok_or_else(|| ParseError::new(text, "an e-mail address"))
    }
}

impl<'de> Deserialize<'de> for Email {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

impl Players {
    /// Asks for a confirmation, unless this address is the player's already and gets mail.
    pub(super) async fn set_address(
        &self,
        write: &mut Transaction<'_>,
        player: PlayerId,
        email: Option<&Email>,
    ) -> Result<()> {
        let Some(Email(email)) = email else {
            return Ok(write.replace_address(player, None).await?);
        };
        self.need_mail()?;
        match write.profile(player).await?.filter(|old| old.email.as_ref() == Some(email)) {
            Some(old) if old.subscribed => return Ok(()),
            Some(_) => {}
            None => write.replace_address(player, Some(email)).await?,
        }
        self.post(write, Some(player), email, &Letter::Confirmation).await
    }

    /// Does the same work and gives the same answer for any address. Whether a player has it is
    /// looked up only when the letter is due.
    pub(crate) async fn request_sign_in(&self, Email(email): &Email) -> Result<()> {
        self.need_mail()?;
        let mut write = self.store.begin().await?;
        match self.post(&mut write, None, email, &Letter::SignIn).await {
            Ok(()) | Err(Error::RateLimited(_)) => Ok(write.commit(()).await?),
            Err(error) => Err(error),
        }
    }

    /// `may_invite` says whether the game can still be offered. It is not asked of a repeat.
    pub(crate) async fn invite(
        &self,
        caller: &Caller,
        game_id: GameId,
        Email(email): &Email,
        may_invite: Result<()>,
    ) -> Result<()> {
        let mut write = match self.store.begin_once(caller.retry.as_ref()).await?.first_time() {
            Ok(write) => write,
            Err(answer) => return answer,
        };
        self.need_mail()?;
        may_invite?;
        write.lock_player(caller.player).await?;
        if !write.profile(caller.player).await?.is_some_and(|profile| profile.email_confirmed) {
            return Err(Error::Forbidden(
                "Only a player with a confirmed address can invite by mail. Set yours with PATCH /v1/me.".into(),
            ));
        }
        let letter = Letter::Invitation { game_id, from: caller.player };
        self.post(&mut write, Some(caller.player), email, &letter).await?;
        Ok(write.commit(()).await?)
    }

    pub(crate) async fn confirm(&self, player: PlayerId, email: &str) -> Result<()> {
        let mut write = self.store.begin().await?;
        write.confirm_address(player, email, self.clock.now()).await?;
        Ok(write.commit(()).await?)
    }

    /// The player who has confirmed `email`, or else a new one called `name`. The caller has proof
    /// that it is theirs.
    pub(crate) async fn player_at(&self, email: &str, name: &Name) -> Result<PlayerId> {
        let mut write = self.store.begin().await?;
        write.lock_address(email).await?;
        let player = match write.confirmed_players(email).await?.first() {
            Some(&known) => known,
            None => {
                let player = PlayerId::random();
                write.add_player(player, name.as_str(), self.clock.now()).await?;
                write.replace_address(player, Some(email)).await?;
                player
            }
        };
        write.confirm_address(player, email, self.clock.now()).await?;
        Ok(write.commit(player).await?)
    }

    fn need_mail(&self) -> Result<()> {
        self.mail_is_on.then_some(()).ok_or_else(Error::mail_off)
    }

    async fn post(
        &self,
        write: &mut Transaction<'_>,
        from: Option<PlayerId>,
        to: &str,
        letter: &Letter,
    ) -> Result<()> {
        let now = self.clock.now();
        let recent = write.recent_letters(from, to, letter, now).await?;
        if recent.from_player_today >= MAX_FROM_A_PLAYER_A_DAY {
            Err(Error::RateLimited(Duration::from_hours(24)))
        } else if recent.to_address_this_hour >= MAX_TO_AN_ADDRESS_AN_HOUR {
            Err(Error::RateLimited(Duration::from_hours(1)))
        } else {
            Ok(write.post(from, to, letter, now).await?)
        }
    }
}
