//! Mail coming in, requests for mail, and the pages that mailed links lead to.

use std::time::Duration;

use actix_web::{
    HttpRequest, HttpResponse, ResponseError, get,
    http::{StatusCode, header},
    post,
    web::{Data, Payload},
};
use serde::{Deserialize, Serialize};
use url::form_urlencoded;
use utoipa::{IntoParams, ToSchema};

use crate::{
    error::{Error, Result},
    http::{
        Limits,
        auth::{Write, bearer_token},
        input::{self, Body, BodyLimit, Id, Query},
        openapi::{GamePath, Idempotent},
        problem::Problem,
    },
    log::GameId,
    mail::{Mail, Page, Received},
    node::Node,
    players::Email,
};

super::routes![request_sign_in, invite_by_mail, receive_mail, open_link, press_button];

const MAX_MAIL: BodyLimit =
    BodyLimit { bytes: crate::mail::MAX_BYTES, in_words: "10 MiB", time: Duration::from_secs(120) };

/// The mail door, if mail is on.
type Door = Option<Data<Mail>>;

/// Where to write to.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Addressee {
    email: Email,
}

/// Ask for a sign-in link
///
/// If a player has confirmed the address, it is mailed a link that gives a new token, once. The
/// answer is the same either way.
#[utoipa::path(
    tag = "mail", security(()), request_body = Addressee,
    responses((status = 202, description = "Noted."))
)]
#[post("/v1/sign-in")]
async fn request_sign_in(
    node: Data<Node>,
    limits: Data<Limits>,
    request: HttpRequest,
    body: Body<Addressee>,
) -> Result<HttpResponse> {
    limits.newcomer(&request)?;
    node.players.request_sign_in(&body.0.email).await?;
    Ok(HttpResponse::Accepted().finish())
}

/// Invite a friend by mail
///
/// The caller must sit in the game and have a confirmed address. The friend needs no account, and
/// joins by replying `join`.
#[utoipa::path(
    tag = "mail", params(GamePath, Idempotent), request_body = Addressee,
    responses((status = 202, description = "The invitation will be sent."))
)]
#[post("/v1/games/{id}/invitations")]
async fn invite_by_mail(
    node: Data<Node>,
    id: Id<GameId>,
    write: Write<Addressee>,
) -> Result<HttpResponse> {
    node.cards.invite(id.0, &write.caller, &write.body.email).await?;
    Ok(HttpResponse::Accepted().finish())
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
    mail: Door,
    request: HttpRequest,
    envelope: Query<Envelope>,
    payload: Payload,
) -> Result<HttpResponse> {
    let mail = mail.ok_or_else(Error::mail_off)?;
    // Before the body, which is too large to take from a stranger.
    if !mail.trusts(bearer_token(&request)?) {
        return Err(Error::Unauthorized("The bearer token must be the inbound mail secret."));
    }
    let raw = input::bytes(payload.into_inner(), &MAX_MAIL).await?;
    // A `+` that was not escaped in the query has been read as a space.
    let recipient = envelope.0.recipient.map(|address| address.trim().replace(' ', "+"));
    Ok(HttpResponse::Accepted().json(Accepted { outcome: mail.receive(raw, recipient).await? }))
}

/// Open a mailed link
///
/// A page with a button. Opening it changes nothing.
#[utoipa::path(
    tag = "mail", security(()), params(("id" = String, Path, description = "The key from the mail.")),
    responses(
        (status = 200, description = "The page.", body = String, content_type = "text/html"),
        (status = 429, description = "Too many requests.", content((Problem = "application/problem+json"), (String = "text/html"))),
        (status = "4XX", description = "A page that says why not.", body = String, content_type = "text/html"),
    )
)]
#[get("/mail/{id}")]
async fn open_link(mail: Door, key: Id<String>) -> HttpResponse {
    page(async { mail.ok_or_else(Error::mail_off)?.open_link(&key.0).await }.await)
}

/// Press a mailed link's button
///
/// Confirms, joins, signs in or unsubscribes. This is also one-click unsubscribe (RFC 8058).
#[utoipa::path(
    tag = "mail", security(()), params(("id" = String, Path, description = "The key from the mail.")),
    responses(
        (status = 200, description = "A page that says what was done.", body = String, content_type = "text/html"),
        (status = 429, description = "Too many requests.", content((Problem = "application/problem+json"), (String = "text/html"))),
        (status = "4XX", description = "A page that says why not.", body = String, content_type = "text/html"),
    )
)]
#[post("/mail/{id}")]
async fn press_button(mail: Door, key: Id<String>, form: Payload) -> HttpResponse {
    page(
        async {
            let form = input::bytes(form.into_inner(), &input::MAX_JSON).await?;
            let name = form_urlencoded::parse(&form)
                .find(|(field, _)| field == "name")
                .map(|(_, name)| name);
            mail.ok_or_else(Error::mail_off)?.press_button(&key.0, name.as_deref()).await
        }
        .await,
    )
}

/// These are read by people in browsers, so their errors are pages too.
fn page(page: Result<Page>) -> HttpResponse {
    let (status, page) = match page {
        Ok(page) => (StatusCode::OK, page),
        Err(error) if error.status_code().is_server_error() => {
            return HttpResponse::from_error(error);
        }
        Err(error) => (error.status_code(), Page::saying(error.detail())),
    };
    let policy =
        "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";
    (HttpResponse::build(status).content_type("text/html; charset=utf-8"))
        .insert_header((header::CONTENT_SECURITY_POLICY, policy))
        .insert_header((header::REFERRER_POLICY, "no-referrer"))
        .body(page.html())
}
