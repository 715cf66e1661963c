//! The HTTP door: turns requests into use cases, and their outcomes into answers.

mod auth;
mod input;
mod limits;
mod middleware;
mod openapi;
mod problem;
mod routes;

use std::{io, net::TcpListener, sync::Arc};

use actix_web::{App, HttpServer, dev::Server, middleware::from_fn, web};

pub(crate) use self::limits::Limits;
use crate::node::Node;

/// How long requests under way get to finish when the server is told to stop.
const DRAIN_SECS: u64 = 10;

/// Serves `node` on `listener` until the server is stopped through its handle.
pub(crate) fn serve(listener: TcpListener, node: Arc<Node>, limits: Limits) -> io::Result<Server> {
    let (node, limits) = (web::Data::from(node), web::Data::new(limits));
    let server = HttpServer::new(move || {
        App::new()
            .app_data(node.clone())
            .app_data(limits.clone())
            .wrap(from_fn(middleware::around_every_request))
            .configure(routes::configure)
            .configure(openapi::configure)
            .configure(crate::web::configure)
            .default_service(web::to(openapi::no_route))
    });
    Ok(server
        .disable_signals()
        .shutdown_timeout(DRAIN_SECS)
        .tcp_nodelay(true)
        .listen(listener)?
        .run())
}
