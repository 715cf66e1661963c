//! What can be asked of a game.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{BotLevel, Card, Entropy, Occupant, Options, Orders, Seat, Source, event::Rematch};
use crate::log::{PlayerId, Seq};

/// What a game is created with.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Setup {
    #[doc(hidden)]
    pub options: Options,
    #[doc(hidden)]
    pub rematch: Option<Rematch>,
    /// Run by a league's organiser, who needs no seat, instead of a host in seat 0.
    #[doc(hidden)]
    pub is_organised: bool,
}

impl From<Options> for Setup {
    fn from(options: Options) -> Self {
        Self { options, rematch: None, is_organised: false }
    }
}

/// Something asked of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// Take the lowest free seat, or change the entropy of the seat already held. The last seat
    /// to be filled deals.
    Join(Occupant, Option<Entropy>),
    /// Give up a seat before the deal. A host leaving cancels the game.
    Leave(Seat),
    /// Act in a seat.
    Act(Seat, Action),
    /// Act in a seat, unless a card has moved or the turn has changed since the given event.
    ActIfCurrent(Seat, Action, Seq),
    /// Replace a seat's standing orders.
    SetOrders(Seat, Orders),
    /// Let whatever is due by now happen. Every command but the next does this first.
    Tick,
    /// Give back this many milliseconds in which nobody could move.
    ExtendClock(u64),
    /// Act as the bot that sits in a seat, or stands in for its player.
    BotActs(Seat, Action),
    /// Take a player or a bot out of the lobby.
    Remove(Seat),
    /// Deal to the two or more who are there.
    Start,
    /// The first seat adds this many seconds to the second's reserve. In a league's game they may
    /// be the same seat, and then it is the organiser who gives.
    GiveTime(Seat, Seat, u32),
    /// Have a bot play a player's seat, or with `None`, no longer.
    SetStandIn(Seat, Option<BotLevel>),
    /// Give a player's seat to another player.
    HandOver(Seat, PlayerId),
    /// As `Join`, but in a league's game it takes this seat if that is free.
    JoinAt(Seat, Occupant, Option<Entropy>),
    /// End a league's game before the deal.
    CallOff,
}

/// Something that a seat does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// Draw the top card of a pile.
    #[schema(title = "DrawAction")]
    Draw {
        /// Which pile.
        from: Source,
        /// The discard that is expected, in case a slap came first.
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<Card>,
    },
    /// Play a card into a family.
    #[schema(title = "PlayAction")]
    Play {
        /// The card from the hand.
        card: Card,
        /// Whose family.
        seat: Seat,
        /// The family card that goes to the discard pile; without it, an open spot is filled.
        #[serde(skip_serializing_if = "Option::is_none")]
        replace: Option<Card>,
    },
    /// Put a card on the discard pile.
    #[schema(title = "DiscardAction")]
    Discard {
        /// The card from the hand.
        card: Card,
    },
    /// Answer a discard with a regular card of the same god, and take a wild.
    #[schema(title = "SlapAction")]
    Slap {
        /// The card from the hand.
        card: Card,
    },
    /// Decline to slap.
    #[schema(title = "PassAction")]
    Pass,
    /// Leave a game that has been dealt.
    #[schema(title = "ResignAction")]
    Resign,
}

impl Action {
    /// Draw from the deck.
    pub const DRAW: Self = Self::Draw { from: Source::Deck, card: None };

    /// Take `card` from the top of the discard pile.
    pub fn take(card: Card) -> Self {
        Self::Draw { from: Source::Discard, card: Some(card) }
    }
}
