//! The 36 kinds of card.

use std::{fmt, str::FromStr, sync::LazyLock};

use serde::{Deserialize, Serialize};
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::log::{ParseError, serde_as_text};

/// One of the five gods.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(rename_all = "snake_case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum God {
    Kane = 1,
    Ku,
    Laka,
    Lono,
    Maui,
}

/// One of the five colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Colour {
    Blue = 1,
    Green,
    Purple,
    Red,
    Yellow,
}

impl God {
    /// All five, in the order of their names.
    pub const ALL: [Self; 5] = [Self::Kane, Self::Ku, Self::Laka, Self::Lono, Self::Maui];
}

impl Colour {
    /// All five, in the order of their names.
    pub const ALL: [Self; 5] = [Self::Blue, Self::Green, Self::Purple, Self::Red, Self::Yellow];

    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        COLOUR_NAMES[self as usize]
    }
}

const GOD_NAMES: [&str; 6] = ["any", "kane", "ku", "laka", "lono", "maui"];
const COLOUR_NAMES: [&str; 6] = ["any", "blue", "green", "purple", "red", "yellow"];

/// Every card's whole name, by colour and god. A view names scores of cards.
static NAMES: LazyLock<[[String; 6]; 6]> =
    LazyLock::new(|| COLOUR_NAMES.map(|colour| GOD_NAMES.map(|god| format!("{colour}-{god}"))));

/// A card, written `colour-god`. A wild has `any` for one or both. Cards sort by name.
///
/// ```
/// use tikis_domain::rules::Card;
///
/// let card: Card = "Yellow Kū".parse()?;
/// assert_eq!(card.to_string(), "yellow-ku");
/// assert!("any-ku".parse::<Card>()?.stands_for(card));
/// # Ok::<(), tikis_domain::log::ParseError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card {
    colour: Option<Colour>,
    god: Option<God>,
}

impl Card {
    /// The card of this colour and god; `None` is `any`.
    pub const fn new(colour: Option<Colour>, god: Option<God>) -> Self {
        Self { colour, god }
    }

    /// Its colour, unless it stands for any.
    pub fn colour(self) -> Option<Colour> {
        self.colour
    }

    /// Its god, unless it stands for any.
    pub fn god(self) -> Option<God> {
        self.god
    }

    /// Whether it can stand for other cards.
    pub fn is_wild(self) -> bool {
        self.colour.is_none() || self.god.is_none()
    }

    /// Whether it can be read as the regular card `other`.
    pub fn stands_for(self, other: Self) -> bool {
        !other.is_wild()
            && (self.colour.is_none() || self.colour == other.colour)
            && (self.god.is_none() || self.god == other.god)
    }

    /// Each of the 36 kinds once, in order.
    #[doc(hidden)]
    pub fn kinds() -> impl Iterator<Item = Self> {
        or_any(Colour::ALL).flat_map(|colour| or_any(God::ALL).map(move |god| Self { colour, god }))
    }

    /// All 87 cards, in order.
    pub(crate) fn pack() -> impl Iterator<Item = Self> {
        Self::kinds().flat_map(|card| std::iter::repeat_n(card, card.copies()))
    }

    fn name(self) -> &'static str {
        let colour = self.colour.map_or(0, |colour| colour as usize);
        &NAMES[colour][self.god.map_or(0, |god| god as usize)]
    }

    fn copies(self) -> usize {
        match (self.colour, self.god) {
            (Some(_), Some(_)) => 3,
            (None, None) => 2,
            _ => 1,
        }
    }

    fn from_words(colour: &str, god: &str) -> Option<Self> {
        let colour = or_any(Colour::ALL).zip(COLOUR_NAMES).find(|&(_, name)| name == colour)?.0;
        let god = or_any(God::ALL).zip(GOD_NAMES).find(|&(_, name)| name == god)?.0;
        Some(Self { colour, god })
    }

    /// Reads a card as people type it: any case, any separator, with or without macrons.
    fn from_typing(text: &str) -> Option<Self> {
        let plain: String = (text.chars().flat_map(char::to_lowercase))
            .filter_map(|letter| match letter {
                'ā' => Some('a'),
                'ū' => Some('u'),
                '\u{304}' => None,
                '-' | '_' | '\u{2010}'..='\u{2014}' => Some(' '),
                other => Some(other),
            })
            .collect();
        match plain.split_whitespace().collect::<Vec<_>>()[..] {
            [colour, god] => Self::from_words(colour, god),
            _ => None,
        }
    }
}

/// The pile that a card is drawn from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The face-down deck.
    Deck,
    /// The discard pile.
    Discard,
}

fn or_any<T>(all: [T; 5]) -> impl Iterator<Item = Option<T>> {
    std::iter::once(None).chain(all.map(Some))
}

impl fmt::Display for God {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(GOD_NAMES[*self as usize])
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        const EXPECTED: &str = "a card: write a colour (blue, green, purple, red, yellow or any) \
                                and a god (kane, ku, laka, lono, maui or any), like yellow-ku";
        (text.split_once('-').and_then(|(colour, god)| Self::from_words(colour, god)))
            .or_else(|| Self::from_typing(text))
            .ok_or_else(|| ParseError::new(text, EXPECTED))
    }
}

serde_as_text!(Card, |card, to| to.serialize_str(card.name()));

impl PartialSchema for Card {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some(
                "A card, as `colour-god`; `any` makes it wild. In a request, letter case, macrons \
                 and the separator do not matter: `Yellow Kū` is `yellow-ku`.",
            ))
            .enum_values(Some(Self::kinds().map(|card| card.to_string())))
            .examples(["yellow-ku"])
            .into()
    }
}

impl ToSchema for Card {}
