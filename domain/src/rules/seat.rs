//! Seats, and who sits in them.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::log::{ParseError, PlayerId, serde_as_text};

pub(crate) const MAX_SEATS: u8 = 6;

/// A place at the table, from 0 to 5. Play goes up the numbers and wraps.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema,
)]
#[serde(try_from = "i64")]
#[schema(example = 0)]
pub struct Seat(u8);

impl Seat {
    /// Seat 0, where a game's creator sits.
    pub const HOST: Self = Self(0);

    /// The seat with this number, if a table can have one.
    pub fn new(number: u8) -> Option<Self> {
        (number < MAX_SEATS).then_some(Self(number))
    }

    /// Its number.
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The seats of a table for `seats`, in order.
    #[doc(hidden)]
    pub fn all(seats: u8) -> impl Iterator<Item = Self> + Clone {
        (0..seats.min(MAX_SEATS)).map(Self)
    }

    /// Every other seat that a table can have, in the order of play after this one.
    #[doc(hidden)]
    pub fn following(self) -> impl Iterator<Item = Self> {
        (1..MAX_SEATS).map(move |step| Self((self.0 + step) % MAX_SEATS))
    }
}

impl TryFrom<i64> for Seat {
    type Error = ParseError;

    fn try_from(number: i64) -> Result<Self, ParseError> {
        (u8::try_from(number).ok().and_then(Self::new))
            .ok_or_else(|| ParseError(format!("{number} is not a seat: they run from 0 to 5")))
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One `T` for every seat that a table can have, so that indexing cannot fail.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PerSeat<T>([T; MAX_SEATS as usize]);

impl<T> PerSeat<T> {
    #[doc(hidden)]
    pub fn iter(&self) -> impl Iterator<Item = (Seat, &T)> + Clone {
        Seat::all(MAX_SEATS).zip(&self.0)
    }
}

impl<T> Index<Seat> for PerSeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index()]
    }
}

impl<T> IndexMut<Seat> for PerSeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index()]
    }
}

/// Who is in a seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occupant {
    /// A person, or a program of theirs.
    Player(PlayerId),
    /// One of the server's own bots.
    Bot(BotLevel),
}

impl Occupant {
    #[doc(hidden)]
    pub fn player_id(self) -> Option<PlayerId> {
        match self {
            Self::Player(id) => Some(id),
            Self::Bot(_) => None,
        }
    }

    #[doc(hidden)]
    pub fn bot(self) -> Option<BotLevel> {
        match self {
            Self::Player(_) => None,
            Self::Bot(level) => Some(level),
        }
    }
}

/// How well a bot plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum BotLevel {
    /// Plays plausibly.
    Easy,
    /// Plays greedily.
    Normal,
    /// Searches.
    Hard,
}

/// A player's share in the shuffle: up to 64 of `A-Z a-z 0-9 _ -`. Random entropy, given after
/// reading the commitment, keeps the server from choosing the deal, unless it forges or prompts
/// another seat's afterwards.
#[derive(Debug, Clone, Default, PartialEq, Eq, ToSchema)]
#[schema(value_type = String, pattern = "^[A-Za-z0-9_-]{0,64}$", example = "k3Jq9_x")]
pub struct Entropy(String);

impl Entropy {
    #[doc(hidden)]
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl FromStr for Entropy {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let allowed = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
        if text.len() <= 64 && text.bytes().all(allowed) {
            Ok(Self(text.to_owned()))
        } else {
            Err(ParseError::new(text, "entropy, which is up to 64 of A-Z a-z 0-9 _ -"))
        }
    }
}

impl fmt::Display for Entropy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

serde_as_text!(Entropy);
