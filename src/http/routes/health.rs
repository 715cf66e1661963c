//! Probes for load balancers and monitors.

use actix_web::{
    get,
    web::{Data, Json},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{error::Result, node::Node};

super::routes![healthz, readyz];

/// All is well.
#[derive(Serialize, ToSchema)]
struct Health {
    #[schema(example = "ok")]
    status: &'static str,
}

/// Is the process up?
///
/// Says nothing of the database.
#[utoipa::path(tag = "server", security(()), responses((status = 200, description = "It is.", body = Health)))]
#[get("/healthz")]
async fn healthz() -> Json<Health> {
    Json(Health { status: "ok" })
}

/// Can the server take requests?
///
/// 503 while the database cannot be reached.
#[utoipa::path(tag = "server", security(()), responses((status = 200, description = "It can.", body = Health)))]
#[get("/readyz")]
async fn readyz(node: Data<Node>) -> Result<Json<Health>> {
    node.store.ping().await?;
    Ok(Json(Health { status: "ok" }))
}
