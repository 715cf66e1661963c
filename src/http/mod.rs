//! The HTTP door: turns requests into use cases, and their outcomes into answers.

mod auth;
mod input;
mod limits;
mod middleware;
mod openapi;
mod problem;
mod routes;

use std::{io, net::TcpListener, sync::Arc};

use actix_web::{
    App, HttpServer,
    dev::Server,
    middleware::from_fn,
    web::{self, Data},
};

pub(crate) use self::limits::Limits;
use crate::{mail::Mail, node::Node, webhooks::Webhooks};

/// How long requests under way get to finish when the server is told to stop.
const DRAIN_SECS: u64 = 10;

/// All that requests can reach.
pub(crate) struct Doors {
    pub(crate) node: Arc<Node>,
    pub(crate) webhooks: Arc<Webhooks>,
    pub(crate) mail: Option<Arc<Mail>>,
    pub(crate) limits: Limits,
}

/// Serves on `listener` until the server is stopped through its handle.
pub(crate) fn serve(listener: TcpListener, doors: Doors) -> io::Result<Server> {
    let Doors { node, webhooks, mail, limits } = doors;
    let limits = Data::new(limits);
    let server = HttpServer::new(move || {
        (mail.iter().cloned().map(Data::from).fold(App::new(), App::app_data))
            .app_data(Data::from(Arc::clone(&node)))
            .app_data(Data::from(Arc::clone(&webhooks)))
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
