//! The unguessable keys in mailed links and reply addresses. Only their hashes are kept.

use serde::{Deserialize, Serialize};

use super::Mail;
use crate::{
    error::Result,
    keys::random_key,
    log::{Digest, PlayerId, Seq},
    players::Topic,
    store,
};

const KEY_BYTES: usize = 16;
const MINUTE_MS: u64 = 60_000;
const DAY_MS: u64 = 24 * 60 * MINUTE_MS;

pub(super) type Ticket = store::Ticket<Purpose>;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Purpose {
    Reply {
        topic: Topic,
        /// The last event that the mail showed.
        seen: Seq,
        /// How many replies in a row had achieved nothing when it was sent.
        idle: u8,
    },
    SignIn,
    Unsubscribe,
}

impl Purpose {
    fn life_ms(self) -> u64 {
        match self {
            Self::SignIn => 60 * MINUTE_MS,
            Self::Reply { topic: Topic::Confirming, .. } => 7 * DAY_MS,
            // Longer than any clock or lobby can run.
            Self::Reply { .. } | Self::Unsubscribe => 100 * DAY_MS,
        }
    }
}

/// Mail systems change letter case, so it must not matter.
pub(super) fn hash(key: &str) -> Digest {
    Digest::of(key.to_ascii_lowercase().as_bytes())
}

/// The key in an address like `play+KEY@example.com`.
pub(super) fn key_in(address: &str) -> Option<&str> {
    let (_, key) = address.rsplit_once('@')?.0.rsplit_once('+')?;
    (key.len() == 2 * KEY_BYTES && key.bytes().all(|digit| digit.is_ascii_hexdigit()))
        .then_some(key)
}

impl Mail {
    /// A new key. `None` if `player` no longer has that address.
    pub(super) async fn issue(
        &self,
        player: Option<PlayerId>,
        email: &str,
        purpose: Purpose,
    ) -> Result<Option<String>> {
        let (key, ticket) =
            (random_key::<KEY_BYTES>(), Ticket { player, email: email.into(), purpose });
        let expires_at = self.node.clock.now().plus(purpose.life_ms());
        Ok(self.node.store.add_ticket(hash(&key), &ticket, expires_at).await?.then_some(key))
    }

    pub(super) async fn ticket(&self, key: &str) -> Result<Option<Ticket>> {
        Ok(self.node.store.ticket(hash(key), self.node.clock.now()).await?)
    }

    pub(super) fn link(&self, key: &str) -> String {
        self.links.to(&format!("mail/{key}"))
    }
}
