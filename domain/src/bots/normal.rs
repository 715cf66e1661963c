//! The `normal` bot: it gives each move a score, looks no further, and makes the best.
//!
//! The weights come from self-play. Only their ratios mean anything.

use super::{
    board::{Outlook, Place, Question},
    reading::{ByColour, Reading},
};
use crate::rules::{Action, Card, God};

/// What a card is worth to a colour, by the gods that family and hand together supply in it.
const KEEPING: [u8; 6] = [0, 1, 3, 14, 28, 60];
/// What it is worth besides to have that card in the family already.
const PLACING: [u8; 6] = [0, 2, 4, 14, 90, 240];
/// The cost of a discard that the next seat can use, by the gods that it has in that colour.
const FEEDING: [u8; 6] = [0, 1, 10, 60, 240, 240];
/// The cost of an opponent's family, by its progress.
const THREAT: [i32; 6] = [0, 1, 5, 15, 500, 100_000];
/// What a wild is worth in the hand, where it is safe and can still attack.
const WILD_IN_HAND: i32 = 35;
/// What it is worth to push out a wild, which nobody can take back.
const WILD_PUSHED_OUT: i32 = 15;
/// What it is worth to hold one more god to slap with.
const SLAPPER: i32 = 80;
/// What it is worth to fill a lone opponent's open spot: once full, it must discard and be slapped.
/// At a larger table the other seats would share the slaps, and run ahead meanwhile.
const STUFFING: i32 = 40;
/// The score of a winning move. One that completes an opponent's family scores below its negative.
pub(super) const WIN: i32 = 10_000;

pub(super) fn choose(outlook: Outlook) -> Option<Action> {
    match outlook.question {
        Question::Slap(god) => Some(slap(outlook, god).unwrap_or(Action::Pass)),
        Question::Draw => Some(wanted_discard(outlook).map_or(Action::DRAW, Action::take)),
        Question::Move => Scorer::new(outlook).best_move(),
    }
}

/// The discard, if it brings the best colour nearer than the cards in hand can.
fn wanted_discard(outlook: Outlook) -> Option<Card> {
    let card = outlook.board.offer()?;
    let family = outlook.own().reading;
    let held = family.with_all(outlook.hand);
    let wins = family.with(card).progress() == 5;
    (wins || held.with(card).progress() > held.progress()).then_some(card)
}

fn slap(outlook: Outlook, god: God) -> Option<Action> {
    outlook.slappers(god).next()?;
    // A slap would cover the card that the seat is about to take.
    if outlook.board.on_turn == outlook.seat && wanted_discard(outlook).is_some() {
        return None;
    }
    let scorer = Scorer::new(outlook);
    let card = outlook.slappers(god).min_by_key(|&card| scorer.worth(card))?;
    // A wild is worth any card but one of five that already make a complete family.
    (scorer.worth(card) < i32::from(KEEPING[5])).then_some(Action::Slap { card })
}

/// Scores the moves of one outlook.
pub(super) struct Scorer<'a> {
    outlook: Outlook<'a>,
    family: Reading,
    /// Family and hand together.
    held: Reading,
    keeping: ByColour,
    placing: ByColour,
    /// The family of the seat that draws next.
    next: Reading,
    feeding: ByColour,
}

impl<'a> Scorer<'a> {
    pub(super) fn new(outlook: Outlook<'a>) -> Self {
        let family = outlook.own().reading;
        let held = family.with_all(outlook.hand);
        let next = outlook.board.place(outlook.own().next).reading;
        Self {
            outlook,
            family,
            held,
            keeping: held.counts().look_up(&KEEPING),
            placing: held.counts().look_up(&PLACING),
            next,
            feeding: next.counts().look_up(&FEEDING),
        }
    }

    /// How good a move is. Only the differences between scores mean anything.
    pub(super) fn score(&self, action: Action) -> i32 {
        match action {
            Action::Play { card, seat, replace } if seat == self.outlook.seat => {
                if self.family.progress_after(card, replace) == 5 {
                    return WIN;
                }
                self.placing(card) + replace.map_or(0, |old| self.swapping_out(old))
            }
            Action::Play { card, seat, replace } => {
                self.attacking(card, self.outlook.board.place(seat), replace)
            }
            Action::Discard { card } => self.discarding(card),
            _ => 0,
        }
    }

    /// The search plays this for every seat, so it scores only the moves that can be the best.
    fn best_move(&self) -> Option<Action> {
        let Outlook { seat, hand, .. } = self.outlook;
        if let Some(win) = self.winning_move() {
            return Some(win);
        }
        let family = &self.outlook.own().family;
        let (gain, card) = best(hand, |card| self.placing(card))?;
        let mut choice = (gain, Action::Play { card, seat, replace: None });
        if family.is_full() {
            let (loss, old) = best(family, |old| self.swapping_out(old))?;
            let (discarding, spare) = best(hand, |card| self.discarding(card))?;
            choice = if gain + loss > discarding {
                (gain + loss, Action::Play { card, seat, replace: Some(old) })
            } else {
                (discarding, Action::Discard { card: spare })
            };
        }
        for target in self.outlook.opponents() {
            let open = !target.family.is_full();
            let worth_a_wild = target.reading.progress() >= 3 && self.outlook.may_attack();
            if !open && !worth_a_wild {
                continue;
            }
            for &card in hand {
                let mut consider = |replace| {
                    let score = self.attacking(card, target, replace);
                    if score > choice.0 {
                        choice = (score, Action::Play { card, seat: target.seat, replace });
                    }
                };
                if open && self.outlook.may_give(card) {
                    consider(None);
                }
                if worth_a_wild && card.is_wild() {
                    target.family.iter().copied().map(Some).for_each(consider);
                }
            }
        }
        Some(choice.1)
    }

    fn winning_move(&self) -> Option<Action> {
        if self.held.progress() < 5 {
            return None;
        }
        let Outlook { seat, hand, .. } = self.outlook;
        let family = &self.outlook.own().family;
        let card = *hand.iter().find(|&&card| self.family.with(card).progress() == 5)?;
        let spare = |&old: &Card| self.family.progress_after(card, Some(old)) == 5;
        let replace = family.iter().copied().find(spare).filter(|_| family.is_full());
        Some(Action::Play { card, seat, replace })
    }

    /// What the seat's own colours lose with `card`.
    fn worth(&self, card: Card) -> i32 {
        self.keeping.sum_over(self.held.relies_on(card))
    }

    /// What `card` can do only from the hand: attack, or slap.
    fn worth_in_hand(&self, card: Card) -> i32 {
        let only_slapper = || {
            let same_god = |held: &&Card| held.god() == card.god() && !held.is_wild();
            self.outlook.hand.iter().filter(same_god).count() == 1
        };
        if card.is_wild() {
            WILD_IN_HAND
        } else {
            SLAPPER * i32::from(self.outlook.board.wilds_left > 0 && only_slapper())
        }
    }

    fn feeding(&self, card: Card) -> i32 {
        self.feeding.sum_over(self.next.gains_from(card)) * i32::from(!card.is_wild())
    }

    fn placing(&self, card: Card) -> i32 {
        self.placing.sum_over(self.family.gains_from(card)) - self.worth_in_hand(card)
    }

    fn swapping_out(&self, old: Card) -> i32 {
        -self.placing.sum_over(self.family.relies_on(old)) - self.worth(old) - self.feeding(old)
    }

    fn discarding(&self, card: Card) -> i32 {
        -self.worth(card) - self.worth_in_hand(card) - self.feeding(card)
    }

    fn attacking(&self, card: Card, target: &Place, replace: Option<Card>) -> i32 {
        let threat = |progress: u8| THREAT[usize::from(progress)];
        let setback = threat(target.reading.progress())
            - threat(target.reading.progress_after(card, replace));
        let for_good = WILD_PUSHED_OUT * i32::from(replace.is_some_and(Card::is_wild));
        let opponents = self.outlook.opponents().count().max(1) as i32;
        let slaps_to_win = opponents == 1 && self.outlook.board.wilds_left > 0;
        let stuffing = STUFFING * i32::from(slaps_to_win && replace.is_none());
        // One seat pays for an attack, and every other seat gains by it too.
        setback / opponents + stuffing + for_good - self.worth(card) - self.worth_in_hand(card)
    }
}

fn best(cards: &[Card], score: impl Fn(Card) -> i32) -> Option<(i32, Card)> {
    cards.iter().map(|&card| (score(card), card)).max_by_key(|&(score, _)| score)
}
