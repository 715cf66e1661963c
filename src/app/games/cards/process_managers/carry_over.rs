//! Putting into a game's log what release 2 kept beside it. Its migration queues these jobs.

use serde::{Deserialize, Serialize};

use super::seat_in_play;
use crate::{
    app::{
        error::Result,
        games::{cards::CardGames, repository::LoadedGame},
        jobs::{Job, Manager},
    },
    domain::{
        log::{GameId, OfferId, PlayerId, Seq, Timestamp},
        rules::{
            Command, Game, Status,
            event::{By, SeatOffered},
            offer::Terms,
        },
    },
    store::Transaction,
};

#[derive(Serialize, Deserialize)]
pub(crate) struct CarriedOver {
    game: GameId,
    offers: Vec<OldOffer>,
    declined_rematch: Vec<PlayerId>,
    /// Those whose stand-in, if they have one, was started by their absence.
    away: Vec<PlayerId>,
}

#[derive(Serialize, Deserialize)]
struct OldOffer {
    offer_id: OfferId,
    terms: Terms,
    made_at: Option<Timestamp>,
    claimed_by: Option<PlayerId>,
    closed: Option<Closed>,
    /// For a successor's: the event that gave its sender the right to make it.
    since: Option<Seq>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Closed {
    Declined,
    Withdrawn,
}

impl OldOffer {
    fn commands(&self, game: &Game, now: Timestamp) -> Vec<Command> {
        let (offer_id, mut terms) = (self.offer_id, self.terms);
        match terms {
            Terms::Successor { from, seat, .. } => {
                let sitter =
                    game.sitters().find(|&(it, _)| it == seat && game.seat_of(from) == Some(it));
                let since =
                    sitter.map(|(_, it)| it.since).or(game.stand_in(seat).map(|it| it.since));
                if since != self.since {
                    return Vec::new();
                }
            }
            // The rules would refuse it, and then its mail would work again.
            Terms::Mail { from: Some(from) }
                if game.seat_of(from).is_none() && self.closed.is_some() =>
            {
                terms = Terms::Mail { from: None };
            }
            _ => {}
        }
        let is_seated = terms.addressee().is_some_and(|to| game.seat_of(to).is_some());
        let answer = match self.closed {
            Some(Closed::Withdrawn) => Some(Command::WithdrawOffer(offer_id)),
            Some(Closed::Declined) if !is_seated => Some(Command::DeclineOffer(offer_id, None)),
            _ => self.claimed_by.map(|player| Command::ClaimOffer(offer_id, player)),
        };
        let offer = SeatOffered { offer_id, terms, made_at: self.made_at.or(Some(now)) };
        [Command::Offer(offer)].into_iter().chain(answer).collect()
    }
}

/// Ends the stand-in of a player who is away and starts it again, now with that as its reason.
fn mark_away(game: &Game, player: PlayerId) -> Option<Vec<Command>> {
    let seat = seat_in_play(game, player)?;
    let bot = Some(game.stand_in(seat).filter(|it| it.by == By::Player)?.bot);
    Some(vec![
        Command::SetStandIn { seat, bot: None, away: false },
        Command::SetStandIn { seat, bot, away: true },
    ])
}

/// The groups of commands that the rules accept whole, one after another. So a host's offer of a
/// rival's seat is dropped.
fn accepted(loaded: &LoadedGame<Game>, groups: Vec<Vec<Command>>, now: Timestamp) -> Vec<Command> {
    let mut ledger = loaded.ledger.clone();
    let groups = groups.into_iter().filter(|group| {
        let mut trial = ledger.clone();
        let is_accepted = group.iter().all(|command| trial.submit(command, now).refusal.is_none());
        if is_accepted {
            ledger = trial;
        }
        is_accepted
    });
    groups.flatten().collect()
}

impl CardGames {
    /// Gives the jobs that follow.
    pub(super) async fn carry_over(
        &self,
        write: &mut Transaction,
        carried: CarriedOver,
    ) -> Result<Vec<Job>> {
        let CarriedOver { game: id, mut offers, declined_rematch, away } = carried;
        let lobby = self.repository.load(id).await?;
        if let Some(rematch) =
            lobby.game().setup.rematch.filter(|_| lobby.game().status() == Status::Open)
            && let Some(old) = self.repository.load_if_sound(rematch.of).await?
        {
            offers.extend(old.game().finishers().into_iter().map(|to| OldOffer {
                offer_id: OfferId::random(),
                terms: Terms::Rematch { to },
                made_at: Some(lobby.created_at),
                claimed_by: None,
                closed: declined_rematch.contains(&to).then_some(Closed::Declined),
                since: None,
            }));
        }
        // Those that hold a seat come first, or a rematch would be dealt without them.
        let is_seated = |it: &OldOffer| {
            it.terms.addressee().is_some_and(|to| lobby.game().seat_of(to).is_some())
        };
        offers.sort_by_key(|it| {
            (
                it.closed.is_some() || is_seated(it),
                matches!(it.terms, Terms::Rematch { .. }),
                it.made_at,
            )
        });
        let ask = |loaded: &LoadedGame<Game>| {
            // As of its last event, since the time that the server was down has yet to be given back.
            let (game, then) = (loaded.game(), loaded.ledger.head().at);
            let offers = offers.iter().map(|offer| offer.commands(game, then));
            let stand_ins = away.iter().filter_map(|&player| mark_away(game, player));
            Ok(accepted(loaded, offers.chain(stand_ins).collect(), then))
        };
        let after = self.repository.submit_in(write, id, ask).await?;
        // In case they have come back meanwhile.
        let covered = away.into_iter().filter(|&player| mark_away(after.game(), player).is_some());
        Ok(covered
            .map(|player| Job::InGame { player, game: id, manager: Manager::Absence })
            .collect())
    }
}
