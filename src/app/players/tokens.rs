//! Bearer tokens. Only their hashes are kept.

use std::time::Instant;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Caller, ERASED, Name, Players};
use crate::{
    app::error::{Error, Result},
    domain::log::{Digest, PlayerId},
    store::{TokenInfo, Transaction},
    util::keys::random_key,
};

const MAX_TOKENS: i64 = 50;

/// A token, shown this once.
#[derive(Serialize, ToSchema)]
pub(crate) struct NewToken {
    /// What to revoke it by.
    pub(crate) id: Uuid,
    /// What to send as `Authorization: Bearer TOKEN`.
    pub(crate) token: String,
}

/// A token before it is stored.
#[derive(Clone)]
pub(crate) struct Token(pub(crate) String);

impl Token {
    pub(super) fn random() -> Self {
        Self(format!("tikis_{}", random_key::<32>()))
    }

    /// The same for each press of one page's button. `nonce` is random and never mailed, so the
    /// mail alone does not give the token.
    pub(crate) fn for_link(key: &str, nonce: &str) -> Self {
        Self(format!("tikis_{}", Digest::of(format!("{key} {nonce}").as_bytes())))
    }
}

pub(super) const BY_MAIL: Option<&str> = Some("signed in by mail");

impl Players {
    pub(crate) async fn authenticate(&self, token: &str) -> Result<PlayerId> {
        let hash = Digest::of(token.as_bytes());
        if let Some(owner) = self.owners.get(&hash) {
            return Ok(owner);
        }
        let asked = Instant::now();
        let Some(owner) = self.store.token_owner(hash).await? else {
            self.owners.forget(&hash);
            return Err(Error::Unauthorized(
                "The token is unknown or has been revoked. POST /v1/players gives a new player one.",
            ));
        };
        self.owners.put(hash, owner, asked);
        Ok(owner)
    }

    /// Whose `token` was, if this node has looked lately. That is enough to count requests by, and no more.
    pub(crate) fn last_known_owner(&self, token: &str) -> Option<PlayerId> {
        self.owners.last_known(&Digest::of(token.as_bytes()))
    }

    pub(crate) async fn add_token(
        &self,
        player: PlayerId,
        label: Option<&Name>,
    ) -> Result<NewToken> {
        let mut write = self.store.begin().await?;
        write.lock_player(player).await?.then_some(()).ok_or(ERASED)?;
        if write.count_tokens(player).await? >= MAX_TOKENS {
            return Err(Error::limit_reached(format!(
                "You have {MAX_TOKENS} tokens. Revoke one first."
            )));
        }
        let token =
            self.issue_token(&mut write, player, Token::random(), label.map(Name::as_str)).await?;
        write.commit().await?;
        Ok(token)
    }

    /// Trades the key in a sign-in link for `token`, once. Someone who has lost every token
    /// cannot revoke any, so the limit on tokens does not apply.
    pub(crate) async fn sign_in(
        &self,
        player: PlayerId,
        mail_token: Digest,
        token: &Token,
    ) -> Result<()> {
        let mut write = self.store.begin().await?;
        if write.use_up_mail_token(mail_token, self.clock.now()).await? {
            self.issue_token(&mut write, player, token.clone(), BY_MAIL).await?;
        }
        Ok(write.commit().await?)
    }

    pub(crate) async fn owns(&self, player: PlayerId, Token(token): &Token) -> Result<bool> {
        Ok(self.store.token_owner(Digest::of(token.as_bytes())).await? == Some(player))
    }

    /// `current` is the token that asks.
    pub(crate) async fn tokens(&self, player: PlayerId, current: &str) -> Result<Vec<TokenInfo>> {
        Ok(self.store.tokens(player, Digest::of(current.as_bytes())).await?)
    }

    pub(crate) async fn revoke_token(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let mut revoked = None;
        let work = async |write: &mut Transaction| {
            revoked = write.remove_token(caller.player, id).await?;
            let missing = "You have no token with that id. GET /v1/me/tokens lists them.";
            revoked.map(drop).ok_or_else(|| Error::NotFound(missing.into()))
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await?;
        revoked.inspect(|hash| self.owners.forget(hash));
        Ok(())
    }

    pub(super) async fn issue_token(
        &self,
        write: &mut Transaction,
        player: PlayerId,
        Token(token): Token,
        label: Option<&str>,
    ) -> Result<NewToken> {
        let id =
            write.add_token(player, Digest::of(token.as_bytes()), label, self.clock.now()).await?;
        Ok(NewToken { id, token })
    }
}
