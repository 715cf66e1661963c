//! The outbox: messages that are owed, and how their delivery went.

use serde::Serialize;
use serde_json::Value;
use sqlx::{FromRow, types::Json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{PlayerId, Timestamp};

/// A message for a player, to go to each of their webhooks and to their confirmed address.
pub(crate) struct Outgoing {
    pub(crate) player_id: PlayerId,
    pub(crate) due_at: Timestamp,
    /// A JSON object with a `type`.
    pub(crate) message: String,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Channel {
    Webhook,
    Mail,
}

/// A message that this node has claimed, for one receiver.
#[derive(FromRow)]
pub(crate) struct Delivery {
    pub(crate) delivery_id: Uuid,
    pub(crate) player_id: Option<PlayerId>,
    pub(crate) webhook_id: Option<Uuid>,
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
#[derive(Serialize, FromRow, ToSchema)]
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

/// When the past day's letters of one type were asked for, latest first.
#[derive(FromRow)]
pub(crate) struct RecentLetters {
    pub(crate) from_player: Vec<Timestamp>,
    pub(crate) to_address: Vec<Timestamp>,
    pub(crate) since_opt_out: Vec<Timestamp>,
}

impl Store {
    /// Claims, until `until`, the oldest due message of up to `limit` receivers that are not `busy`.
    pub(crate) async fn claim_deliveries(
        &self,
        channel: Channel,
        (now, until): (Timestamp, Timestamp),
        busy: &[&str],
        limit: usize,
    ) -> Result<Vec<Delivery>> {
        let query = sqlx::query_as(
            "UPDATE outbox SET due_at = $3
             WHERE delivery_id = ANY (ARRAY(
                 SELECT DISTINCT ON (receiver) delivery_id FROM (
                     SELECT delivery_id, receiver, due_at, message -> 'seq' AS seq FROM outbox
                     WHERE due_at <= $2 AND (email IS NOT NULL) = $1 AND receiver <> ALL ($4)
                     ORDER BY due_at LIMIT $5 FOR UPDATE SKIP LOCKED
                 ) AS due
                 ORDER BY receiver, due_at, seq
             ))
             RETURNING delivery_id, player_id, webhook_id, receiver, message, attempts",
        );
        let query = query.bind(channel == Channel::Mail).bind(now).bind(until).bind(busy);
        Ok(query.bind(i64::try_from(limit).unwrap_or(0)).fetch_all(&self.pool).await?)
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
        let query = sqlx::query(
            "WITH untried AS (
                 DELETE FROM outbox WHERE delivery_id = $1 AND $2 = 'dropped' AND attempts = 0
             )
             UPDATE outbox SET
                 status = $2, last_result = coalesce($3, last_result), due_at = $4,
                 attempts = attempts + num_nonnulls($3),
                 message = CASE WHEN email IS NULL OR $4 IS NOT NULL THEN message
                                ELSE jsonb_build_object('type', message -> 'type') END
             WHERE delivery_id = $1 AND NOT ($2 = 'dropped' AND attempts = 0)",
        );
        query.bind(delivery).bind(status).bind(result).bind(due_at).execute(&self.pool).await?;
        Ok(())
    }

    /// A webhook's latest deliveries. Those not yet tried are left out.
    pub(crate) async fn deliveries(&self, webhook: Uuid) -> Result<Vec<DeliveryInfo>> {
        let query = sqlx::query_as(
            "SELECT delivery_id AS id, message ->> 'type' AS type, (message ->> 'game_id')::uuid AS game_id,
                    created_at, status, attempts, last_result, due_at AS next_attempt_at
             FROM outbox WHERE receiver = $1::text AND attempts > 0
             ORDER BY created_at DESC, message -> 'seq' DESC LIMIT 100",
        );
        Ok(query.bind(webhook).fetch_all(&self.pool).await?)
    }

    /// Mails a notice that a player missed for want of an address, unless it is pending after all.
    pub(crate) async fn post_notice(
        &self,
        email: &str,
        notice: &Outgoing,
        now: Timestamp,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO outbox (player_id, email, message, created_at, due_at)
             SELECT $1, $2, $3::jsonb, $4, $5 WHERE NOT EXISTS (
                 SELECT FROM outbox WHERE receiver = $2 AND player_id = $1 AND due_at IS NOT NULL
                                      AND message @> ($3::jsonb - 'seq' - 'at')
             )",
        );
        let query = query.bind(notice.player_id).bind(email).bind(&notice.message);
        query.bind(now).bind(notice.due_at).execute(&self.pool).await?;
        Ok(())
    }

    /// Forgets week-old deliveries, and what is too old to matter. An expired reply address is kept
    /// for a while, so that a late reply can be answered.
    pub(crate) async fn forget_old_mail(&self, now: Timestamp) -> Result<()> {
        let query = sqlx::query(
            "WITH tickets AS (
                      DELETE FROM tickets WHERE expires_at < $1 -
                          CASE WHEN purpose ? 'reply' THEN interval '100 days' ELSE interval '1 day' END
                  ),
                  invitations AS (DELETE FROM invitations WHERE created_at < $1 - interval '130 days'),
                  letters AS (DELETE FROM letters_asked WHERE at < $1 - interval '1 day'),
                  inbound AS (DELETE FROM inbound_mail WHERE received_at < $1 - interval '200 days')
             DELETE FROM outbox WHERE coalesce(due_at, created_at) < $1 - interval '7 days'",
        );
        query.bind(now).execute(&self.pool).await?;
        Ok(())
    }
}

impl Transaction<'_> {
    /// Adds a mail to the outbox. `letter` is an object with a `type`.
    pub(crate) async fn post(
        &mut self,
        player: Option<PlayerId>,
        email: &str,
        letter: &(impl Serialize + Sync),
        now: Timestamp,
    ) -> Result<()> {
        let query = sqlx::query(
            "INSERT INTO outbox (player_id, email, message, created_at, due_at) VALUES ($1, $2, $3, $4, $4)",
        );
        query.bind(player).bind(email).bind(Json(letter)).bind(now).execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Counts one more letter like this, and gives those before it.
    pub(crate) async fn count_letter(
        &mut self,
        player: Option<PlayerId>,
        email: &str,
        letter: &(impl Serialize + Sync),
        now: Timestamp,
    ) -> Result<RecentLetters> {
        self.lock_address(email).await?;
        let query = sqlx::query_as(
            "WITH this AS (
                 INSERT INTO letters_asked VALUES ($1, sha256(convert_to($2, 'UTF8')), $3 ->> 'type', $4)
                 RETURNING email_hash AS address, type
             )
             SELECT coalesce(array_agg(at ORDER BY at DESC) FILTER (WHERE player_id = $1), '{}') AS from_player,
                    coalesce(array_agg(at ORDER BY at DESC) FILTER (WHERE email_hash = address), '{}') AS to_address,
                    coalesce(array_agg(at ORDER BY at DESC) FILTER (WHERE email_hash = address AND at > since), '{}')
                        AS since_opt_out
             FROM this JOIN letters_asked USING (type) LEFT JOIN opt_outs USING (email_hash)
             WHERE (player_id = $1 OR email_hash = address) AND at > $4 - interval '1 day'",
        );
        Ok(query
            .bind(player)
            .bind(email)
            .bind(Json(letter))
            .bind(now)
            .fetch_one(&mut *self.sql)
            .await?)
    }
}
