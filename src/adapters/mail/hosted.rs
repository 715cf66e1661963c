//! The bodies in which hosted relays post a raw message.

use std::{collections::HashMap, convert::Infallible};

use percent_encoding::percent_decode;
use serde::Deserialize;
use utoipa::ToSchema;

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

/// A message may be in any character set, so values are bytes.
type Fields = HashMap<String, Vec<u8>>;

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
        content_type: &str,
        body: &[u8],
    ) -> Result<Posted, String> {
        let (raw, recipient, missing) = match self {
            Self::Mailgun => {
                let mut form = form(content_type, body).await?;
                let recipient = form.remove("recipient").and_then(|to| String::from_utf8(to).ok());
                (
                    form.remove("body-mime"),
                    recipient,
                    "`body-mime`. Have the route forward to this URL, rather than store and notify",
                )
            }
            Self::Sendgrid => {
                let mut form = form(content_type, body).await?;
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
async fn form(content_type: &str, body: &[u8]) -> Result<Fields, String> {
    match multer::parse_boundary(content_type) {
        Ok(boundary) => multipart(boundary, body)
            .await
            .map_err(|why| format!("The body is not a multipart form: {why}.")),
        Err(_) => Ok(url_encoded(body)),
    }
}

async fn multipart(boundary: String, body: &[u8]) -> multer::Result<Fields> {
    let whole = futures_util::stream::iter([Ok::<_, Infallible>(body.to_vec())]);
    let (mut parts, mut fields) = (multer::Multipart::new(whole, boundary), Fields::new());
    while let Some(field) = parts.next_field().await? {
        fields.insert(field.name().unwrap_or_default().into(), field.bytes().await?.into());
    }
    Ok(fields)
}

fn url_encoded(body: &[u8]) -> Fields {
    let field = |pair: &[u8]| {
        let spaced: Vec<u8> =
            pair.iter().map(|&byte| if byte == b'+' { b' ' } else { byte }).collect();
        let mut halves = spaced.splitn(2, |&byte| byte == b'=').map(percent_decode);
        Some((halves.next()?.decode_utf8_lossy().into(), halves.next()?.collect()))
    };
    body.split(|&byte| byte == b'&').filter_map(field).collect()
}
