//! All that a reply asks for, and the lines that leave it in doubt.

use super::{
    clauses::{Clause, clauses},
    moves::Move,
    tokens::{CardName, Kind, Roster, Token, tokens},
    vocabulary::{Term, Verb},
};
use crate::{adapters::mail::read::Text, domain::rules::Seat};

/// Enough for a slap, a draw, a move and orders, with room to spare.
const MAX_MOVES: usize = 8;

/// A command that is not a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::adapters::mail) enum Keyword {
    Yes,
    No,
    /// One of the numbered choices of a question.
    Choice(usize),
    Status,
    Help,
    Join,
    Unsubscribe,
}

#[derive(Debug, Default)]
pub(in crate::adapters::mail) struct Requests {
    pub(in crate::adapters::mail) keywords: Vec<Keyword>,
    /// Each with the line that it is on.
    pub(super) moves: Vec<(Move, String)>,
    /// Lines that were not wholly understood, and may change what the writer means.
    pub(in crate::adapters::mail) doubts: Vec<String>,
    /// The opponents that those lines name.
    pub(super) named: Vec<Seat>,
}

enum Meaning {
    Move(Move, bool),
    Keyword(Keyword),
    Greeting,
    Talk,
    /// Talk, unless a card is played: then it may be a mistyped target.
    Target,
    Doubt,
}

impl Requests {
    /// For a mail that is about no table.
    pub(in crate::adapters::mail) fn without_table(text: &Text) -> Self {
        Self::of(text, &Roster::default())
    }

    pub(in crate::adapters::mail) fn has(&self, keyword: Keyword) -> bool {
        self.keywords.contains(&keyword)
    }

    pub(in crate::adapters::mail) fn has_moves(&self) -> bool {
        !self.moves.is_empty()
    }

    pub(in crate::adapters::mail) fn is_empty(&self) -> bool {
        self.keywords.is_empty() && self.moves.is_empty()
    }

    pub(super) fn of(text: &Text, roster: &Roster) -> Self {
        let mut read: Vec<(Clause, Meaning)> = Vec::new();
        for mut clause in clauses(tokens(&text.lines, roster)) {
            let greeted = matches!(read.last(), Some((_, Meaning::Greeting)));
            let meaning = meaning(&mut clause, greeted, roster);
            read.push((clause, meaning));
        }
        let plays = read.iter().any(|(_, it)| matches!(it, Meaning::Move(Move::Play(_), _)));
        let mut requests = Self::default();
        for (clause, meaning) in &read {
            let line = &text.lines[clause.tokens[0].line];
            // A command in the middle of a sentence may be only a part of a story.
            let in_talk = read.iter().any(|(other, meaning)| {
                other.sentence == clause.sentence
                    && matches!(meaning, Meaning::Talk | Meaning::Target)
            });
            let hedged = in_talk || clause.is_question;
            let sure = match meaning {
                Meaning::Move(read, whole) => {
                    let is_new = requests.moves.iter().all(|(earlier, _)| earlier != read);
                    if is_new && requests.moves.len() < MAX_MOVES {
                        requests.moves.push((read.clone(), line.clone()));
                    }
                    // Our own mail has moves in brackets, so this may be a piece of it.
                    *whole && !hedged && !line.contains(['[', ']'])
                }
                // A number in a longer line is part of an address or a date.
                Meaning::Keyword(Keyword::Choice(_)) if line.chars().count() > 12 => true,
                Meaning::Keyword(keyword) => {
                    let harmless = matches!(keyword, Keyword::Status | Keyword::Help | Keyword::No);
                    if harmless || !hedged {
                        requests.keywords.push(*keyword);
                    }
                    true
                }
                Meaning::Greeting | Meaning::Talk => true,
                Meaning::Target => !plays,
                Meaning::Doubt => false,
            };
            if !sure {
                requests.doubts.push(line.clone());
                requests
                    .named
                    .extend(clause.tokens.iter().flat_map(|token| opponents(token, roster)));
            }
        }
        requests.doubts.extend(afterthought(&text.signature, roster));
        requests.doubts.extend(text.first_unread.clone());
        requests
    }
}

fn opponents(token: &Token, roster: &Roster) -> Vec<Seat> {
    match &token.kind {
        Kind::Seats(seats) => seats.iter().copied().filter(|&it| Some(it) != roster.own).collect(),
        _ => Vec::new(),
    }
}

/// A signature can say anything, but one that names a card or a target is not a signature.
fn afterthought(signature: &[String], roster: &Roster) -> Option<String> {
    let tokens = tokens(signature, roster);
    let card = tokens.iter().find(|token| matches!(token.kind, Kind::Card(CardName::Whole(_))));
    let mut pairs = tokens.iter().zip(tokens.iter().skip(1));
    let target = pairs.find(|(link, name)| link.is_link() && !opponents(name, roster).is_empty());
    card.or(target.map(|(link, _)| link)).map(|token| signature[token.line].clone())
}

fn meaning(clause: &mut Clause, greeted: bool, roster: &Roster) -> Meaning {
    let is_name = |token: &Token| matches!(token.kind, Kind::Seats(_)) && token.text != "seat";
    if greeted && clause.tokens.iter().all(|token| is_name(token) || token.is(Term::Unknown)) {
        return Meaning::Greeting;
    }
    let mut tokens = without_greetings(&clause.tokens, roster);
    if tokens.len() > 1 && tokens[0].verb() == Some(Verb::Yes) && tokens[1].verb().is_some() {
        tokens.remove(0);
    }
    let keyword = match &tokens[..] {
        [] => return Meaning::Greeting,
        [no, slap] if no.is(Term::No) && slap.verb() == Some(Verb::Slap) => {
            return Meaning::Move(Move::Pass, true);
        }
        [only] => keyword(only),
        _ => None,
    };
    clause.tokens = tokens;
    let tokens = &clause.tokens[..];
    if let Some(keyword) = keyword {
        return Meaning::Keyword(keyword);
    }
    match Move::read(tokens, roster) {
        Some((read, true)) => Meaning::Move(read, true),
        Some((read, false)) if is_about_the_game(tokens, roster) => Meaning::Move(read, false),
        _ if is_about_the_game(tokens, roster) || takes_back(tokens) => Meaning::Doubt,
        _ if may_be_a_target(tokens) => Meaning::Target,
        _ => Meaning::Talk,
    }
}

/// Also without the name that follows a greeting, or the writer's own at the end.
fn without_greetings(mut tokens: &[Token], roster: &Roster) -> Vec<Token> {
    let is_address = |token: &Token| match &token.kind {
        Kind::Seats(_) => token.text != "seat",
        Kind::Term(term) => matches!(term, Term::Unknown | Term::Greeting),
        Kind::Card(_) => false,
    };
    let signs_off =
        |&at: &usize| tokens[at].is(Term::Greeting) && tokens[at..].iter().all(is_address);
    tokens = &tokens[..(0..tokens.len()).find(signs_off).unwrap_or(tokens.len())];
    if let [rest @ .., Token { kind: Kind::Seats(seats), text, .. }] = tokens
        && roster.own.is_some_and(|own| seats.contains(&own))
        && text != "seat"
        && rest.last().is_none_or(|token| !token.is_link() && token.verb() != Some(Verb::Give))
    {
        tokens = rest;
    }
    tokens.iter().filter(|token| !token.is(Term::Greeting)).cloned().collect()
}

fn keyword(token: &Token) -> Option<Keyword> {
    let Kind::Term(term) = token.kind else { return None };
    Some(match term {
        Term::Verb(Verb::Yes) => Keyword::Yes,
        Term::Verb(Verb::Status) => Keyword::Status,
        Term::Verb(Verb::Help) => Keyword::Help,
        Term::Verb(Verb::Join) => Keyword::Join,
        Term::Verb(Verb::Unsubscribe) => Keyword::Unsubscribe,
        Term::No => Keyword::No,
        Term::Number(number) => Keyword::Choice(number.into()),
        _ => return None,
    })
}

/// Whether it names a card, a pile, an opponent or a move. Before an unknown word, as in "Red Cross"
/// and "pass the salt", a colour or a verb is everyday English.
fn is_about_the_game(tokens: &[Token], roster: &Roster) -> bool {
    tokens.iter().enumerate().any(|(at, token)| {
        let everyday = tokens[at + 1..].iter().any(|later| later.is(Term::Unknown));
        let after_link = at > 0 && tokens[at - 1].is_link();
        match &token.kind {
            Kind::Card(CardName::Whole(_)) => token.text != "king" || !everyday,
            Kind::Card(CardName::God(_)) => true,
            Kind::Card(CardName::Colour(_) | CardName::Wild) => !everyday,
            Kind::Seats(_) if token.text == "seat" => true,
            Kind::Seats(_) if token.text.parse::<u8>().is_ok() => !everyday,
            Kind::Seats(seats) if roster.own.is_some_and(|own| seats.contains(&own)) => {
                after_link && seats.len() > 1
            }
            Kind::Seats(_) | Kind::Term(Term::Deck | Term::DiscardPile | Term::Opponent) => true,
            Kind::Term(Term::Verb(Verb::Orders)) => at == 0,
            Kind::Term(Term::Verb(verb)) => verb.names_a_move() && !everyday,
            Kind::Term(_) => false,
        }
    })
}

fn takes_back(tokens: &[Token]) -> bool {
    let opening = tokens.iter().find(|token| !token.is(Term::It) && !token.is(Term::Possessive));
    opening.is_some_and(|token| token.is(Term::No) || token.is(Term::Negation))
        || tokens.iter().any(|token| token.is(Term::Doubt))
}

fn may_be_a_target(tokens: &[Token]) -> bool {
    let has = |term| tokens.iter().any(|token| token.is(term));
    let somebody = [Term::Them, Term::Me, Term::Family].into_iter().any(has);
    (tokens[0].is_link() && (tokens.len() <= 3 || somebody))
        || (has(Term::Them) && has(Term::Family))
}
