//! The house options.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize};
use utoipa::ToSchema;

use super::{Seat, TurnNumber};

const DAY_SECS: i64 = 24 * 60 * 60;

/// Which of the two games is played.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    /// One deck, and no slaps.
    #[default]
    EvenTempered,
    /// The wilds are a pile of their own, won by slapping.
    IllTempered,
}

/// What happens to a seat at its deadline.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum OnTimeout {
    /// The server moves for it, twice at most in a row.
    #[default]
    Play,
    /// It is out.
    Forfeit,
    /// A bot plays the seat until its player takes it back.
    StandIn,
}

/// Options as they are asked for. Whatever is left out takes its default.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(example = json!({"seats": 3, "mode": "ill_tempered"}))]
pub struct Choices {
    /// How many play; 2 by default.
    #[schema(minimum = 2, maximum = 6)]
    pub seats: Option<i64>,
    /// `even_tempered` by default.
    pub mode: Option<Mode>,
    /// Whether anyone may watch or join. False by default.
    pub public: Option<bool>,
    /// The seat that goes first; by default a random one.
    #[schema(minimum = 0, maximum = 5)]
    pub first_seat: Option<i64>,
    /// A card that a wild pushes out on turn T can be taken from turn T plus this. 1 is no lockout,
    /// and 2 the default.
    #[schema(minimum = 1, maximum = 12)]
    pub lockout_turns: Option<i64>,
    /// Whether discarded wilds leave the game at a reshuffle. False by default.
    pub retire_wilds: Option<bool>,
    /// Whether a wild may go onto an opponent's card before one's own family is full. False by
    /// default.
    pub early_attacks: Option<bool>,
    /// How long the next draw waits for the other seats to slap or pass; 0 by default.
    #[schema(minimum = 0, maximum = 604_800)]
    pub slap_window_secs: Option<i64>,
    /// The time for each turn, three days by default. Null means no clock.
    #[serde(default, deserialize_with = "given")]
    #[schema(value_type = Option<i64>, minimum = 1, maximum = 2_592_000)]
    pub turn_secs: Option<Option<i64>>,
    /// Extra time for each seat, spent once over the whole game; a week by default.
    #[schema(minimum = 0, maximum = 5_184_000)]
    pub reserve_secs: Option<i64>,
    /// `play` by default.
    pub on_timeout: Option<OnTimeout>,
    /// A game with no winner after this turn is a draw; 2000 by default.
    #[schema(minimum = 10, maximum = 10_000)]
    pub max_turns: Option<i64>,
}

/// Tells a null that was sent from a field that was left out.
#[doc(hidden)]
pub fn given<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// A game's options, all present and in range. `Choices` describes each.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "Choices")]
pub struct Options {
    #[doc(hidden)]
    pub seats: u8,
    #[doc(hidden)]
    pub mode: Mode,
    #[doc(hidden)]
    pub public: bool,
    #[doc(hidden)]
    pub first_seat: Option<Seat>,
    #[schema(value_type = u16)]
    #[doc(hidden)]
    pub lockout_turns: TurnNumber,
    #[doc(hidden)]
    pub retire_wilds: bool,
    #[doc(hidden)]
    pub early_attacks: bool,
    #[doc(hidden)]
    pub slap_window_secs: u32,
    #[doc(hidden)]
    pub turn_secs: Option<u32>,
    #[doc(hidden)]
    pub reserve_secs: u32,
    #[doc(hidden)]
    pub on_timeout: OnTimeout,
    #[schema(value_type = u16)]
    #[doc(hidden)]
    pub max_turns: TurnNumber,
}

/// Options as an event holds them. They do not pass through [`Choices`], whose limits and defaults
/// may change, so an old game stays readable.
#[derive(Deserialize)]
#[serde(remote = "Options", deny_unknown_fields)]
struct StoredOptions {
    seats: u8,
    mode: Mode,
    public: bool,
    first_seat: Option<Seat>,
    lockout_turns: TurnNumber,
    retire_wilds: bool,
    early_attacks: bool,
    slap_window_secs: u32,
    turn_secs: Option<u32>,
    reserve_secs: u32,
    on_timeout: OnTimeout,
    max_turns: TurnNumber,
}

/// The ranges here are those of rules version 1, and are never narrowed.
#[doc(hidden)]
pub fn stored<'de, D: Deserializer<'de>>(from: D) -> Result<Options, D::Error> {
    let options = StoredOptions::deserialize(from)?;
    let last_seat = i64::from(options.seats) - 1;
    let ranges = [
        ("seats", options.seats.into(), 2..=6),
        ("first_seat", options.first_seat.map_or(0, |seat| seat.index() as i64), 0..=last_seat),
        ("lockout_turns", options.lockout_turns.into(), 1..=12),
        ("slap_window_secs", options.slap_window_secs.into(), 0..=7 * DAY_SECS),
        ("turn_secs", options.turn_secs.unwrap_or(1).into(), 1..=30 * DAY_SECS),
        ("reserve_secs", options.reserve_secs.into(), 0..=60 * DAY_SECS),
        ("max_turns", options.max_turns.into(), 10..=10_000),
    ];
    for (option, given, range) in ranges {
        within::<i64>(option, given, range).map_err(serde::de::Error::custom)?;
    }
    Ok(options)
}

impl Options {
    /// How many play.
    pub fn seats(&self) -> usize {
        self.seats.into()
    }

    /// Which of the two games is played.
    pub fn mode(&self) -> Mode {
        self.mode
    }
}

/// A choice that is out of range.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{option}` must be from {} to {}, not {given}", range.start(), range.end())]
pub struct OutOfRange {
    #[doc(hidden)]
    pub option: &'static str,
    range: RangeInclusive<i64>,
    given: i64,
}

fn within<T: TryFrom<i64>>(
    option: &'static str,
    given: i64,
    range: RangeInclusive<i64>,
) -> Result<T, OutOfRange> {
    (T::try_from(given).ok().filter(|_| range.contains(&given))).ok_or(OutOfRange {
        option,
        range,
        given,
    })
}

impl TryFrom<Choices> for Options {
    type Error = OutOfRange;

    fn try_from(choices: Choices) -> Result<Self, OutOfRange> {
        let seats = within("seats", choices.seats.unwrap_or(2), 2..=6)?;
        let slap_window_secs = choices.slap_window_secs.unwrap_or(0);
        let turn_secs = choices.turn_secs.unwrap_or(Some(3 * DAY_SECS));
        let reserve_secs = choices.reserve_secs.unwrap_or(7 * DAY_SECS);
        Ok(Self {
            seats,
            mode: choices.mode.unwrap_or_default(),
            public: choices.public.unwrap_or(false),
            first_seat: (choices.first_seat)
                .map(|seat| within("first_seat", seat, 0..=i64::from(seats) - 1))
                .transpose()?,
            lockout_turns: within("lockout_turns", choices.lockout_turns.unwrap_or(2), 1..=12)?,
            retire_wilds: choices.retire_wilds.unwrap_or(false),
            early_attacks: choices.early_attacks.unwrap_or(false),
            slap_window_secs: within("slap_window_secs", slap_window_secs, 0..=7 * DAY_SECS)?,
            turn_secs: turn_secs
                .map(|secs| within("turn_secs", secs, 1..=30 * DAY_SECS))
                .transpose()?,
            reserve_secs: within("reserve_secs", reserve_secs, 0..=60 * DAY_SECS)?,
            on_timeout: choices.on_timeout.unwrap_or_default(),
            max_turns: within("max_turns", choices.max_turns.unwrap_or(2000), 10..=10_000)?,
        })
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::try_from(Choices::default()).expect("the defaults are in range")
    }
}
