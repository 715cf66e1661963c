//! Parameters that many routes share, for the OpenAPI document.

use utoipa::IntoParams;

/// Documents the header that `Write` reads.
#[derive(IntoParams)]
#[into_params(parameter_in = Header)]
pub(super) struct Idempotent {
    /// Any text of yours, new for each request. Once the request has succeeded, a repeat with the
    /// same key gets the same answer and changes nothing, for at least 24 hours.
    #[param(rename = "Idempotency-Key", min_length = 1, max_length = 255, nullable = false)]
    _key: Option<String>,
}

/// Documents the `{id}` of a game's routes.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct GamePath {
    /// The game's id.
    #[param(rename = "id")]
    _id: uuid::Uuid,
}

/// Documents the `{id}` of a route about another player.
#[derive(IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct PlayerPath {
    /// The player's id.
    #[param(rename = "id")]
    _id: uuid::Uuid,
}
