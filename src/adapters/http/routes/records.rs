//! Records, audits and the key that signs.

use actix_web::{
    HttpResponse, get,
    http::header::ContentType,
    web::{Bytes, Data, Json},
};
use futures_util::TryStreamExt;
use serde::Deserialize;
use utoipa::IntoParams;

use super::Policy;
use crate::{
    adapters::http::{
        auth::Anyone,
        input::{Id, Query},
        params::GamePath,
        problem::HttpError,
    },
    app::{
        error::{Conflict, Result},
        games::{
            Visitor,
            archive::ServerKeys,
            repository::{Aggregate, LoadedGame},
        },
        node::Node,
    },
    domain::{
        log::{GameId, Seq},
        record::{Audit, Record},
    },
};

super::routes![get_record: Policy::SEAT, get_audit: Policy::SEAT, get_server_key];

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub(super) struct WatchQuery {
    /// The watch key of a private game.
    watch: Option<String>,
}

impl WatchQuery {
    pub(super) fn visitor(self, who: Anyone) -> Visitor {
        Visitor { player: who.0, invite: None, watch_key: self.watch }
    }
}

/// Download a game's record
///
/// The whole log with nothing hidden, and the secret, signed. `tikis verify` checks it offline.
/// Until the game is finished or cancelled this is `game_not_finished`.
#[utoipa::path(
    tag = "records", security((), ("token" = [])), params(GamePath, WatchQuery),
    responses((status = 200, description = "The record.", body = Record))
)]
#[get("/v1/games/{id}/record")]
async fn get_record(
    node: Data<Node>,
    id: Id<GameId>,
    query: Query<WatchQuery>,
    who: Anyone,
) -> Result<HttpResponse> {
    let loaded = node.cards.admit(id.0, &query.0.visitor(who)).await?;
    download(&node, &loaded).await
}

/// A short record is sent whole, so that it never counts against the budget for large answers.
pub(super) async fn download<G: Aggregate>(
    node: &Node,
    loaded: &LoadedGame<G>,
) -> Result<HttpResponse> {
    const SHORT: Seq = 250;
    if !loaded.game().has_ended() {
        return Err(Conflict::NotFinished.into());
    }
    let record = node.archive.record(loaded.id, &loaded.game().all_players()).await?;
    let mut response = HttpResponse::Ok();
    response.content_type(ContentType::json());
    Ok(match loaded.ledger.head().seq {
        ..=SHORT => response.body(record.try_concat().await?),
        _ => response.streaming(record.map_ok(Bytes::from).map_err(HttpError::App)),
    })
}

/// Audit a game's lockouts
///
/// Who could have taken each locked card, and when. It works at any time, and shows no hidden card.
#[utoipa::path(
    tag = "records", security((), ("token" = [])), params(GamePath, WatchQuery),
    responses((status = 200, description = "The audit.", body = Audit))
)]
#[get("/v1/games/{id}/audit")]
async fn get_audit(
    node: Data<Node>,
    id: Id<GameId>,
    query: Query<WatchQuery>,
    who: Anyone,
) -> Result<Json<Audit>> {
    node.cards.audit(id.0, &query.0.visitor(who)).await.map(Json)
}

/// Get the keys that sign records
#[utoipa::path(
    tag = "records", security(()),
    responses((status = 200, description = "The keys, for `tikis verify --key`.", body = ServerKeys))
)]
#[get("/v1/server-key")]
async fn get_server_key(node: Data<Node>, _: Query, _: Anyone) -> Result<Json<ServerKeys>> {
    node.archive.keys().await.map(Json)
}
