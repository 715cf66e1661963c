//! A message's parts as lines of text.

use mail_parser::{MessagePart, MimeHeaders, PartType};

use super::written_key;

pub(super) fn lines<'a>(parts: impl Iterator<Item = &'a MessagePart<'a>>) -> Vec<String> {
    let texts = parts.filter_map(|part| match &part.body {
        PartType::Text(text) => Some(unflowed(part, text)),
        PartType::Html(html) => as_text(html),
        _ => None,
    });
    let text = texts.collect::<Vec<_>>().join("\n\n").replace("\r\n", "\n");
    text.split(['\n', '\r']).map(|line| written_key::remove(line).trim().to_owned()).collect()
}

/// Undoes `format=flowed` (RFC 3676), in which a space at its end marks a line as broken.
fn unflowed(part: &MessagePart<'_>, text: &str) -> String {
    let says = |name, value: &str| {
        part.content_type()
            .and_then(|kind| kind.attribute(name))
            .is_some_and(|said| said.eq_ignore_ascii_case(value))
    };
    if !says("format", "flowed") {
        return text.to_owned();
    }
    let (mut whole, delete_space) = (String::new(), says("delsp", "yes"));
    for line in text.lines() {
        match line.strip_suffix(' ').filter(|_| line != "-- " && !line.starts_with('>')) {
            Some(without_space) => whole += if delete_space { without_space } else { line },
            None => whole.extend([line, "\n"]),
        }
    }
    whole
}

/// Quotes come out with `>` marks. HTML is never wrapped, so blank lines keep its lines from being joined.
fn as_text(html: &str) -> Option<String> {
    let html = html.replace("<strike>", "<s>").replace("</strike>", "</s>");
    let config = html2text::config::plain_no_decorate().raw_mode(true).link_footnotes(false);
    let text = config.allow_width_overflow().string_from_read(html.as_bytes(), 10_000).ok()?;
    Some(text.replace('\n', "\n\n"))
}
