//! What every request goes through.

use std::time::Instant;

use actix_web::{
    body::MessageBody,
    dev::{ServiceRequest, ServiceResponse},
    http::{
        Method,
        header::{self, HeaderName, HeaderValue},
    },
    middleware::Next,
    rt,
};

use crate::{error::Error, keys::random_key, store::StoreError};

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

pub(super) async fn around_every_request(
    mut request: ServiceRequest,
    next: Next<impl MessageBody + 'static>,
) -> actix_web::Result<ServiceResponse<impl MessageBody>> {
    let started = Instant::now();
    if request.method() == Method::HEAD {
        // The connection remembers the real method, and leaves the body out.
        request.head_mut().method = Method::GET;
    }
    let mut response = if request.method() == Method::GET {
        next.call(request).await?
    } else {
        // A client that hangs up cancels this future. Its write must run to the end regardless.
        let write = rt::spawn(async move { next.call(request).await });
        write.await.map_err(|error| Error::from(StoreError::Broken(error.to_string())))??
    };

    let id = random_key::<8>();
    log(&response, &id, started);
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    if !headers.contains_key(header::CACHE_CONTROL) {
        // Answers hold hands and tokens.
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    if let Ok(id) = HeaderValue::try_from(id) {
        headers.insert(REQUEST_ID, id);
    }
    Ok(response)
}

/// Names the route by its pattern, because paths and queries can hold keys.
fn log<B>(response: &ServiceResponse<B>, id: &str, started: Instant) {
    let request = response.request();
    let (method, status) = (request.method(), response.status().as_u16());
    let route = || request.match_pattern().unwrap_or_default();
    let ms = started.elapsed().as_millis();
    match response.response().error().filter(|_| response.status().is_server_error()) {
        Some(error) => tracing::error!(id, %method, route = route(), status, ms, "{error}"),
        None => tracing::debug!(id, %method, route = route(), status, ms, "answered"),
    }
}
