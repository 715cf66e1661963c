//! The commands that a reply can hold, and how our own mail avoids holding any.
//!
//! Quotes cannot be told from new text reliably, so safety does not rest on that. A line with a
//! square bracket is never a command, and [`defuse`] puts one on every word of ours that could
//! begin a command, however the line is later wrapped.

use crate::rules::{Action, Card, Source};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Command {
    Act(Action),
    /// `on` is the words that name a seat.
    Play {
        card: Card,
        on: Option<String>,
        over: Option<Card>,
    },
    /// A list that is `None` was not mentioned, and stays as it is.
    Orders {
        slap: Option<Patterns>,
        draw: Option<Patterns>,
    },
    Status,
    Help,
    Resign,
    Confirm,
    Join,
}

/// `None` is "ask me".
type Patterns = Option<Vec<Card>>;

const VERBS: [&str; 12] = [
    "draw", "take", "play", "discard", "slap", "pass", "orders", "status", "help", "resign",
    "confirm", "join",
];
const OPENERS: [&str; 14] = [
    "hi", "hello", "hey", "aloha", "dear", "tikis", "there", "ok", "okay", "yes", "please", "i",
    "ll", "will",
];
/// The rest of a line after one of these is a courtesy.
const CLOSERS: [&str; 7] = ["please", "thanks", "thank", "thx", "cheers", "mahalo", "regards"];
const FILLER: [&str; 7] = ["a", "the", "from", "card", "pile", "it", "and"];
/// The words in the longest of the shortest commands, `orders slap red ku`.
const ENOUGH_WORDS: usize = 4;

/// The words of `text` in lower case, each with where it starts and ends. A colon sticks to its word.
fn spans(text: &str) -> Vec<(usize, usize, String)> {
    let in_word = |c: char| c.is_alphanumeric() || c == ':' || c == '\u{304}';
    let mut start = 0;
    let pieces = text.split_inclusive(|c| !in_word(c)).map(|piece| {
        let word = piece.trim_end_matches(|c| !in_word(c));
        let span = (start, start + word.len(), word.to_lowercase());
        start += piece.len();
        span
    });
    pieces.filter(|(.., word)| !word.is_empty()).collect()
}

pub(super) fn words(text: &str) -> Vec<String> {
    spans(text).into_iter().map(|(.., word)| word).collect()
}

/// What one line of a reply is.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    Commands(Vec<Command>),
    /// It starts as a command does, and then does not go on as one.
    Garbled,
    Other,
}

pub(super) fn read_line(line: &str) -> Line {
    let words = words(line);
    let words: Vec<&str> = words.iter().map(String::as_str).collect();
    let words = &words[words.iter().take_while(|word| OPENERS.contains(word)).count()..];
    let words = &words[..words.iter().take_while(|word| !CLOSERS.contains(word)).count()];
    if !words.first().is_some_and(|word| VERBS.contains(word)) {
        return Line::Other;
    }
    if line.contains(['[', ']', '?']) {
        return Line::Garbled;
    }
    let one_after_another = || {
        let parts = words.chunk_by(|_, next| !VERBS.contains(next));
        parts.map(|part| command(without_joining_words(part))).collect()
    };
    command(words)
        .map(|command| vec![command])
        .or_else(one_after_another)
        .map_or(Line::Garbled, Line::Commands)
}

fn without_joining_words<'a>(mut words: &'a [&'a str]) -> &'a [&'a str] {
    while let [rest @ .., "then" | "and"] = words {
        words = rest;
    }
    words
}

fn command(words: &[&str]) -> Option<Command> {
    let (&verb, rest) = words.split_first()?;
    let plain = || rest.iter().copied().filter(|word| !FILLER.contains(word));
    Some(match (verb, &plain().collect::<Vec<_>>()[..]) {
        ("draw" | "take", ["deck"]) | ("draw", []) => Command::Act(Action::DRAW),
        ("draw" | "take", ["discard"]) | ("take", []) => {
            Command::Act(Action::Draw { from: Source::Discard, card: None })
        }
        ("take", named) => Command::Act(Action::take(card(named)?)),
        ("discard", named) => Command::Act(Action::Discard { card: card(named)? }),
        ("slap", ["with", named @ ..] | named) => Command::Act(Action::Slap { card: card(named)? }),
        ("pass", []) => Command::Act(Action::Pass),
        ("play", _) => play(rest.strip_prefix(&["the"]).unwrap_or(rest))?,
        ("orders", _) => orders(rest)?,
        ("status", []) => Command::Status,
        ("help", []) => Command::Help,
        ("resign", []) => Command::Resign,
        ("confirm", []) => Command::Confirm,
        ("join", []) => Command::Join,
        _ => return None,
    })
}

fn card(words: &[&str]) -> Option<Card> {
    words.join("-").parse().ok()
}

fn play(words: &[&str]) -> Option<Command> {
    let (named, rest) = words.split_at_checked(2)?;
    let (over, rest) = match rest {
        [rest @ .., "over", colour, god] | ["over", colour, god, rest @ ..] => {
            (Some(card(&[colour, god])?), rest)
        }
        _ => (None, rest),
    };
    let on = match rest {
        [] => None,
        ["on", who @ ..] if !who.is_empty() => Some(who.join(" ")),
        _ => return None,
    };
    Some(Command::Play { card: card(named)?, on, over })
}

fn orders(words: &[&str]) -> Option<Command> {
    let words: Vec<&str> =
        words.iter().map(|word| word.trim_end_matches(':')).filter(|&word| word != "and").collect();
    if let ["clear" | "off" | "none"] = words[..] {
        return Some(Command::Orders { slap: Some(None), draw: Some(None) });
    }
    let (mut slap, mut draw) = (None, None);
    for list in words.chunk_by(|_, next| !["slap", "draw"].contains(next)) {
        let patterns = match list[1..] {
            [] => return None,
            ["ask"] => None,
            ["never" | "none" | "deck"] => Some(Vec::new()),
            _ => Some(list[1..].chunks(2).map(card).collect::<Option<_>>()?),
        };
        match list[0] {
            "slap" => slap = Some(patterns),
            "draw" => draw = Some(patterns),
            _ => return None,
        }
    }
    (slap.is_some() || draw.is_some()).then_some(Command::Orders { slap, draw })
}

/// `text` with brackets round each word that begins a command and has none before it.
pub(super) fn defuse(text: &str) -> String {
    let spans = spans(text);
    let words: Vec<&str> = spans.iter().map(|(.., word)| word.as_str()).collect();
    let (mut safe, mut copied) = (String::new(), 0);
    for (index, &(start, end, _)) in spans.iter().enumerate() {
        // Filler words can stretch a command, so it is the next few others that decide.
        let rest = words[index..].iter().copied().filter(|word| !FILLER.contains(word));
        let rest: Vec<&str> = if VERBS.contains(&words[index]) {
            rest.take(ENOUGH_WORDS).collect()
        } else {
            Vec::new()
        };
        if (1..=rest.len()).any(|count| command(&rest[..count]).is_some())
            && !text[..start].ends_with('[')
        {
            safe.extend([&text[copied..start], "[", &text[start..end], "]"]);
            copied = end;
        }
    }
    safe + &text[copied..]
}
