//! Table talk.

use std::time::Duration;

use actix_web::{
    HttpResponse, delete, get, post, put,
    web::{Data, Json},
};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use super::Policy;
use crate::{
    adapters::http::{
        auth::{SignedIn, Write},
        input::{Id, Query, within},
        params::{GamePath, Idempotent},
        quota::Charge,
    },
    app::{
        error::Result,
        games::cards::{Messages, Talk},
        node::Node,
    },
    domain::log::GameId,
    store::messages::Message,
};

super::routes![
    say: Policy::SEAT.charging(Charge::Write),
    list_messages: Policy { may_wait: true, ..Policy::SEAT },
    mute_talk: Policy::SEAT,
    unmute_talk: Policy::SEAT,
];

/// What to say.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMessage {
    text: Talk,
}

/// Say something at the table
///
/// For the game's players, from the lobby until after the end. It reaches the others with their next
/// game mail, or at once if it calls them by `@` and their name. A player can say 20 things a minute,
/// and 500 a day.
#[utoipa::path(
    tag = "talk", params(GamePath, Idempotent), request_body = NewMessage,
    responses((status = 201, description = "The message.", body = Message))
)]
#[post("/v1/games/{id}/messages")]
async fn say(node: Data<Node>, id: Id<GameId>, write: Write<NewMessage>) -> Result<HttpResponse> {
    Ok(HttpResponse::Created().json(node.cards.say(id.0, &write.caller, &write.body.text).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct MessagesQuery {
    /// Only messages with a higher number; 0 by default.
    after: Option<u32>,
    /// If there is no message yet, how many seconds to wait for one.
    #[param(maximum = 60, default = 0)]
    wait: Option<u16>,
}

/// Read the table talk
///
/// For the game's players. To follow it, ask with `wait`, and again with `after` set to each answer's
/// `next_after`.
#[utoipa::path(
    tag = "talk", params(GamePath, MessagesQuery),
    responses((status = 200, description = "Up to 200 messages.", body = Messages))
)]
#[get("/v1/games/{id}/messages")]
async fn list_messages(
    node: Data<Node>,
    id: Id<GameId>,
    query: Query<MessagesQuery>,
    me: SignedIn,
) -> Result<Json<Messages>> {
    let wait = Duration::from_secs(within("wait", query.0.wait, 0, 0..=60)?.into());
    node.cards.messages(id.0, me.0, query.0.after.unwrap_or(0), wait).await.map(Json)
}

/// Mute the table talk
///
/// The others' messages are no longer listed for me or mailed to me. They are not told.
#[utoipa::path(tag = "talk", params(GamePath, Idempotent), responses((status = 204, description = "Muted.")))]
#[put("/v1/games/{id}/messages/mute")]
async fn mute_talk(node: Data<Node>, id: Id<GameId>, write: Write) -> Result<HttpResponse> {
    node.cards.set_talk_muted(id.0, &write.caller, true).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Unmute the table talk
#[utoipa::path(tag = "talk", params(GamePath, Idempotent), responses((status = 204, description = "No longer muted.")))]
#[delete("/v1/games/{id}/messages/mute")]
async fn unmute_talk(node: Data<Node>, id: Id<GameId>, write: Write) -> Result<HttpResponse> {
    node.cards.set_talk_muted(id.0, &write.caller, false).await?;
    Ok(HttpResponse::NoContent().finish())
}
