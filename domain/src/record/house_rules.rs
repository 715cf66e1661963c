//! A game's options in words.

use crate::{
    rules::{Mode, OnTimeout, Options},
    text::{counted, exactly},
};

pub fn house_rules(options: &Options) -> Vec<String> {
    let ill = options.mode == Mode::IllTempered;
    let mode = if ill {
        "Ill-tempered: slap a discard to win a wild"
    } else {
        "Even-tempered: wilds are in the deck"
    };
    let holds = ill && options.slap_window_secs > 0 && options.seats > 2;
    let rules = [
        Some(format!("{mode}. For {} players.", options.seats)),
        holds.then(|| {
            format!("Play waits up to {} for slaps.", exactly(options.slap_window_secs.into()))
        }),
        Some(match options.lockout_turns.saturating_sub(1) {
            0 => "There is no lockout.".into(),
            turns => format!(
                "A card that a wild pushes out is locked for {}.",
                counted(turns, "more turn")
            ),
        }),
        options.early_attacks.then(|| "You may attack before your own family is full.".into()),
        options.retire_wilds.then(|| "Discarded wilds leave the game at a reshuffle.".into()),
        Some(format!("The game is a draw after {} turns.", options.max_turns)),
        options.public.then(|| "Anyone may watch.".into()),
    ];
    rules.into_iter().flatten().collect()
}

pub(super) fn clock(options: &Options) -> String {
    let Some(turn_secs) = options.turn_secs else { return "There is no clock.".into() };
    let (turn, reserve) = (exactly(turn_secs.into()), exactly(options.reserve_secs.into()));
    let then = match options.on_timeout {
        OnTimeout::Play => "the server plays the turn",
        OnTimeout::StandIn => "a bot stands in",
        OnTimeout::Forfeit => "it forfeits",
    };
    format!("A seat has {turn} a turn and {reserve} in reserve; then {then}.")
}
