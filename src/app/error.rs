//! Why a use case did not succeed. Each door turns this into its own kind of answer.

use std::time::Duration;

use crate::{
    domain::{log::BadEntry, rules::TurnNumber},
    store::{Once, StoreError},
    util::text::roughly,
};

/// Every message but a [`StoreError`]'s is written for the caller, and says what to do instead.
#[derive(Debug, Clone, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Unauthorized(&'static str),
    #[error("{0}")]
    Forbidden(String),
    #[error("{0}")]
    NotFound(String),
    #[error("This route does not take that method. It takes {0}.")]
    MethodNotAllowed(String),
    /// The request is sound, but not now: the rules or a limit forbid it.
    #[error("{detail}")]
    Conflict { code: &'static str, detail: String, free_on_turn: Option<TurnNumber> },
    #[error("The body is over {0}. Send less.")]
    TooLarge(&'static str),
    #[error(
        "This Idempotency-Key was used with another route or body. Use a new key for each request."
    )]
    KeyReused,
    #[error("Too many requests. Try again in {}.", roughly(.0.as_secs() + 1))]
    RateLimited(Duration),
    #[error("No more such mail can be sent for now. Use one that has come already, or ask again in {}.", roughly(.0.as_secs() + 1))]
    MailLimited(Duration),
    #[error("The server is too busy for this. Try again in a moment.")]
    Busy,
    #[error(transparent)]
    Store(#[from] StoreError),
}

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn conflict(code: &'static str, detail: impl ToString) -> Self {
        Self::Conflict { code, detail: detail.to_string(), free_on_turn: None }
    }

    pub(crate) fn limit_reached(detail: impl ToString) -> Self {
        Self::conflict("limit_reached", detail)
    }

    pub(crate) fn mail_off() -> Self {
        Self::conflict("mail_off", "Mail is off on this server.")
    }

    pub(crate) fn not_finished() -> Self {
        Self::conflict(
            "game_not_finished",
            "Hands stay secret until the game is over. Ask again then.",
        )
    }

    /// The same for a game that does not exist and one that is private, so that neither tells.
    pub(crate) fn no_such_game() -> Self {
        Self::NotFound(
            "There is no such game, or it is private and needs its invite or watch key.".into(),
        )
    }
}

impl From<BadEntry> for Error {
    fn from(error: BadEntry) -> Self {
        StoreError::Broken(error.to_string()).into()
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        StoreError::from(error).into()
    }
}

impl<First, Answer> Once<First, Answer> {
    /// `Ok` to go ahead, or else what the request must be answered.
    pub(crate) fn first_time(self) -> Result<First, Result<Answer>> {
        match self {
            Self::First(first) => Ok(first),
            Self::Repeat(answer) => Err(Ok(answer)),
            Self::Reused => Err(Err(Error::KeyReused)),
        }
    }
}
