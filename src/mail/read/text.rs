//! A message's parts as the lines that their writer typed, before a mail program wrapped them.

use mail_parser::{MessagePart, MimeHeaders, PartType, decoders::html::html_to_text};

use crate::mail::grammar::{Line, read_line, words};

/// Far more than a reply and its quote have.
const MAX_LINES: usize = 1000;
/// No command is this long.
pub(super) const MAX_LINE_BYTES: usize = 600;
/// A line this long may have been broken by a mail program rather than by its writer.
const MAY_BE_WRAPPED: usize = 50;

pub(super) fn lines<'a>(parts: impl Iterator<Item = &'a MessagePart<'a>>) -> Vec<String> {
    let texts = parts.filter_map(|part| match &part.body {
        PartType::Text(text) => Some(unflowed(part, text)),
        PartType::Html(html) => Some(html_to_text(&with_line_breaks(html))),
        _ => None,
    });
    let text = texts.collect::<Vec<_>>().join("\n\n").replace("\r\n", "\n");
    let mut lines: Vec<String> = Vec::new();
    let mut previous = "";
    for line in text.split(['\n', '\r']).map(str::trim).take(MAX_LINES) {
        match lines.last_mut() {
            Some(whole) if goes_on(whole, previous, line) => whole.extend([" ", line]),
            _ => lines.push(line.to_owned()),
        }
        previous = line;
    }
    lines
}

/// A quoted line, or the heading of a quote, which in any language has an address in it.
pub(super) fn is_quote(line: &str) -> bool {
    [">", "|", "-----", "_____", "From:"].iter().any(|start| line.starts_with(start))
        || line.ends_with("wrote:")
        || line.contains('@')
}

/// Whether `line` is the rest of `whole`, which so far ends in `previous`. Read by itself, the tail
/// of a sentence could be a command, and the head of a command could be another move.
fn goes_on(whole: &str, previous: &str, line: &str) -> bool {
    if previous.is_empty() || line.is_empty() || is_quote(previous) || is_quote(line) {
        return false;
    }
    let mid_sentence = previous.contains(' ') && !previous.ends_with(['.', '!', '?', ':']);
    if mid_sentence && previous.chars().count() >= MAY_BE_WRAPPED {
        return true;
    }
    if whole.len() + line.len() > MAX_LINE_BYTES || matches!(read_line(line), Line::Commands(_)) {
        return false;
    }
    let (before, after) = (words(whole), words(line));
    let has = |word: &str| before.iter().any(|said| said == word);
    let target_follows =
        has("play") && after.first().is_some_and(|word| word == "on" || word == "over");
    let completes = || {
        matches!(
            (read_line(whole), read_line(&format!("{whole} {line}"))),
            (Line::Garbled, Line::Commands(_))
        )
    };
    target_follows || (has("orders") && previous.ends_with(',')) || completes()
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
