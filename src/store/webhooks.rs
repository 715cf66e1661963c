//! Where players have asked for their notices to be posted.

use serde::Serialize;
use sqlx::FromRow;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{PlayerId, Timestamp};

/// A webhook, without its secret.
#[derive(Serialize, FromRow, ToSchema)]
pub(crate) struct Webhook {
    pub(crate) id: Uuid,
    #[schema(example = "https://example.com/tikis")]
    pub(crate) url: String,
    /// Set for good when the receiver answers 410.
    pub(crate) disabled: bool,
    pub(crate) created_at: Timestamp,
}

impl Store {
    pub(crate) async fn webhooks(&self, player: PlayerId) -> Result<Vec<Webhook>> {
        let query = sqlx::query_as(
            "SELECT webhook_id AS id, url, disabled, created_at FROM webhooks
             WHERE player_id = $1 ORDER BY created_at, webhook_id",
        );
        Ok(query.bind(player).fetch_all(&self.pool).await?)
    }

    /// The URL and the secret of a webhook that is still in use.
    pub(crate) async fn webhook_target(
        &self,
        id: Option<Uuid>,
    ) -> Result<Option<(String, String)>> {
        let query = sqlx::query_as(
            "SELECT url, secret FROM webhooks WHERE webhook_id = $1 AND NOT disabled",
        );
        Ok(query.bind(id).fetch_optional(&self.pool).await?)
    }

    pub(crate) async fn disable_webhook(&self, id: Option<Uuid>) -> Result<()> {
        let query = sqlx::query("UPDATE webhooks SET disabled = true WHERE webhook_id = $1");
        query.bind(id).execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction<'_> {
    /// False if `owner` has `most` already.
    pub(crate) async fn add_webhook(
        &mut self,
        owner: PlayerId,
        webhook: &Webhook,
        secret: &str,
        most: i64,
    ) -> Result<bool> {
        let query = sqlx::query(
            "INSERT INTO webhooks (webhook_id, player_id, url, secret, created_at)
             SELECT $1, $2, $3, $4, $5 WHERE (SELECT count(*) FROM webhooks WHERE player_id = $2) < $6",
        );
        let query = query.bind(webhook.id).bind(owner).bind(&webhook.url).bind(secret);
        Ok(query.bind(webhook.created_at).bind(most).execute(&mut *self.sql).await?.rows_affected()
            == 1)
    }

    /// False if `owner` has no such webhook.
    pub(crate) async fn remove_webhook(&mut self, owner: PlayerId, id: Uuid) -> Result<bool> {
        let query = sqlx::query("DELETE FROM webhooks WHERE player_id = $1 AND webhook_id = $2");
        Ok(query.bind(owner).bind(id).execute(&mut *self.sql).await?.rows_affected() == 1)
    }
}
