//! Errors as RFC 9457 problem documents.

use actix_web::{
    HttpResponse, ResponseError,
    http::{StatusCode, header},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{app::error::Error, domain::rules::TurnNumber, store::StoreError};

/// Why a request failed (RFC 9457). Programs should switch on `code`.
#[derive(Serialize, ToSchema)]
#[schema(example = json!({
    "type": "about:blank", "title": "Conflict", "status": 409, "code": "discard_locked",
    "detail": "A wild pushed yellow-ku out, so it is locked until turn 9. Draw from the deck.",
    "free_on_turn": 9
}))]
pub(super) struct Problem {
    /// Always `about:blank`.
    r#type: &'static str,
    /// The name of the status.
    title: &'static str,
    status: u16,
    /// A stable name for the cause.
    code: &'static str,
    /// The cause, and what to do instead, for a person.
    detail: String,
    /// With `discard_locked`, the first turn on which the card can be taken.
    #[schema(value_type = Option<u16>)]
    free_on_turn: Option<TurnNumber>,
}

impl Error {
    fn status_and_code(&self) -> (StatusCode, &'static str) {
        match self {
            Self::Invalid(_) => (StatusCode::BAD_REQUEST, "invalid_request"),
            Self::Unauthorized(_) => (StatusCode::UNAUTHORIZED, "unauthorized"),
            Self::Forbidden(_) => (StatusCode::FORBIDDEN, "forbidden"),
            Self::NotFound(_) => (StatusCode::NOT_FOUND, "not_found"),
            Self::MethodNotAllowed(_) => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
            Self::Conflict { code, .. } => (StatusCode::CONFLICT, code),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::KeyReused => (StatusCode::UNPROCESSABLE_ENTITY, "idempotency_key_reused"),
            Self::RateLimited(_) | Self::MailLimited(_) => {
                (StatusCode::TOO_MANY_REQUESTS, "rate_limited")
            }
            Self::Busy | Self::Store(StoreError::Unavailable(_)) => {
                (StatusCode::SERVICE_UNAVAILABLE, "unavailable")
            }
            Self::Store(StoreError::Broken(_)) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }

    /// What went wrong inside is for the log, never for the caller.
    pub(super) fn detail(&self) -> String {
        match self {
            Self::Store(StoreError::Unavailable(_)) => {
                "The database cannot be reached. A write may or may not have been made: repeat it \
                 with the same Idempotency-Key, or look first."
                    .into()
            }
            Self::Store(StoreError::Broken(_)) => "The server failed. Its log says why.".into(),
            other => other.to_string(),
        }
    }
}

impl ResponseError for Error {
    fn status_code(&self) -> StatusCode {
        self.status_and_code().0
    }

    fn error_response(&self) -> HttpResponse {
        let (status, code) = self.status_and_code();
        let mut response = HttpResponse::build(status);
        let mut free_on_turn = None;
        match self {
            Self::Unauthorized(_) => {
                _ = response.insert_header((header::WWW_AUTHENTICATE, "Bearer"))
            }
            Self::MethodNotAllowed(methods) => {
                _ = response.insert_header((header::ALLOW, &**methods))
            }
            Self::RateLimited(wait) | Self::MailLimited(wait) => {
                _ = response.insert_header((header::RETRY_AFTER, wait.as_secs() + 1))
            }
            Self::Busy | Self::Store(StoreError::Unavailable(_)) => {
                response.insert_header((header::RETRY_AFTER, 1));
            }
            Self::Conflict { free_on_turn: turn, .. } => free_on_turn = *turn,
            _ => {}
        }
        response.content_type("application/problem+json").json(Problem {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code,
            detail: self.detail(),
            free_on_turn,
        })
    }
}
