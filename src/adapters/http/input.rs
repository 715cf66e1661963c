//! Reading ids, queries and bodies. Whatever is wrong with one is refused by name.

use std::{
    fmt::Display,
    future::{Ready, ready},
    ops::RangeInclusive,
    pin::Pin,
    str::FromStr,
    time::Duration,
};

use actix_web::{
    FromRequest, HttpRequest,
    body::{BodyStream, to_bytes_limited},
    dev::Payload,
    web::Bytes,
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::error::Category;
use url::form_urlencoded;

use super::problem::HttpError;
use crate::{
    app::error::{Error, Result},
    util::text,
};

pub(super) const MAX_JSON: BodyLimit =
    BodyLimit { bytes: 64 * 1024, in_words: "64 KiB", time: Duration::from_secs(8) };
/// A message quotes the input, which may be as long as the body.
const MAX_DETAIL_CHARACTERS: usize = 400;

pub(super) type Extracting<T, E = Error> = Pin<Box<dyn Future<Output = Result<T, E>>>>;

pub(super) struct BodyLimit {
    pub(super) bytes: usize,
    pub(super) in_words: &'static str,
    pub(super) time: Duration,
}

/// A query or a body with no fields.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Nothing {}

/// The `{id}` in a path.
pub(super) struct Id<T>(pub(super) T);

/// A query string. A parameter with an empty value counts as absent.
pub(super) struct Query<T = Nothing>(pub(super) T);

/// The body of a request that needs no token.
pub(super) struct Body<T>(pub(super) T);

impl<T: FromStr<Err: Display>> FromRequest for Id<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let id = request.match_info().get("id").unwrap_or_default().parse();
        ready(id.map(Self).map_err(|error| invalid("id", error)))
    }
}

impl<T: DeserializeOwned> FromRequest for Query<T> {
    type Error = Error;
    type Future = Ready<Result<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(query(request).map(Self))
    }
}

impl<T: DeserializeOwned + 'static> FromRequest for Body<T> {
    type Error = HttpError;
    type Future = Extracting<Self, HttpError>;

    fn from_request(request: &HttpRequest, payload: &mut Payload) -> Self::Future {
        let (request, payload) = (request.clone(), payload.take());
        Box::pin(async move { Ok(Self(json(&json_text(&request, payload).await?)?)) })
    }
}

fn query<T: DeserializeOwned>(request: &HttpRequest) -> Result<T> {
    let pairs = request.query_string().split('&');
    let given: Vec<&str> =
        pairs.filter(|pair| !matches!(pair.split_once('='), Some((_, "")))).collect();
    let given = given.join("&");
    let reader = serde_urlencoded::Deserializer::new(form_urlencoded::parse(given.as_bytes()));
    serde_path_to_error::deserialize(reader)
        .map_err(|error| invalid(error.path(), format_args!("in the query, {}", error.inner())))
}

pub(super) async fn bytes(payload: Payload, limit: &BodyLimit) -> Result<Bytes, HttpError> {
    let read = to_bytes_limited(BodyStream::new(payload), limit.bytes);
    match tokio::time::timeout(limit.time, read).await {
        Ok(Ok(Ok(bytes))) => Ok(bytes),
        Ok(Err(_)) => Err(HttpError::TooLarge(limit.in_words)),
        Ok(Ok(Err(_))) | Err(_) => {
            Err(Error::Invalid("The body was cut short, or came too slowly. Send it again.".into())
                .into())
        }
    }
}

/// The body as the text of a JSON object, whatever its `Content-Type`. An empty one is `{}`.
pub(super) async fn json_text(
    request: &HttpRequest,
    payload: Payload,
) -> Result<String, HttpError> {
    let bytes = bytes(payload, &MAX_JSON).await?;
    query::<Nothing>(request)?;
    let text = text::decode(&bytes)
        .map_err(|why| Error::Invalid(format!("The body is not JSON: {why}.")))?;
    match text.trim_start().chars().next() {
        None => Ok("{}".to_owned()),
        Some('{') => Ok(text.into_owned()),
        Some(_) => {
            Err(Error::Invalid("The body must be a JSON object, starting with `{`.".into()).into())
        }
    }
}

pub(super) fn json<T: DeserializeOwned>(text: &str) -> Result<T> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| {
        let (path, error) = (error.path(), error.inner());
        if error.classify() != Category::Data {
            return invalid(path, format_args!("the body is not valid JSON: {error}"));
        }
        // The path says where. Serde's words for types and enums are Rust's, not the caller's.
        let message = error.to_string();
        let message = message.rsplit_once(" at line ").map_or(&*message, |(message, _)| message);
        let message = (message.replace("expected i64", "expected a whole number"))
            .replace("expected u32", "expected a whole number from 0 to 4294967295")
            .replace("unknown variant", "unknown value");
        invalid(path, message)
    })?;
    reader
        .end()
        .map_err(|error| invalid(".", format_args!("the body is not valid JSON: {error}")))?;
    Ok(value)
}

/// `given`, or else `default`, if it is in `range`.
pub(super) fn within<T: PartialOrd + Display>(
    field: &str,
    given: Option<T>,
    default: T,
    range: RangeInclusive<T>,
) -> Result<T> {
    let value = given.unwrap_or(default);
    if range.contains(&value) {
        return Ok(value);
    }
    let (low, high) = range.into_inner();
    Err(Error::Invalid(format!("`{field}` must be from {low} to {high}, not {value}.")))
}

pub(super) fn invalid(field: impl Display, cause: impl Display) -> Error {
    let detail = match field.to_string().as_str() {
        "." | "?" => format!("{cause}."),
        field => format!("`{field}`: {cause}."),
    };
    Error::Invalid(detail.chars().take(MAX_DETAIL_CHARACTERS).collect())
}
