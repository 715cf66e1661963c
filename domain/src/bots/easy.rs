//! The `easy` bot: a beginner, who looks only at its own family and one move ahead.

use rand::{Rng, seq::SliceRandom};

use super::board::Outlook;
use crate::rules::Action;

/// The answer that does most for its family at once; among equals, any.
pub(super) fn choose(outlook: Outlook, rng: &mut impl Rng) -> Option<Action> {
    let family = outlook.own().reading;
    let progress = family.progress();
    let helps = |card| family.progress_after(card, None) > progress;
    // The progress that an action leaves, and then whether it is to the bot's liking.
    let appeal = |action: &Action| match *action {
        Action::Draw { card: Some(card), .. } => Some((family.progress_after(card, None), false)),
        Action::Play { card, seat, replace } if seat == outlook.seat => {
            Some((family.progress_after(card, replace), !helps(card)))
        }
        Action::Play { .. } => None,
        Action::Discard { card } => Some((progress, !helps(card))),
        Action::Slap { card } => (!helps(card)).then_some((progress + 1, true)),
        _ => Some((progress, true)),
    };
    let mut answers = outlook.answers();
    answers.shuffle(rng);
    answers.into_iter().max_by_key(appeal)
}
