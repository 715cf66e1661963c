//! The stacking game, as a record holds it.

use super::{
    Label,
    plain::plain_name,
    problem::Fault,
    recorded::{Recorded, Told},
};
use crate::{
    log::Timestamp,
    stacking::{Action, Event, RULES_VERSION, Stacking},
};

const ABANDONED: &str = "The scorekeeper ended the game, with no result.";

impl Recorded for Stacking {
    const RULES_VERSION: u32 = RULES_VERSION;

    fn command_behind(&mut self, event: &Event, _: Timestamp) -> Result<Action, Fault> {
        match *event {
            Event::Spun { .. } => Ok(Action::Spin),
            Event::StackReported { stacked, .. } => Ok(Action::Report { stacked }),
            Event::StackingGameAbandoned {} => Ok(Action::Abandon),
            _ => Err(Fault::Uncalled),
        }
    }

    fn is_shuffled(event: &Event) -> bool {
        matches!(event, Event::Spun { .. })
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn tell(&self, event: Event, labels: &[Label]) -> Told {
        let name = |seat| seat_name(seat, labels);
        let starts_turn = matches!(event, Event::Spun { .. });
        let sentence = match event {
            Event::StackingGameCreated { setup, .. } => {
                format!(
                    "A stacking game for {} was created, with {} figures each.",
                    setup.seats,
                    setup.share()
                )
            }
            Event::Spun { seat, shown, target } if target < shown => {
                format!("{} spun {shown}, and had only {target} to stack.", name(seat))
            }
            Event::Spun { seat, shown, .. } => format!("{} spun {shown}.", name(seat)),
            Event::StackReported { seat, stacked, fell } => {
                format!(
                    "{} stacked {stacked}{}.",
                    name(seat),
                    if fell { ", and then the stack fell" } else { "" }
                )
            }
            Event::TiebreakStarted { round, seats } => {
                format!(
                    "Round {round} is a tiebreak for {}.",
                    seats.into_iter().map(name).collect::<Vec<_>>().join(", ")
                )
            }
            Event::StackingGameFinished { winner } => ending(winner, labels),
            Event::StackingGameAbandoned {} => ABANDONED.to_owned(),
        };
        Told { sentence, starts_turn }
    }

    fn draw(&self, labels: &[Label]) -> String {
        let view = self.view(&[]);
        let state = match (view.result, view.active_seat, view.target) {
            (Some(result), ..) => ending(result.winner, labels),
            (_, Some(seat), Some(target)) => {
                format!("{} is to stack {target}.", seat_name(seat, labels))
            }
            (_, Some(seat), None) => format!("{} is to spin.", seat_name(seat, labels)),
            _ if self.is_over() => ABANDONED.to_owned(),
            _ => "Everyone has stacked.".to_owned(),
        };
        let scores = view.seats.iter().filter(|seat| seat.in_round).map(|seat| {
            format!(
                "{}: {}{}\n",
                seat_name(seat.seat, labels),
                seat.score,
                if seat.fell { ", fell" } else { "" }
            )
        });
        format!("Round {}. {state}\n{}", view.round, scores.collect::<String>())
    }

    fn summary(&self, labels: &[Label]) -> Vec<String> {
        let outcome = self
            .view(&[])
            .result
            .map_or(ABANDONED.to_owned(), |result| ending(result.winner, labels));
        let keeper = format!("The score was kept by player {}.", self.setup.scorekeeper);
        let unshared =
            "A stacking game takes no entropy, so the server could have chosen the spins.";
        vec![outcome, keeper, unshared.to_owned()]
    }
}

fn ending(winner: Option<u8>, labels: &[Label]) -> String {
    winner.map_or("The last round was tied, so the game was drawn.".into(), |seat| {
        format!("{} won.", seat_name(seat, labels))
    })
}

/// Those at the table have no accounts, so their labels are the ones with no id, in seat order.
fn seat_name(seat: u8, labels: &[Label]) -> String {
    let label = labels.iter().filter(|label| label.player_id.is_none()).nth(seat.into());
    match label.and_then(|label| label.name.as_deref()) {
        Some(name) => format!("{} (seat {seat})", plain_name(name)),
        None => format!("Seat {seat}"),
    }
}
