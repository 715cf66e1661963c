//! Making sense of a raw message.

mod automatic;
mod bounce;
mod quotes;
mod table_talk;
mod text;
mod written_key;

use std::{io, thread};

use mail_parser::{HeaderValue, Message, MessageParser, PartType};

pub(super) use self::{
    bounce::Bounce,
    quotes::{FIRST_MARK, LAST_MARK, Text},
    table_talk::TALK_MARKS,
    written_key::written,
};

/// The text comes before any attachment, so the start of a message is enough.
pub(super) const MAX_READ: usize = 256 << 10;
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
    pub(super) bounce: Option<Bounce>,
    /// The key that a button put in it, for want of a plus address.
    pub(super) written_key: Option<String>,
    /// The ids of the mails that it answers, latest first.
    pub(super) references: Vec<String>,
    /// The sender's clock against UTC, by its `Date`.
    pub(super) utc_offset_secs: Option<i32>,
    pub(super) text: Text,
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
        Some(Self {
            recipients: recipients(&message),
            message_id: message.message_id().filter(|id| is_safe_id(id)).map(str::to_owned),
            sender_name: message.from().and_then(|from| from.first()?.name()).map(str::to_owned),
            is_automatic: automatic::is_automatic(&message),
            bounce: Bounce::of(&message),
            written_key: written_key::find(&message),
            references: references(&message),
            utc_offset_secs: message.date().map(|date| {
                let secs = i32::from(date.tz_hour) * 3600 + i32::from(date.tz_minute) * 60;
                if date.tz_before_gmt { -secs } else { secs }
            }),
            text: own_text(&message),
        })
    }
}

fn own_text(message: &Message<'_>) -> Text {
    let plain = Text::among(text::lines(message.text_bodies()));
    let html = message.html_bodies().filter(|part| matches!(part.body, PartType::Html(_)));
    let html = Text::among(text::lines(html));
    // Some programs send an empty plain part, or run its lines together. HTML is never wrapped
    // either, so it is the better copy whenever it has the same words.
    let letters = |text: &Text| -> String {
        let said = text.said.iter().flat_map(|said| &said.lines);
        let all =
            text.lines.iter().chain(&text.signature).chain(said).flat_map(|line| line.chars());
        all.filter(|letter| letter.is_alphanumeric()).collect()
    };
    let is_empty = plain.lines.is_empty() && plain.said.is_empty();
    let mut text = if is_empty || letters(&plain) == letters(&html) { html } else { plain };
    let subject = match message.subject().unwrap_or_default() {
        // Ours hold names and titles, never a command. The writer's words can only follow the turn.
        ours if ours.contains(FIRST_MARK) => {
            let after = ours.rsplit_once(", turn ").map_or("", |(_, after)| after);
            after.trim_start_matches(|digit: char| digit.is_ascii_digit())
        }
        release_1 if release_1.contains("Tikis game ") => "",
        _ => message.thread_name().unwrap_or_default(),
    };
    let subject = written_key::remove(subject);
    let (subject, said) = table_talk::split_at_say(subject.trim()).unwrap_or((&subject, ""));
    if !said.is_empty() && text.said.is_empty() {
        text.said.push(table_talk::Said::new(subject, said));
    }
    if !subject.trim().is_empty() {
        let subject = subject.trim_end().chars().take(200).collect::<String>() + ".";
        // After the body, a target in the subject goes on from the move there.
        let is_target = subject.trim_start_matches([' ', '-']).starts_with("on ");
        text.lines.insert(if is_target { text.lines.len() } else { 0 }, subject);
    }
    text
}

fn references(message: &Message<'_>) -> Vec<String> {
    let ids = [message.in_reply_to(), message.references()].map(HeaderValue::as_text_list);
    let ids = ids.into_iter().flatten().flat_map(|ids| ids.iter().rev());
    ids.take(10).map(|id| id.to_string()).collect()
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
