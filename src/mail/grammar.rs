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

/// What one line of a reply is.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Line {
    Commands(Vec<Command>),
    /// It was meant as a move, and cannot be read. What follows it may have counted on it.
    Garbled,
    /// It starts as a command does, but may as well be "Take care" or a line of ours.
    Doubtful,
    Other,
}

const VERBS: &str = "draw take play discard slap pass orders status help resign confirm join";
/// Words that add nothing, wherever they stand.
const FILLER: &str = "a the from card pile top of it with and then please";
/// These add nothing either, and what follows them is usually a name.
const THANKS: &str = "thanks thank thx cheers mahalo regards";
const LEAD_INS: &str = "hi,hello,hey,aloha,dear,tikis,there,ok,okay,yes,you,i d like,i d love,i would like,\
                        i would love,i want,i ll,i will,i";
/// The words in the longest of the shortest commands, `orders slap red ku`.
const ENOUGH_WORDS: usize = 4;

fn among(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

fn is_filler(word: &str) -> bool {
    among(FILLER, word) || among(THANKS, word)
}

fn is_card_word(word: &str) -> bool {
    card(&[word, "any"]).or(card(&["any", word])).is_some()
}

/// A word in lower case, and where it stands. A colon sticks to its word.
struct Word {
    text: String,
    start: usize,
    end: usize,
}

fn split(line: &str) -> Vec<Word> {
    let in_word = |c: char| c.is_alphanumeric() || c == ':' || c == '\u{304}';
    let mut start = 0;
    let words = line.split_inclusive(|c| !in_word(c)).map(|piece| {
        let text = piece.trim_end_matches(|c| !in_word(c));
        let word = Word { text: text.to_lowercase(), start, end: start + text.len() };
        start += piece.len();
        word
    });
    words.filter(|word| !word.text.is_empty()).collect()
}

/// The words of `text` that count.
pub(super) fn words(text: &str) -> Vec<String> {
    split(text).into_iter().map(|word| word.text).filter(|word| !is_filler(word)).collect()
}

pub(super) fn read_line(line: &str) -> Line {
    let all = split(line);
    let texts: Vec<&str> = all.iter().map(|word| word.text.as_str()).collect();
    let matters = |word: &&str| among(VERBS, word) || among("on over", word) || is_card_word(word);
    let signs_off = |&at: &usize| among(THANKS, texts[at]) && !texts[at..].iter().any(matters);
    let texts = &texts[..(0..texts.len()).find(signs_off).unwrap_or(texts.len())];

    // A new command starts only after a pause, and none starts inside orders.
    let mut clauses: Vec<&[&str]> = Vec::new();
    let mut start = 0;
    for at in 1..texts.len() {
        let pause = line[all[at - 1].end..all[at].start].contains([',', ';', '.', '!'])
            || among("then and", texts[at - 1]);
        let verb = |from: usize| {
            without_lead_in(&texts[from..]).first().copied().filter(|word| among(VERBS, word))
        };
        if pause && verb(at).is_some() && verb(start) != Some("orders") {
            clauses.push(without_lead_in(&texts[start..at]));
            start = at;
        }
    }
    clauses.push(without_lead_in(&texts[start..]));
    clauses.retain(|clause| !clause.is_empty());

    match clauses.first().copied() {
        Some([verb, ..]) if among(VERBS, verb) && line.contains(['[', ']']) => Line::Doubtful,
        Some([verb, ..]) if among(VERBS, verb) => {
            match clauses.iter().map(|clause| command(clause)).collect() {
                Some(commands) if !line.contains('?') => Line::Commands(commands),
                _ if texts.iter().any(|word| is_card_word(word) || among("card deck", word)) => {
                    Line::Garbled
                }
                _ => Line::Doubtful,
            }
        }
        // A mistyped verb.
        Some([verb, named @ ..]) if !verb.ends_with(':') && card(named).is_some() => Line::Garbled,
        _ => Line::Other,
    }
}

fn without_lead_in<'a>(mut words: &'a [&'a str]) -> &'a [&'a str] {
    loop {
        let mut phrases = LEAD_INS.split(',').map(|phrase| phrase.split(' ').collect::<Vec<_>>());
        words = match (phrases.find_map(|phrase| words.strip_prefix(&phrase[..])), words) {
            (Some(["to", rest @ ..] | rest), _) => rest,
            (None, [first, rest @ ..])
                if among("and then please", first) || among(THANKS, first) =>
            {
                rest
            }
            _ => return words,
        };
    }
}

fn command(words: &[&str]) -> Option<Command> {
    const TAKE: Action = Action::Draw { from: Source::Discard, card: None };
    let (&verb, all) = words.split_first()?;
    let rest: Vec<&str> = all.iter().copied().filter(|word| !is_filler(word)).collect();
    Some(match (verb, &rest[..]) {
        ("draw" | "take", ["deck" | "draw"]) | ("draw", []) if !all.contains(&"it") => {
            Command::Act(Action::DRAW)
        }
        ("draw" | "take", ["discard"]) => Command::Act(TAKE),
        // "Take a card" and "take the top card" do not say from where.
        ("take", []) if !all.contains(&"card") => Command::Act(TAKE),
        ("draw" | "take", named) => Command::Act(Action::take(card(named)?)),
        ("discard", named) => Command::Act(Action::Discard { card: card(named)? }),
        ("slap", named) => Command::Act(Action::Slap { card: card(named)? }),
        ("pass", []) => Command::Act(Action::Pass),
        ("play", _) => play(&rest)?,
        ("orders", _) => orders(&rest)?,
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
        // The `s` is that of "on Bob's blue kane".
        [rest @ .., "over" | "s", colour, god] | ["over", colour, god, rest @ ..] => {
            (Some(card(&[colour, god])?), rest)
        }
        _ => (None, rest),
    };
    let on = match rest {
        [] => None,
        ["on", who @ ..] if !who.is_empty() && !who.contains(&"over") => Some(who.join(" ")),
        _ => return None,
    };
    Some(Command::Play { card: card(named)?, on, over })
}

fn orders(words: &[&str]) -> Option<Command> {
    let words: Vec<&str> = words.iter().map(|word| word.trim_end_matches(':')).collect();
    if let ["clear" | "off" | "none"] = words[..] {
        return Some(Command::Orders { slap: Some(None), draw: Some(None) });
    }
    let (mut slap, mut draw) = (None, None);
    for list in words.chunk_by(|_, next| !among("slap draw", next)) {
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
    let mut words = split(text);
    words.retain(|word| !is_filler(&word.text));
    let texts: Vec<&str> = words.iter().map(|word| word.text.as_str()).collect();
    let (mut safe, mut copied) = (String::new(), 0);
    for (at, Word { start, end, .. }) in words.iter().enumerate() {
        let mut runs = (1..=ENOUGH_WORDS).filter_map(|count| texts.get(at..at + count));
        if runs.any(|run| command(run).is_some()) && !text[..*start].ends_with('[') {
            safe.extend([&text[copied..*start], "[", &text[*start..*end], "]"]);
            copied = *end;
        }
    }
    safe + &text[copied..]
}
