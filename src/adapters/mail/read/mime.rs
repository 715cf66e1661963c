//! Finding a message's headers and its text, with bounded work.
//!
//! The library parses fields and decodes bodies. Its own walk over the parts has no limit on depth
//! or number, copies the message for each one nested in it, and drops a part that is cut short.

use std::borrow::Cow;

use mail_parser::{
    Message, MessageParser, MimeHeaders, decoders::charsets::map::charset_decoder,
    parsers::MessageStream,
};

/// A signed mail with pictures and attachments, sent through a list, has five levels.
const MAX_DEPTH: usize = 20;
const MAX_PARTS: usize = 200;
/// The library's work on one field can grow with the square of its length.
const MAX_FIELD_BYTES: usize = 4 << 10;
/// For all parts together, once their fields are shortened.
const MAX_HEADER_BYTES: usize = 64 << 10;

/// Why a message's text is not read. It ends a sentence to the writer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub(in crate::adapters::mail) enum Unreadable {
    #[error("its parts are nested more than {MAX_DEPTH} deep")]
    TooDeep,
    #[error("it has more than {MAX_PARTS} parts")]
    TooManyParts,
    #[error("its headers are over {} KiB", MAX_HEADER_BYTES >> 10)]
    TooManyHeaders,
    #[error("your own words are not in its first {} KiB", super::MAX_READ >> 10)]
    NoTextAtStart,
    #[error("the server could not make sense of it")]
    Panicked,
}

/// A message, or one part of it.
pub(super) struct Entity<'a> {
    head: Vec<u8>,
    pub(super) body: &'a [u8],
}

/// A part that a mail program would show as text.
#[derive(Debug)]
pub(super) struct TextPart {
    pub(super) text: String,
    pub(super) format: Format,
    /// Whether it is one of several copies of the same words.
    pub(super) is_alternative: bool,
    /// Whether it has no end, because only the start of the message was read.
    pub(super) is_cut: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Format {
    Plain,
    /// RFC 3676.
    Flowed {
        delete_space: bool,
    },
    Html,
}

/// What a message's parts hold, as far as they are within the limits.
#[derive(Debug, Default)]
pub(super) struct Parts {
    pub(super) texts: Vec<TextPart>,
    /// The report in a delivery status notification.
    pub(super) delivery_status: Option<String>,
    pub(super) unreadable: Option<Unreadable>,
    /// Whether only the start of the message was read.
    pub(super) is_cut: bool,
    count: usize,
    header_bytes: usize,
}

/// Where a part stands in its message.
#[derive(Clone, Copy, Default)]
struct Place {
    depth: usize,
    in_alternative: bool,
    /// Whether other parts come before it in its multipart.
    is_later: bool,
    is_cut: bool,
}

impl<'a> Entity<'a> {
    /// Keeps fields until they are over [`MAX_HEADER_BYTES`].
    pub(super) fn new(raw: &'a [u8]) -> Self {
        let (mut head, mut start, mut at) = (Vec::new(), 0, 0);
        for line in raw.split_inclusive(|&byte| byte == b'\n').chain([&b""[..]]) {
            if !matches!(line, [b' ' | b'\t', ..]) {
                if head.len() <= MAX_HEADER_BYTES {
                    push_field(&mut head, &raw[start..at]);
                }
                start = at;
            }
            at += line.len();
            if matches!(line, b"\n" | b"\r\n") {
                break;
            }
        }
        head.push(b'\n');
        Self { head, body: &raw[at..] }
    }

    pub(super) fn headers(&self) -> Option<Message<'_>> {
        MessageParser::default().parse_headers(&self.head)
    }

    fn text(&self, headers: Option<&Message<'_>>) -> String {
        let encoding = headers.and_then(MimeHeaders::content_transfer_encoding).unwrap_or_default();
        let mut stream = MessageStream::new(self.body);
        let decoded = match &*encoding.to_ascii_lowercase() {
            "base64" => Some(stream.decode_base64_mime(b"")),
            "quoted-printable" => Some(stream.decode_quoted_printable_mime(b"")),
            _ => None,
        };
        // That offset is how the library reports a bad encoding.
        let decoded = decoded.filter(|&(end, _)| end != usize::MAX);
        let bytes = decoded.map_or(Cow::Borrowed(self.body), |(_, bytes)| bytes);
        let charset = headers.and_then(|headers| headers.content_type()?.attribute("charset"));
        match charset.and_then(|name| charset_decoder(name.as_bytes())) {
            Some(decode) => decode(&bytes),
            None => String::from_utf8_lossy(&bytes).into_owned(),
        }
    }
}

/// A long field loses its end, but `References` its start, since the latest ids come last.
fn push_field(head: &mut Vec<u8>, field: &[u8]) {
    const REFERENCES: &[u8] = b"References:";
    let (field, over) = (field.trim_ascii_end(), field.len().saturating_sub(MAX_FIELD_BYTES));
    match field.split_at_checked(REFERENCES.len()) {
        _ if field.is_empty() => return,
        Some((name, ids)) if over > 0 && name.eq_ignore_ascii_case(REFERENCES) => {
            head.extend(name.iter().chain(ids.iter().skip(over).skip_while(|&&byte| byte != b'<')));
        }
        _ => head.extend_from_slice(field.get(..MAX_FIELD_BYTES).unwrap_or(field).trim_ascii_end()),
    }
    head.push(b'\n');
}

impl Parts {
    /// `is_cut` if `message` may be only the start of one.
    pub(super) fn of(message: &Entity<'_>, headers: Option<&Message<'_>>, is_cut: bool) -> Self {
        let mut parts = Self::default();
        let place = Place { is_cut, ..Place::default() };
        let walked = parts.count_in(message).and_then(|()| parts.add(message, headers, place));
        Self { unreadable: walked.err(), is_cut, ..parts }
    }

    fn count_in(&mut self, entity: &Entity<'_>) -> Result<(), Unreadable> {
        self.count += 1;
        self.header_bytes += entity.head.len();
        if self.count > MAX_PARTS {
            Err(Unreadable::TooManyParts)
        } else if self.header_bytes > MAX_HEADER_BYTES {
            Err(Unreadable::TooManyHeaders)
        } else {
            Ok(())
        }
    }

    /// Attachments are not opened, and so neither are messages within the message.
    fn add(
        &mut self,
        entity: &Entity<'_>,
        headers: Option<&Message<'_>>,
        place: Place,
    ) -> Result<(), Unreadable> {
        let kind = headers.and_then(MimeHeaders::content_type);
        let attribute = |name| kind.and_then(|kind| kind.attribute(name));
        let says = |name, value| attribute(name).is_some_and(|is| is.eq_ignore_ascii_case(value));
        let names = kind.map(|kind| (kind.ctype(), kind.subtype().unwrap_or_default()));
        let format = match names.unwrap_or(("text", "plain")) {
            ("multipart", subtype) => {
                let boundary = attribute("boundary").unwrap_or_default();
                return self.add_each(entity.body, boundary, subtype, place);
            }
            (_, "delivery-status" | "global-delivery-status") => {
                self.delivery_status.get_or_insert_with(|| entity.text(headers));
                return Ok(());
            }
            ("text", "html") => Format::Html,
            ("text", "plain") if says("format", "flowed") => {
                Format::Flowed { delete_space: says("delsp", "yes") }
            }
            ("text", "plain") => Format::Plain,
            _ => return Ok(()),
        };
        let disposition = headers.and_then(MimeHeaders::content_disposition);
        let is_attached = disposition.is_some_and(|disposition| disposition.is_attachment())
            || place.is_later && attribute("name").is_some();
        if !is_attached {
            let Place { in_alternative: is_alternative, is_cut, .. } = place;
            self.texts.push(TextPart {
                text: entity.text(headers),
                format,
                is_alternative,
                is_cut,
            });
        }
        Ok(())
    }

    fn add_each(
        &mut self,
        body: &[u8],
        boundary: &str,
        subtype: &str,
        outer: Place,
    ) -> Result<(), Unreadable> {
        if outer.depth == MAX_DEPTH {
            return Err(Unreadable::TooDeep);
        }
        let own_parts = match subtype {
            // Each is a message.
            "digest" => 0,
            // The others are pictures and the like, which the first refers to.
            "related" => 1,
            _ => usize::MAX,
        };
        for (nth, (raw, has_end)) in split(body, boundary).take(own_parts).enumerate() {
            let place = Place {
                depth: outer.depth + 1,
                in_alternative: outer.in_alternative || subtype == "alternative",
                is_later: nth > 0,
                is_cut: outer.is_cut && !has_end,
            };
            let part = Entity::new(raw);
            self.count_in(&part)?;
            self.add(&part, part.headers().as_ref(), place)?;
        }
        Ok(())
    }
}

/// Each part of a multipart's body, and whether a delimiter ends it (RFC 2046, section 5.1.1).
fn split<'a>(body: &'a [u8], boundary: &str) -> impl Iterator<Item = (&'a [u8], bool)> {
    let mut lines = body.split_inclusive(|&byte| byte == b'\n');
    let (mut start, mut at, mut is_closed) = (None, 0, false);
    std::iter::from_fn(move || {
        while !is_closed {
            let Some(line) = lines.next() else { return Some((&body[start.take()?..], false)) };
            let end = at;
            at += line.len();
            let rest = line.strip_prefix(b"--").and_then(|it| it.strip_prefix(boundary.as_bytes()));
            if let Some(rest @ (b"" | b"--")) = rest.map(<[u8]>::trim_ascii_end) {
                is_closed = !rest.is_empty();
                if let Some(start) = start.replace(at) {
                    return Some((&body[start..end], true));
                }
            }
        }
        None
    })
}
