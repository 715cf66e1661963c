//! The bodies in which hosted relays post a raw message.

use std::{collections::HashMap, convert::Infallible};

use percent_encoding::percent_decode;
use serde::Deserialize;
use tokio::runtime::Handle;
use utoipa::ToSchema;

use crate::app::blocking::spawn_blocking;

/// A service that receives a domain's mail and posts it on.
#[derive(Debug, Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum HostedRelay {
    Mailgun,
    Sendgrid,
    Postmark,
}

/// A message, and the address that it was delivered to.
pub(crate) struct Posted {
    pub(crate) raw: Vec<u8>,
    pub(crate) recipient: Option<String>,
}

/// A form also has a field for each of the message's headers and attachments, which are not kept.
const WANTED: [&str; 4] = ["recipient", "body-mime", "envelope", "email"];

/// A message may be in any character set, so values are bytes.
type Fields = HashMap<&'static str, Vec<u8>>;

#[derive(Deserialize)]
struct SendgridEnvelope {
    to: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct PostmarkBody {
    raw_email: Option<String>,
    original_recipient: Option<String>,
}

impl HostedRelay {
    /// The error says what to change in the relay's settings.
    pub(crate) async fn unwrap_message(
        self,
        content_type: String,
        body: impl AsRef<[u8]> + Send + 'static,
    ) -> Result<Posted, String> {
        // Decoding megabytes would hold up other requests.
        let decoded = spawn_blocking(move || self.decode(&content_type, body.as_ref())).await;
        decoded.map_err(|_| "The body could not be decoded.")?
    }

    fn decode(self, content_type: &str, body: &[u8]) -> Result<Posted, String> {
        let (raw, recipient, missing) = match self {
            Self::Mailgun => {
                let mut form = form(content_type, body)?;
                let recipient = form.remove("recipient").and_then(|to| String::from_utf8(to).ok());
                (
                    form.remove("body-mime"),
                    recipient,
                    "`body-mime`. Have the route forward to this URL, rather than store and notify",
                )
            }
            Self::Sendgrid => {
                let mut form = form(content_type, body)?;
                let envelope =
                    form.get("envelope").and_then(|json| serde_json::from_slice(json).ok());
                let recipient = envelope.and_then(|SendgridEnvelope { to }| to.into_iter().next());
                (
                    form.remove("email"),
                    recipient,
                    "`email`. Have Inbound Parse post the raw, full MIME message",
                )
            }
            Self::Postmark => {
                let body: PostmarkBody = serde_json::from_slice(body)
                    .map_err(|why| format!("The body is not Postmark's JSON: {why}."))?;
                (
                    body.raw_email.map(String::into_bytes),
                    body.original_recipient,
                    "`RawEmail`. Have the inbound stream include the raw email content",
                )
            }
        };
        let raw = raw
            .filter(|raw| !raw.is_empty())
            .ok_or_else(|| format!("The body has no {missing}."))?;
        Ok(Posted { raw, recipient })
    }
}

/// Mailgun sends either sort of form.
fn form(content_type: &str, body: &[u8]) -> Result<Fields, String> {
    match multer::parse_boundary(content_type) {
        Ok(boundary) => Handle::current()
            .block_on(multipart(boundary, body))
            .map_err(|why| format!("The body is not a multipart form: {why}.")),
        Err(_) => Ok(url_encoded(body)),
    }
}

async fn multipart(boundary: String, body: &[u8]) -> multer::Result<Fields> {
    let whole = futures_util::stream::iter([Ok::<_, Infallible>(body.to_vec())]);
    let (mut parts, mut fields) = (multer::Multipart::new(whole, boundary), Fields::new());
    while let Some(field) = parts.next_field().await? {
        if let Some(name) = WANTED.into_iter().find(|&name| field.name() == Some(name)) {
            fields.insert(name, field.bytes().await?.into());
        }
    }
    Ok(fields)
}

fn url_encoded(body: &[u8]) -> Fields {
    let field = |pair: &[u8]| {
        let (name, value) = WANTED.into_iter().find_map(|name| {
            Some((name, pair.strip_prefix(name.as_bytes())?.strip_prefix(b"=")?))
        })?;
        let spaced: Vec<u8> =
            value.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
        Some((name, percent_decode(&spaced).collect()))
    };
    body.split(|&byte| byte == b'&').filter_map(field).collect()
}
