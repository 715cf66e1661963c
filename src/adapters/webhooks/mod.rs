//! The webhook adapter: notices posted to programs, as Standard Webhooks, and to chat services.

mod chat;
mod deliver;
mod guard;
mod league;
mod post;
mod sentence;
mod standard;

use std::{sync::Arc, time::Duration};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use tokio::sync::Semaphore;
use url::Url;
use utoipa::ToSchema;
use uuid::Uuid;

pub(crate) use self::standard::{TestBody, WebhookBody};
use crate::{
    adapters::links::Links,
    app::{
        error::{Error, Result},
        node::Node,
        players::Caller,
    },
    domain::log::PlayerId,
    store::{DeliveryInfo, Transaction, Webhook, webhooks::WebhookFormat},
};

const MAX_WEBHOOKS: i64 = 5;
const MAX_TESTS_AN_HOUR: i64 = 20;
const MAX_URL_LENGTH: usize = 2000;
const SECRET_PREFIX: &str = "whsec_";

pub(crate) struct Webhooks {
    node: Arc<Node>,
    links: Links,
    allow_private: bool,
    client: reqwest::Client,
    /// Keeps a burst of deliveries from taking all the database connections.
    preparing: Semaphore,
}

/// A webhook, with the secret that is shown this once.
#[derive(Serialize, ToSchema)]
pub(crate) struct NewWebhook {
    #[serde(flatten)]
    webhook: Webhook,
    /// What deliveries are signed with: `whsec_` and then base64.
    secret: String,
}

fn no_such_webhook() -> Error {
    Error::NotFound("You have no webhook with that id. GET /v1/me/webhooks lists them.".into())
}

impl Webhooks {
    pub(crate) fn new(node: Arc<Node>, links: Links, allow_private: bool) -> reqwest::Result<Self> {
        // A redirect or a proxy would lead somewhere that the guard has not seen.
        let client =
            reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).no_proxy();
        let client = if allow_private { client } else { client.dns_resolver(guard::PublicOnly) };
        let client = client.user_agent(concat!("tikis/", env!("CARGO_PKG_VERSION"))).build()?;
        Ok(Self { node, links, allow_private, client, preparing: Semaphore::new(4) })
    }

    pub(crate) async fn add(
        &self,
        player: PlayerId,
        url: &str,
        format: WebhookFormat,
        mention: Option<&str>,
    ) -> Result<NewWebhook> {
        let NewWebhook { webhook, secret } = self.checked(url, format, mention).await?;
        let mut write = self.node.store.begin().await?;
        if !(write.lock_player(player).await?
            && write.add_webhook(player, &webhook, &secret, MAX_WEBHOOKS).await?)
        {
            return Err(Error::limit_reached(format!(
                "You have {MAX_WEBHOOKS} webhooks. Remove one first."
            )));
        }
        write.commit().await?;
        Ok(NewWebhook { webhook, secret })
    }

    /// A webhook that has yet to be stored.
    async fn checked(
        &self,
        url: &str,
        format: WebhookFormat,
        mention: Option<&str>,
    ) -> Result<NewWebhook> {
        let invalid = |why: &dyn std::fmt::Display| Error::Invalid(format!("`url`: {why}."));
        let url: Url = url.parse().map_err(|why| invalid(&why))?;
        if !["http", "https"].contains(&url.scheme()) || url.as_str().len() > MAX_URL_LENGTH {
            return Err(invalid(&format!(
                "it must be http or https, and at most {MAX_URL_LENGTH} characters"
            )));
        }
        let mention =
            mention.filter(|id| !id.trim().is_empty()).map(|id| chat::user_id(format, id));
        let mention =
            mention.transpose().map_err(|why| Error::Invalid(format!("`mention`: {why}.")))?;
        if !self.allow_private {
            guard::check_new_url(&url).await.map_err(|why| invalid(&why))?;
        }
        let created_at = self.node.clock.now();
        let webhook = Webhook {
            id: Uuid::new_v4(),
            url: url.into(),
            format,
            mention,
            disabled: false,
            disabled_reason: None,
            created_at,
            league_id: None,
        };
        let secret =
            format!("{SECRET_PREFIX}{}", BASE64_STANDARD.encode(rand::random::<[u8; 32]>()));
        Ok(NewWebhook { webhook, secret })
    }

    pub(crate) async fn list(&self, player: PlayerId) -> Result<Vec<Webhook>> {
        Ok(self.node.store.webhooks(player).await?)
    }

    pub(crate) async fn remove(&self, caller: &Caller, id: Uuid) -> Result<()> {
        let work = async |write: &mut Transaction| {
            write.remove_webhook(caller.player, id).await?.then_some(()).ok_or_else(no_such_webhook)
        };
        self.node.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }

    /// Gives the id of the delivery.
    pub(crate) async fn test(&self, caller: &Caller, id: Uuid) -> Result<Uuid> {
        // A repeat is answered as before, even if the webhook has been removed since.
        let is_theirs = self.check_owner(caller.player, id).await;
        let work = async |write: &mut Transaction| {
            is_theirs?;
            write.lock_player(caller.player).await?;
            let queued = write
                .post_test(caller.player, id, MAX_TESTS_AN_HOUR, self.node.clock.now())
                .await?;
            queued.ok_or(Error::RateLimited(Duration::from_secs(3599)))
        };
        self.node.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }

    pub(crate) async fn deliveries(&self, player: PlayerId, id: Uuid) -> Result<Vec<DeliveryInfo>> {
        self.check_owner(player, id).await?;
        Ok(self.node.store.deliveries(id).await?)
    }

    async fn check_owner(&self, player: PlayerId, id: Uuid) -> Result<()> {
        let is_theirs = self.list(player).await?.iter().any(|webhook| webhook.id == id);
        is_theirs.then_some(()).ok_or_else(no_such_webhook)
    }
}
