//! How near some cards come to a complete family, in all five colours at once.
//!
//! A search asks this millions of times, so each colour is one byte of a word.

use crate::rules::{Card, Colour};

const EACH_BYTE: u64 = 0x01_01_01_01_01;

/// A small number for each colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ByColour(u64);

/// Some of the colours: all the bits of each one's byte.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Colours(u64);

impl ByColour {
    fn each(self) -> impl Iterator<Item = u8> {
        self.0.to_le_bytes().into_iter().take(Colour::ALL.len())
    }

    /// Looks each number up in `table`, whose last entry serves for all beyond it.
    pub(super) fn look_up(self, table: &[u8; 6]) -> Self {
        let entries = self.each().map(|count| u64::from(table[usize::from(count).min(5)]));
        Self(entries.enumerate().map(|(byte, entry)| entry << (8 * byte)).sum())
    }

    pub(super) fn sum_over(self, colours: Colours) -> i32 {
        // Neighbours are added into 16 bits each, and the product adds those up in its top 16.
        const EVEN: u64 = 0x00FF_00FF_00FF;
        let bytes = self.0 & colours.0;
        let pairs = (bytes & EVEN) + ((bytes >> 8) & EVEN);
        (pairs.wrapping_mul(0x0001_0001_0001_0000) >> 48) as i32
    }
}

impl Colours {
    /// The colours whose byte is not zero. No byte may have its top bit set.
    fn marked(bytes: u64) -> Self {
        Self((((bytes + 0x7F * EACH_BYTE) >> 7) & EACH_BYTE) * 0xFF)
    }
}

/// The gods that some cards supply in each colour.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Reading {
    /// A bit for each god that is named.
    gods: u64,
    /// A bit for each god that is named by more than one card.
    repeated: u64,
    /// How many cards can stand for any god.
    blanks: u64,
}

/// What one card adds to [`Reading::gods`] and to [`Reading::blanks`].
fn marks(card: Card) -> (u64, u64) {
    const BYTES: [u64; 6] = [EACH_BYTE, 1, 1 << 8, 1 << 16, 1 << 24, 1 << 32];
    const GODS: [(u64, u64); 6] = [(0, 1), (1, 0), (2, 0), (4, 0), (8, 0), (16, 0)];
    let bytes = BYTES[card.colour().map_or(0, |colour| colour as usize)];
    let (god, blank) = GODS[card.god().map_or(0, |god| god as usize)];
    (bytes * god, bytes * blank)
}

impl Reading {
    pub(super) fn of(cards: &[Card]) -> Self {
        Self::default().with_all(cards)
    }

    pub(super) fn with_all(self, cards: &[Card]) -> Self {
        cards.iter().fold(self, |reading, &card| reading.with(card))
    }

    pub(super) fn with(self, card: Card) -> Self {
        let (gods, blanks) = marks(card);
        Self {
            gods: self.gods | gods,
            repeated: self.repeated | (self.gods & gods),
            blanks: self.blanks + blanks,
        }
    }

    /// How many gods are supplied in each colour.
    pub(super) fn counts(self) -> ByColour {
        let pairs = self.gods - ((self.gods >> 1) & (0x55 * EACH_BYTE));
        let nibbles = (pairs & (0x33 * EACH_BYTE)) + ((pairs >> 2) & (0x33 * EACH_BYTE));
        ByColour(((nibbles + (nibbles >> 4)) & (0x0F * EACH_BYTE)) + self.blanks)
    }

    /// How many gods are supplied in the best colour. A family is complete at five.
    pub(super) fn progress(self) -> u8 {
        self.counts().each().fold(0, u8::max).min(5)
    }

    /// The progress once `card` has come in and `replaced`, one of these cards, has gone.
    pub(super) fn progress_after(self, card: Card, replaced: Option<Card>) -> u8 {
        let (gods, blanks) = replaced.map_or((0, 0), marks);
        let gods = self.gods & (self.repeated | !gods);
        Self { gods, blanks: self.blanks - blanks, ..self }.with(card).progress()
    }

    /// The colours in which `card` would supply one more god.
    pub(super) fn gains_from(self, card: Card) -> Colours {
        let (gods, blanks) = marks(card);
        Colours::marked((gods & !self.gods) | blanks)
    }

    /// The colours that would lose a god with `card`, which is one of these cards.
    pub(super) fn relies_on(self, card: Card) -> Colours {
        let (gods, blanks) = marks(card);
        Colours::marked((gods & !self.repeated) | blanks)
    }
}
