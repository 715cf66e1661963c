//! Replies coming in, and requests for a sign-in mail.

use std::time::Duration;

use actix_web::{
    HttpRequest, HttpResponse,
    http::header,
    post,
    web::{Data, Payload},
};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::Policy;
use crate::{
    adapters::{
        http::{
            Limits,
            auth::bearer_token,
            input::{self, Body, BodyLimit, Query},
        },
        mail::{Mail, Received},
    },
    app::{
        error::{Conflict, Error, Result},
        node::Node,
        players::{Destination, Email},
    },
};

super::routes![
    request_sign_in,
    receive_mail: Policy { timeout: Duration::from_secs(140), ..Policy::DEFAULT },
];

const MAX_MAIL: BodyLimit = BodyLimit {
    bytes: crate::adapters::mail::MAX_BYTES,
    in_words: "10 MiB",
    time: Duration::from_secs(120),
};

/// Where to mail a sign-in link.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SignInRequest {
    email: Email,
    /// The page that the link leads to; the player's games by default.
    next: Option<Destination>,
}

/// Ask for a sign-in link
///
/// If a player has confirmed the address, it is mailed a link that gives a new token, once. The
/// answer is the same either way.
#[utoipa::path(
    tag = "mail", security(()), request_body = SignInRequest,
    responses((status = 202, description = "Noted.", headers(
        ("Retry-After" = u64, description = "Present if nothing is sent, because five links have been asked for this address within the hour.")
    )))
)]
#[post("/v1/sign-in")]
async fn request_sign_in(
    node: Data<Node>,
    limits: Data<Limits>,
    request: HttpRequest,
    body: Body<SignInRequest>,
) -> Result<HttpResponse> {
    limits.newcomer(&request)?;
    let mut response = HttpResponse::Accepted();
    if let Some(wait) = node.players.request_sign_in(&body.0.email, body.0.next).await? {
        response.insert_header((header::RETRY_AFTER, wait.as_secs() + 1));
    }
    Ok(response.finish())
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct Envelope {
    /// The address that the message was delivered to, if its headers may not say.
    recipient: Option<String>,
}

/// A message has been dealt with, and need not be sent again.
#[derive(Serialize, ToSchema)]
struct Accepted {
    outcome: Received,
}

/// Hand in a reply
///
/// For a mail server or relay. The bearer token is the server's `--inbound-mail-secret`.
#[utoipa::path(
    tag = "mail", params(Envelope),
    request_body(content = String, content_type = "application/octet-stream", description = "The raw message, under any `Content-Type`."),
    responses((status = 202, description = "Acted on, or dropped.", body = Accepted))
)]
#[post("/v1/mail/inbound")]
async fn receive_mail(
    mail: Option<Data<Mail>>,
    request: HttpRequest,
    envelope: Query<Envelope>,
    payload: Payload,
) -> actix_web::Result<HttpResponse> {
    let mail = mail.ok_or(Error::Conflict(Conflict::MailOff))?;
    // Before the body, which is too large to take from a stranger.
    if !mail.trusts(bearer_token(&request)?) {
        return Err(Error::Unauthorized("The bearer token must be the inbound mail secret.").into());
    }
    let raw = input::bytes(payload.into_inner(), &MAX_MAIL).await?;
    // A `+` that was not escaped in the query has been read as a space.
    let recipient = envelope.0.recipient.map(|address| address.trim().replace(' ', "+"));
    Ok(HttpResponse::Accepted().json(Accepted { outcome: mail.receive(raw, recipient).await? }))
}
