//! Finding the commands among greetings, quotes and signatures.

use mail_parser::{Message, PartType, decoders::html::html_to_text};

use crate::mail::grammar::{Command, Line, read_line};

/// Enough for a slap, a draw, a move and orders, with room to spare.
const MAX_COMMANDS: usize = 8;
/// No command is this long, so longer lines need not be looked at.
const MAX_LINE_BYTES: usize = 1000;

/// The plain text if there is any, and otherwise the HTML as text.
pub(super) fn text(message: &Message<'_>) -> String {
    let parts = message.text_bodies().filter_map(|part| match &part.body {
        PartType::Text(text) => Some(text.to_string()),
        PartType::Html(html) => Some(html_to_text(&with_line_breaks(html))),
        _ => None,
    });
    parts.collect::<Vec<_>>().join("\n")
}

/// The library breaks lines only at a bare `<br>` and at `</p>`; mail programs also use blocks.
fn with_line_breaks(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut broken = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let tag = piece.trim_start_matches('/').split(|c: char| !c.is_ascii_alphanumeric()).next();
        broken += match tag.unwrap_or_default().to_ascii_lowercase().as_str() {
            "blockquote" | "hr" => "<br>&gt;<br><",
            "br" | "div" | "p" | "li" | "tr" | "pre" | "h1" | "h2" | "h3" => "<br><",
            _ => "<",
        };
        broken += piece;
    }
    broken
}

fn starts_quote(line: &str) -> bool {
    [">", "|", "-----", "_____", "From:"].iter().any(|start| line.starts_with(start))
        || line.ends_with("wrote:")
}

/// The commands, and the first line that tried to be one and was not.
///
/// What is above the quote comes first. Only if it has nothing is the rest looked at, since that
/// may repeat an earlier reply of the player's own.
pub(super) fn commands(text: &str) -> (Vec<Command>, Option<String>) {
    let lines = unwrapped(text);
    let (above, below) =
        lines.split_at(lines.iter().position(|line| starts_quote(line)).unwrap_or(lines.len()));
    match scan(above) {
        // Lines of ours look garbled, so only those above the quote are reported.
        (commands, None) if commands.is_empty() => (scan(below).0, None),
        found => found,
    }
}

fn scan(lines: &[String]) -> (Vec<Command>, Option<String>) {
    let (mut commands, mut garbled) = (Vec::new(), None);
    let unsigned = lines.iter().take_while(|line| *line != "--");
    for line in unsigned.filter(|line| !starts_quote(line) && line.len() <= MAX_LINE_BYTES) {
        match read_line(line) {
            Line::Commands(found) => commands.extend(found),
            Line::Garbled => _ = garbled.get_or_insert_with(|| line.clone()),
            Line::Other => {}
        }
    }
    commands.truncate(MAX_COMMANDS);
    (commands, garbled)
}

/// The trimmed lines, with a long `play` that a mail program wrapped put together again. Its first
/// half alone would be another move.
fn unwrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for line in text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()) {
        let whole = lines
            .last()
            .filter(|last| last.len() + line.len() < MAX_LINE_BYTES && !starts_quote(line));
        let whole = whole.map(|last| format!("{last} {line}")).filter(|whole| {
            matches!(read_line(whole), Line::Commands(found) if matches!(found[..], [Command::Play { over: Some(_), .. }]))
                && !matches!(read_line(line), Line::Commands(_))
        });
        match (whole, lines.last_mut()) {
            (Some(whole), Some(last)) => *last = whole,
            _ => lines.push(line.to_owned()),
        }
    }
    lines
}
