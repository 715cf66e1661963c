//! Whom a rematch awaits: those who finished the last game. It is dealt once they have all answered.

use serde::Serialize;
use utoipa::ToSchema;

use super::{CardGames, GameView, access::is_reserved, blocks::host_of, invitations::invited};
use crate::{
    app::{
        error::{Error, Result},
        games::repository::{Aggregate, LoadedGame},
        players::Caller,
    },
    domain::{
        log::{GameId, PlayerId},
        rules::{Command, Game, Refusal, Status},
    },
    store::{Names, Transaction},
};

/// Those who have been asked to a game, and have no seat in it.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Answers {
    /// Those who have yet to answer.
    pub(crate) awaiting: Vec<Awaited>,
    pub(crate) declined: Vec<Awaited>,
}

impl Answers {
    pub(super) fn awaits(&self, player: PlayerId) -> bool {
        self.awaiting.iter().any(|it| it.player_id == player)
    }
}

/// A player who has been asked to a game.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Awaited {
    player_id: PlayerId,
    pub(crate) name: String,
}

impl Awaited {
    pub(super) fn among(names: &Names, is: impl Fn(PlayerId) -> bool) -> Vec<Self> {
        let players = names.iter().filter(|&(&player, _)| is(player));
        players.map(|(&player_id, name)| Self { player_id, name: name.clone() }).collect()
    }
}

/// The rematches that await a player.
#[derive(Serialize, ToSchema)]
pub(crate) struct RematchOffers {
    /// Their lobbies, newest first, each with its `invite`.
    games: Vec<GameView>,
}

/// What decides, besides its own log, whether a rematch can start.
pub(super) struct RematchState {
    /// Erased players are not among them.
    finishers: Names,
    declined: Vec<PlayerId>,
    holds_seats: bool,
}

impl RematchState {
    pub(super) fn awaits(&self, game: &Game, player: PlayerId) -> bool {
        self.finishers.contains_key(&player)
            && game.seat_of(player).is_none()
            && !self.declined.contains(&player)
            && !game.removed.contains(&player)
    }

    /// Whether to deal to fewer than a full table, once `newcomer` has sat down. A host whom every
    /// player has turned down is not dealt in with the bots unasked.
    fn calls_for_start(&self, game: &Game, newcomer: Option<PlayerId>) -> bool {
        let more = usize::from(newcomer.is_some());
        let mut others = self.finishers.keys().filter(|&&player| Some(player) != newcomer);
        !self.holds_seats
            && !others.any(|&player| self.awaits(game, player))
            && game.players().len() + more >= 2
            && game.sitters().count() + more < game.options().seats()
    }
}

impl CardGames {
    /// `None` unless `game` is the lobby of a rematch.
    pub(super) async fn rematch_state(&self, game: &Game) -> Result<Option<RematchState>> {
        let Some(rematch) = game.setup.rematch.filter(|_| is_reserved(game)) else {
            return Ok(None);
        };
        // Without the last game it is an ordinary lobby, which its host can start.
        let Some(old) = self.repository.load_if_sound(rematch.of).await? else { return Ok(None) };
        let finishers = old.game().finishers();
        let mut declined = self.store().rematch_declined_by(game.id).await?;
        if let Some(host) = host_of(game) {
            declined.extend(self.store().blocked_either_way(host, &finishers).await?);
        }
        Ok(Some(RematchState {
            finishers: self.repository.services().players.names(&finishers).await?,
            declined,
            holds_seats: self.invitations(game.id).await?.pending(game).next().is_some(),
        }))
    }

    pub(super) async fn rematch_answers(&self, game: &Game) -> Result<Option<Answers>> {
        let Some(state) = self.rematch_state(game).await? else { return Ok(None) };
        Ok(Some(Answers {
            awaiting: Awaited::among(&state.finishers, |player| state.awaits(game, player)),
            declined: Awaited::among(&state.finishers, |player| {
                state.declined.contains(&player) && game.seat_of(player).is_none()
            }),
        }))
    }

    /// Submits what `ask` makes of a join. If that is the last answer to a rematch, it deals too.
    pub(super) async fn sit_down(
        &self,
        lobby: &LoadedGame<Game>,
        caller: &Caller,
        ask: impl Fn(&LoadedGame<Game>) -> Result<Command>,
    ) -> Result<GameView> {
        let state = self.rematch_state(lobby.game()).await?;
        let unblocked = self.require_unblocked(lobby.game(), caller.player).await;
        let joined =
            self.repository.submit_all(lobby.id, caller.idempotency_key.as_ref(), |loaded| {
                let game = loaded.game();
                let is_last = game.seat_of(caller.player).is_none()
                    && state
                        .as_ref()
                        .is_some_and(|it| it.calls_for_start(game, Some(caller.player)));
                let join = ask(loaded)?;
                unblocked.clone()?;
                Ok([Some(join), is_last.then_some(Command::Start)].into_iter().flatten())
            });
        let joined = joined.await?;
        // Somebody may have declined meanwhile.
        self.start_if_answered(joined.loaded.game()).await?;
        Ok(GameView::of(&joined, Some(caller.player)))
    }

    pub(super) async fn start_if_answered(&self, game: &Game) -> Result<()> {
        let Some(state) = self.rematch_state(game).await? else { return Ok(()) };
        let started = self.repository.submit_all(game.id, None, |loaded| {
            let is_due = is_reserved(loaded.game()) && state.calls_for_start(loaded.game(), None);
            Ok(is_due.then_some(Command::Start))
        });
        started.await.map(drop)
    }

    /// `id` is the rematch, or the game that it follows. The player can still accept while it is open.
    pub(super) async fn decline_rematch(&self, id: GameId, caller: &Caller) -> Result<()> {
        let (player, mut loaded) = (caller.player, self.repository.load(id).await?);
        if loaded.game().status() == Status::Finished && loaded.game().seat_of(player).is_some() {
            loaded = self.standing_rematch(id).await?.unwrap_or(loaded);
        }
        let game = loaded.game();
        let was_offered = match game.setup.rematch {
            Some(rematch) => {
                self.repository.load(rematch.of).await?.game().seat_of(player).is_some()
            }
            None => false,
        };
        let work = async |write: &mut Transaction| -> Result<()> {
            match (was_offered, game.status(), game.seat_of(player)) {
                (false, ..) | (_, Status::Finished, _) => Err(Error::NotFound(
                    "You have no challenge to this game, and no offer of a rematch.".into(),
                )),
                (_, Status::Open, Some(_)) => Err(Error::Invalid(
                    "You have a seat in the rematch. To give it up, leave.".into(),
                )),
                (_, Status::Playing | Status::Cancelled, _) => Err(Refusal::GameNotOpen.into()),
                _ => Ok(write.note_rematch_offer(game.id, player, true).await?),
            }
        };
        self.store().idempotently(caller.idempotency_key.as_ref(), work).await?;
        self.start_if_answered(game).await
    }

    pub(crate) async fn rematch_offers(&self, player: PlayerId) -> Result<RematchOffers> {
        let mut games = Vec::new();
        for id in self.store().rematch_offers(player).await? {
            let Some(loaded) = self.repository.load_if_sound(id).await? else { continue };
            let lobby = self.repository.show(loaded).await?;
            let view =
                self.with_unlogged(lobby.loaded.game(), invited(&lobby, Some(player))).await?;
            if view.rematch.as_ref().is_some_and(|it| it.awaits(player)) {
                games.push(view);
            }
        }
        Ok(RematchOffers { games })
    }
}
