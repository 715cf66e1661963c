//! Telling a report that a mail will never arrive. A warning of delay is not one.

use std::sync::LazyLock;

use mail_parser::{Message, MimeHeaders};
use regex::Regex;

/// A field, with the lines that it is folded onto.
static FIELD: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^([A-Za-z-]+):(.*(?:\n[ \t].*)*)").expect("it is a pattern"));

#[derive(Debug, PartialEq)]
pub(in crate::adapters::mail) struct Bounce {
    /// The `Message-ID` of the mail that came back, if its headers did.
    pub(in crate::adapters::mail) of: Option<String>,
    /// What the recipient's server said.
    pub(in crate::adapters::mail) why: String,
}

impl Bounce {
    /// A delivery status notification (RFC 3464), or the older report that names the addresses in a header.
    pub(super) fn of(message: &Message<'_>) -> Option<Self> {
        let is_status = |kind| {
            ["delivery-status", "global-delivery-status"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(kind))
        };
        let status = message
            .parts
            .iter()
            .find(|part| part.content_type().and_then(|it| it.subtype()).is_some_and(is_status));
        let why = match status.map(|part| String::from_utf8_lossy(part.contents())) {
            Some(status) => {
                values(&status, "Action")
                    .find(|action| action.to_lowercase().starts_with("failed"))?;
                let said = values(&status, "Diagnostic-Code")
                    .find_map(|said| Some(said.split_once(';')?.1.trim().to_owned()));
                said.or_else(|| values(&status, "Status").next())
            }
            None => message.header("X-Failed-Recipients").map(|_| None)?,
        };
        let body = message.raw_message().get(message.root_part().raw_body_offset() as usize..)?;
        let of = values(&String::from_utf8_lossy(body), "Message-ID").next();
        Some(Self {
            of: of.map(|id| id.trim_matches(['<', '>']).to_owned()),
            why: why.unwrap_or_else(|| "it could not be delivered".into()),
        })
    }
}

fn values(text: &str, name: &str) -> impl Iterator<Item = String> {
    let named = FIELD.captures_iter(text).filter(move |field| field[1].eq_ignore_ascii_case(name));
    named.map(|field| field[2].split_whitespace().collect::<Vec<_>>().join(" "))
}
