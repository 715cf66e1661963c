//! About the server itself: its features, and probes for load balancers and monitors.

use std::net::SocketAddr;

use actix_web::{
    HttpRequest, HttpResponse, get,
    web::{Data, Json},
};
use serde::Serialize;
use utoipa::ToSchema;

use super::Policy;
use crate::{
    adapters::http::input::Query,
    app::{
        error::{Error, Result},
        node::Node,
    },
    util::metrics::METRICS,
};

super::routes![get_server, healthz: Policy::PROBE, readyz, metrics: Policy::PROBE];

/// What this server offers.
#[derive(Serialize, ToSchema)]
struct ServerInfo {
    /// Whether it sends and takes mail.
    mail: bool,
}

/// See what this server offers
#[utoipa::path(tag = "server", security(()), responses((status = 200, description = "Its features.", body = ServerInfo)))]
#[get("/v1/server")]
async fn get_server(node: Data<Node>, _: Query) -> Json<ServerInfo> {
    Json(ServerInfo { mail: node.players.mail_is_on })
}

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
/// 503 while the database cannot be reached or takes no moves, or the time is in doubt.
#[utoipa::path(tag = "server", security(()), responses((status = 200, description = "It can.", body = Health)))]
#[get("/readyz")]
async fn readyz(node: Data<Node>) -> Result<Json<Health>> {
    node.uptime.ready().await?;
    Ok(Json(Health { status: "ok" }))
}

/// The listener on which the metrics are served.
#[derive(Clone, Copy)]
pub(in crate::adapters::http) struct MetricsAddress(pub(in crate::adapters::http) SocketAddr);

/// Metrics for Prometheus
///
/// With `--metrics-listen`, only on that address.
#[utoipa::path(
    tag = "server", security(()),
    responses((status = 200, description = "This node's metrics.", content((String = "text/plain"), (String = "application/openmetrics-text"))))
)]
#[get("/metrics")]
async fn metrics(request: HttpRequest, address: Data<MetricsAddress>) -> Result<HttpResponse> {
    if request.app_config().local_addr() != address.0 {
        return Err(Error::NotFound("The metrics are served on another address.".into()));
    }
    // Prometheus asks for OpenMetrics by name. A browser would only offer to save that.
    let accepted = request.headers().get("accept").and_then(|accepted| accepted.to_str().ok());
    let format = match accepted.filter(|accepted| accepted.contains("openmetrics")) {
        Some(_) => "application/openmetrics-text; version=1.0.0; charset=utf-8",
        None => "text/plain; charset=utf-8",
    };
    Ok(HttpResponse::Ok().content_type(format).body(METRICS.text()))
}
