//! Signing and posting one notice.

use base64::prelude::{BASE64_STANDARD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use reqwest::StatusCode;
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use url::Url;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{SECRET_PREFIX, Webhooks, guard};
use crate::{
    app::{
        error::Result,
        games::cards::{Notice, NoticeType, Relevance},
        jobs::{Attempt, Transport},
    },
    domain::{
        log::{GameId, PlayerId, Timestamp},
        rules::{Seat, event::GameResult},
    },
    store::{Channel, Delivery, StoreError},
};

/// A notice. It never holds a card: fetch the view for those.
#[derive(Serialize, ToSchema)]
pub(crate) struct WebhookBody {
    r#type: NoticeType,
    /// When the event behind it happened.
    timestamp: Timestamp,
    data: NoticeData,
}

/// Whom a notice is for, and how the game stands as it is sent.
#[derive(Serialize, ToSchema)]
struct NoticeData {
    game_id: GameId,
    player_id: PlayerId,
    /// The player's seat. Null in an offer of a rematch.
    seat: Option<Seat>,
    /// The event behind the notice.
    seq: u32,
    turn: Option<u16>,
    deadline: Option<Timestamp>,
    /// When the slap hold ends.
    holds_until: Option<Timestamp>,
    result: Option<GameResult>,
    /// If this game is a rematch, the game whose `/rematch` route accepts it.
    rematch_of: Option<GameId>,
    /// The game's web page. For `rematch_offered`, the last game's, where it can be accepted.
    url: String,
}

impl Transport for Webhooks {
    const CHANNEL: Channel = Channel::Webhook;
    /// One that hangs costs only a socket.
    const AT_ONCE: usize = 4096;

    async fn deliver(&self, delivery: &Delivery) -> Result<Attempt> {
        let preparing = self.preparing.acquire().await;
        let webhook_id = delivery.receiver.parse().unwrap_or_default();
        let target = self.node.store.webhook_target(webhook_id).await?;
        let Some(((url, secret), player_id)) = target.zip(delivery.player_id) else {
            return Ok(Attempt::OutOfDate);
        };
        let notice = Notice::deserialize(&delivery.message)?;
        let game = match self.node.cards.relevance(&notice, player_id).await? {
            Relevance::Current(game) => game,
            Relevance::OutOfDate => return Ok(Attempt::OutOfDate),
            Relevance::NotYet(until) => return Ok(Attempt::NotYet(until)),
        };
        // A rematch is accepted at the last game's table: its own lobby needs a seat or an invite.
        let last_game =
            game.view.rematch_of.filter(|_| notice.r#type == NoticeType::RematchOffered);
        let data = NoticeData {
            game_id: notice.game_id,
            player_id,
            seat: game.view.you.map(|you| you.seat),
            seq: notice.seq,
            turn: game.view.turn,
            deadline: game.view.deadline,
            holds_until: game.view.slap_window.and_then(|window| window.holds_until),
            result: game.view.result,
            rematch_of: game.view.rematch_of,
            url: self.links.game(last_game.unwrap_or(notice.game_id), None),
        };
        let body = serde_json::to_string(&WebhookBody {
            r#type: notice.r#type,
            timestamp: notice.at,
            data,
        })?;
        drop(preparing);
        self.post(delivery, webhook_id, &url, &secret, body).await
    }
}

impl Webhooks {
    async fn post(
        &self,
        delivery: &Delivery,
        webhook_id: Uuid,
        url: &str,
        secret: &str,
        body: String,
    ) -> Result<Attempt> {
        let (id, timestamp) =
            (delivery.delivery_id.to_string(), self.node.clock.now().millis() / 1000);
        let (url, signature) =
            (url.parse::<Url>().ok().zip(sign(secret, &format!("{id}.{timestamp}.{body}"))))
                .ok_or_else(|| StoreError::Broken("a stored webhook is malformed".into()))?;
        if let Some(why) = guard::check_written_address(&url).err().filter(|_| !self.allow_private)
        {
            return Ok(Attempt::Failed(why.to_string()));
        }
        let request = (self.client.post(url).header("content-type", "application/json"))
            .header("webhook-id", id)
            .header("webhook-timestamp", timestamp)
            .header("webhook-signature", signature);
        Ok(match request.body(body).send().await.map(|response| response.status()) {
            Ok(status) if status.is_success() => {
                Attempt::Delivered(format!("HTTP {}", status.as_u16()))
            }
            Ok(StatusCode::GONE) => {
                self.node.store.disable_webhook(webhook_id).await?;
                Attempt::Refused("HTTP 410, so the webhook is disabled".into())
            }
            Ok(status) => Attempt::Failed(format!("HTTP {}", status.as_u16())),
            Err(error) => {
                Attempt::Failed(anyhow::Error::from(error.without_url()).root_cause().to_string())
            }
        })
    }
}

fn sign(secret: &str, content: &str) -> Option<String> {
    let key = BASE64_STANDARD.decode(secret.strip_prefix(SECRET_PREFIX)?).ok()?;
    let mac = Hmac::<Sha256>::new_from_slice(&key).ok()?.chain_update(content);
    Some(format!("v1,{}", BASE64_STANDARD.encode(mac.finalize().into_bytes())))
}
