//! The transactional outbox: messages are added with whatever caused them, and sent afterwards.

use serde::Serialize;
use serde_json::Value;
use sqlx::{query, query_as};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{PlayerId, Timestamp};

/// A message for a player, to go to each of their receivers.
pub(crate) struct OutboxMessage {
    pub(crate) player_id: PlayerId,
    pub(crate) due_at: Timestamp,
    /// A JSON object with a `type`.
    pub(crate) message: String,
}

#[derive(Clone, Copy)]
pub(crate) enum Channel {
    Webhook,
    Mail,
}

impl Channel {
    /// As `outbox.channel` and the metrics have it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Webhook => "webhook",
            Self::Mail => "mail",
        }
    }
}

/// A message that this node has claimed, for one receiver.
pub(crate) struct Delivery {
    pub(crate) delivery_id: Uuid,
    pub(crate) player_id: Option<PlayerId>,
    /// The webhook's id, or the address.
    pub(crate) receiver: String,
    pub(crate) message: Value,
    /// How many have failed so far.
    pub(crate) attempts: i32,
}

/// What is to become of a delivery.
pub(crate) enum Settlement {
    Delivered(String),
    /// Try again at this time, or never.
    Failed(String, Option<Timestamp>),
    /// It is no longer worth sending.
    Dropped,
    Postponed(Timestamp),
}

/// One message to one webhook.
#[derive(Serialize, ToSchema)]
pub(crate) struct DeliveryInfo {
    /// The `webhook-id` header that it was sent with.
    id: Uuid,
    /// What sort of notice it is.
    #[schema(example = "your_turn")]
    r#type: String,
    game_id: Uuid,
    created_at: Timestamp,
    /// `pending`, `delivered`, `failed` (given up) or `dropped` (out of date before it got through).
    status: String,
    attempts: i32,
    /// How the latest attempt went.
    #[schema(example = "HTTP 204")]
    last_result: Option<String>,
    /// When it will be tried again, while it is pending.
    next_attempt_at: Option<Timestamp>,
}

impl Store {
    /// Claims, until `until`, the oldest due message of up to `limit` receivers that are not `busy`.
    pub(crate) async fn claim_deliveries(
        &self,
        channel: Channel,
        (now, until): (Timestamp, Timestamp),
        busy: &[String],
        limit: usize,
    ) -> Result<Vec<Delivery>> {
        let query = query_as!(
            Delivery,
            r#"UPDATE outbox SET due_at = $3
               WHERE delivery_id = ANY (ARRAY(
                   SELECT DISTINCT ON (receiver) delivery_id FROM (
                       SELECT delivery_id, receiver, due_at, message -> 'seq' AS seq FROM outbox
                       WHERE due_at <= $2 AND channel = $1 AND receiver <> ALL ($4)
                       ORDER BY due_at LIMIT $5 FOR UPDATE SKIP LOCKED
                   ) AS due
                   ORDER BY receiver, due_at, seq
               ))
               RETURNING delivery_id, player_id AS "player_id: _", receiver, message, attempts"#,
            channel.name(),
            now.to_utc(),
            until.to_utc(),
            busy,
            i64::try_from(limit).unwrap_or(0),
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    pub(crate) async fn settle(&self, delivery: Uuid, settlement: Settlement) -> Result<()> {
        let (status, result, due_at) = match settlement {
            Settlement::Delivered(result) => ("delivered", Some(result), None),
            Settlement::Failed(result, None) => ("failed", Some(result), None),
            Settlement::Failed(result, retry) => ("pending", Some(result), retry),
            Settlement::Dropped => ("dropped", None, None),
            Settlement::Postponed(until) => ("pending", None, Some(until)),
        };
        // What was never tried leaves no trace, and a settled mail keeps only its type.
        let query = query!(
            "WITH untried AS (
                 DELETE FROM outbox WHERE delivery_id = $1 AND $2 = 'dropped' AND attempts = 0
             )
             UPDATE outbox SET
                 status = $2, last_result = coalesce($3, last_result), due_at = $4,
                 attempts = attempts + num_nonnulls($3::text),
                 message = CASE WHEN channel <> 'mail' OR $4::timestamptz IS NOT NULL THEN message
                                ELSE jsonb_build_object('type', message -> 'type') END
             WHERE delivery_id = $1 AND NOT ($2 = 'dropped' AND attempts = 0)",
            delivery,
            status,
            result,
            due_at.map(Timestamp::to_utc),
        );
        query.execute(&self.pool).await?;
        Ok(())
    }

    /// A webhook's latest deliveries. Those not yet tried are left out.
    pub(crate) async fn deliveries(&self, webhook: Uuid) -> Result<Vec<DeliveryInfo>> {
        let query = query_as!(
            DeliveryInfo,
            r#"SELECT delivery_id AS id, message ->> 'type' AS "type!", (message ->> 'game_id')::uuid AS "game_id!",
                      created_at AS "created_at: _", status, attempts, last_result, due_at AS "next_attempt_at: _"
               FROM outbox WHERE receiver = $1 AND attempts > 0
               ORDER BY created_at DESC, message -> 'seq' DESC LIMIT 100"#,
            webhook.to_string(),
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

impl Transaction {
    /// Adds a mail for one address. `mail` is an object with a `type`.
    pub(crate) async fn post(
        &mut self,
        player: Option<PlayerId>,
        email: &str,
        mail: &impl Serialize,
        now: Timestamp,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO outbox (player_id, email, message, created_at, due_at) VALUES ($1, $2, $3, $4, $4)",
            player.map(|player| player.0),
            email,
            serde_json::to_value(mail)?,
            now.to_utc(),
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Adds a notice for each of its player's receivers, or only for the address `only`. One that is
    /// pending for that address already is not added again.
    pub(crate) async fn notify(
        &mut self,
        notice: &OutboxMessage,
        only: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO outbox (player_id, webhook_id, email, message, created_at, due_at)
             SELECT player_id, webhook_id, email, $3::text::jsonb, $4, $5 FROM receivers
             WHERE player_id = $1 AND ($2::text IS NULL OR email = $2) AND NOT EXISTS (
                 SELECT FROM outbox WHERE player_id = $1 AND receiver = $2 AND due_at IS NOT NULL
                                      AND message @> ($3::text::jsonb - 'seq' - 'at')
             )",
            notice.player_id.0,
            only,
            notice.message,
            now.to_utc(),
            notice.due_at.to_utc(),
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}
