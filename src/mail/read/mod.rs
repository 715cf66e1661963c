//! Making sense of a raw message.

mod automatic;
mod body;

use mail_parser::{HeaderValue, Message, MessageParser};

use super::grammar::Command;

/// What matters in a message that came in.
#[derive(Debug, Default)]
pub(super) struct Reply {
    /// Every address that it was sent or delivered to.
    pub(super) recipients: Vec<String>,
    pub(super) message_id: Option<String>,
    /// What the sender calls themselves. It proves nothing.
    pub(super) sender_name: Option<String>,
    pub(super) is_automatic: bool,
    pub(super) commands: Vec<Command>,
    /// The first line that started as a command and was not one.
    pub(super) garbled: Option<String>,
}

impl Reply {
    /// Bytes that are not a message give a reply to nobody.
    pub(super) fn read(raw: &[u8]) -> Self {
        let raw = raw.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(raw);
        let Some(message) = MessageParser::default().parse(raw) else { return Self::default() };
        let (commands, garbled) = body::commands(&body::text(&message));
        Self {
            recipients: recipients(&message),
            message_id: message.message_id().filter(|id| is_safe_id(id)).map(str::to_owned),
            sender_name: message.from().and_then(|from| from.first()?.name()).map(str::to_owned),
            is_automatic: automatic::is_automatic(&message),
            commands,
            garbled,
        }
    }
}

fn recipients(message: &Message<'_>) -> Vec<String> {
    let written = message.all_to().chain(message.all_cc()).flat_map(|list| list.iter());
    let delivered =
        ["Delivered-To", "X-Original-To", "Envelope-To"].map(|name| message.header_values(name));
    let delivered = delivered.into_iter().flatten().filter_map(HeaderValue::as_text);
    let all = written.filter_map(|address| address.address()).chain(delivered);
    all.map(|address| address.trim_matches([' ', '<', '>']).to_owned()).collect()
}

/// It goes back out in a header of the answer.
fn is_safe_id(id: &str) -> bool {
    (1..=250).contains(&id.len())
        && id.bytes().all(|byte| byte.is_ascii_graphic() && !b"<>".contains(&byte))
}

#[cfg(test)]
mod tests;
