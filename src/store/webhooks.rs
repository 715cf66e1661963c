//! Where players have asked for their notices to be posted.

use serde::Serialize;
use sqlx::{query, query_as};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{PlayerId, Timestamp};

/// A webhook, without its secret.
#[derive(Serialize, ToSchema)]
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
        let query = query_as!(
            Webhook,
            r#"SELECT webhook_id AS id, url, disabled, created_at AS "created_at: _" FROM webhooks
               WHERE player_id = $1 ORDER BY created_at, webhook_id"#,
            player.0
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// The URL and the secret of a webhook that is still in use.
    pub(crate) async fn webhook_target(&self, id: Uuid) -> Result<Option<(String, String)>> {
        let query =
            query!("SELECT url, secret FROM webhooks WHERE webhook_id = $1 AND NOT disabled", id);
        Ok(query.fetch_optional(&self.pool).await?.map(|row| (row.url, row.secret)))
    }

    pub(crate) async fn disable_webhook(&self, id: Uuid) -> Result<()> {
        let query = query!("UPDATE webhooks SET disabled = true WHERE webhook_id = $1", id);
        query.execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction {
    /// False if `owner` has `most` already.
    pub(crate) async fn add_webhook(
        &mut self,
        owner: PlayerId,
        webhook: &Webhook,
        secret: &str,
        most: i64,
    ) -> Result<bool> {
        let query = query!("INSERT INTO webhooks (webhook_id, player_id, url, secret, created_at)
             SELECT $1, $2, $3, $4, $5 WHERE (SELECT count(*) FROM webhooks WHERE player_id = $2) < $6", webhook.id, owner.0, webhook.url, secret, webhook.created_at.to_utc(), most);
        Ok(query.execute(&mut *self.sql).await?.rows_affected() == 1)
    }

    /// False if `owner` has no such webhook.
    pub(crate) async fn remove_webhook(&mut self, owner: PlayerId, id: Uuid) -> Result<bool> {
        let query =
            query!("DELETE FROM webhooks WHERE player_id = $1 AND webhook_id = $2", owner.0, id);
        Ok(query.execute(&mut *self.sql).await?.rows_affected() == 1)
    }
}
