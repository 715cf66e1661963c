//! A message's parts as lines of text.

use mail_parser::{MessagePart, MimeHeaders, PartType, decoders::html::html_to_text};

pub(super) fn lines<'a>(parts: impl Iterator<Item = &'a MessagePart<'a>>) -> Vec<String> {
    let texts = parts.filter_map(|part| match &part.body {
        PartType::Text(text) => Some(unflowed(part, text)),
        PartType::Html(html) => Some(html_to_text(&with_line_breaks(html))),
        _ => None,
    });
    let text = texts.collect::<Vec<_>>().join("\n\n").replace("\r\n", "\n");
    text.split(['\n', '\r']).map(|line| line.trim().to_owned()).collect()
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

/// The library breaks lines only at a bare `<br>` and at `</p>`, and keeps quotes. This breaks them
/// at blocks too, and leaves a `>` in place of each quote.
fn with_line_breaks(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut broken = pieces.next().unwrap_or_default().to_owned();
    let mut quotes = 0usize;
    for piece in pieces {
        let tag = piece.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next();
        let before = match tag.unwrap_or_default().to_ascii_lowercase().as_str() {
            "blockquote" => {
                quotes = if piece.starts_with('/') { quotes.saturating_sub(1) } else { quotes + 1 };
                "<br>&gt;<br><"
            }
            "hr" => "<br>_____<br><",
            // HTML is never wrapped, so a blank line keeps these from being joined.
            "br" | "div" | "p" | "li" | "tr" | "pre" | "h1" | "h2" | "h3" => "<br><br><",
            _ => "<",
        };
        if quotes == 0 {
            broken.extend([before, piece]);
        }
    }
    broken
}
