//! Making sense of a raw message.

mod automatic;
mod body;
mod text;

use std::{io, thread};

use mail_parser::{HeaderValue, Message, MessageParser, PartType};

use self::body::Found;
use super::grammar::Command;

/// The text comes before any attachment, so the start of a message is enough.
const MAX_READ: usize = 256 << 10;
/// The library recurses through messages within messages, of which [`MAX_READ`] can hold 10,000.
/// Only the part of this that is used costs memory.
const STACK: usize = 128 << 20;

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
    /// A line that seemed meant as a command and was not one.
    pub(super) misread: Option<String>,
}

impl Reply {
    /// Bytes that are not a message give a reply to nobody.
    pub(super) fn read(raw: &[u8]) -> io::Result<Self> {
        let raw = raw.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(raw);
        let parse = || Self::parse(raw.get(..MAX_READ).unwrap_or(raw));
        thread::scope(|scope| {
            let reading = thread::Builder::new().stack_size(STACK).spawn_scoped(scope, parse)?;
            // A message that makes the library panic would do so at every delivery.
            Ok(reading.join().ok().flatten().unwrap_or_default())
        })
    }

    fn parse(raw: &[u8]) -> Option<Self> {
        let message = MessageParser::default().parse(raw)?;
        let Found { commands, misread } = match body::find(&text::lines(message.text_bodies())) {
            // Some programs send an empty plain part, or run its lines together.
            Found { commands, misread: None } if commands.is_empty() => {
                let html =
                    message.html_bodies().filter(|part| matches!(part.body, PartType::Html(_)));
                body::find(&text::lines(html))
            }
            found => found,
        };
        Some(Self {
            recipients: recipients(&message),
            message_id: message.message_id().filter(|id| is_safe_id(id)).map(str::to_owned),
            sender_name: message.from().and_then(|from| from.first()?.name()).map(str::to_owned),
            is_automatic: automatic::is_automatic(&message),
            commands,
            misread,
        })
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
pub(super) mod tests;
