//! Offering a finished game's players another.

use std::sync::Arc;

use uuid::Builder;

use super::{CardGames, GameView, blocks::host_of, invitations::invited};
use crate::{
    app::{
        error::{Conflict, Error, Result},
        games::repository::{LoadedGame, NewGame},
        players::Caller,
    },
    domain::{
        log::{Digest, GameId, PlayerId},
        rules::{Command, Game, Occupant, Options, Seat, Setup, Status, event::Rematch},
    },
};

/// How often a game's rematch can be offered and called off.
const MAX_OFFERS: usize = 10;

/// Players who ask at once get the same game, because its id follows from the game's own, or from
/// that of the offer that was last called off.
fn rematch_id(of: GameId) -> GameId {
    let Digest(hash) = Digest::of(format!("rematch:{of}").as_bytes());
    GameId(Builder::from_custom_bytes(std::array::from_fn(|index| hash[index])).into_uuid())
}

/// The offers of a rematch of `game` that came before `offer`.
pub(super) fn earlier_offers(game: GameId, offer: GameId) -> Vec<GameId> {
    let offers = std::iter::successors(Some(rematch_id(game)), |&last| Some(rematch_id(last)));
    offers.take(MAX_OFFERS).take_while(|&id| id != offer).collect()
}

/// Where a game's rematch stands.
enum Offer {
    /// With the id that it would have.
    Free(GameId),
    Standing(Arc<LoadedGame<Game>>),
    UsedUp,
}

/// A new game like `old`, with `host` and the same bots seated, and the winner to go first.
fn rematch_of(old: &Game, id: GameId, host: PlayerId) -> NewGame<Game> {
    let winner = old.result().and_then(|result| result.winner);
    let bots: Vec<_> =
        old.sitters().filter(|(_, sitter)| sitter.occupant.bot().is_some()).collect();
    // A bot's seat is known now. A person's is not until they sit down, so the rules are told who.
    let mut new_seats = Seat::HOST.following().zip(&bots);
    let first_seat =
        new_seats.find(|(_, (old_seat, _))| Some(*old_seat) == winner).map(|(seat, _)| seat);
    let rematch =
        Rematch { of: old.id, winner: winner.and_then(|seat| old.occupant(seat)?.player_id()) };
    let setup = Setup { rematch: Some(rematch), ..Options { first_seat, ..*old.options() }.into() };
    let sitters = std::iter::once(Occupant::Player(host))
        .chain(bots.iter().map(|(_, sitter)| sitter.occupant));
    let mut commands: Vec<_> = sitters.map(|occupant| Command::Join(occupant, None)).collect();
    // Only bots finished the last game with the host, so there is nobody to await.
    if old.finishers().iter().all(|&player| player == host)
        && (2..old.options().seats()).contains(&commands.len())
    {
        commands.push(Command::Start);
    }
    NewGame { id, commands, ..NewGame::new(setup) }
}

impl CardGames {
    /// Offers the rematch to the other players, or accepts it if it has been offered.
    pub(crate) async fn rematch(&self, id: GameId, caller: &Caller) -> Result<GameView> {
        let old = self.repository.load(id).await?;
        old.seat_of(caller.player)?;
        if old.game().status() != Status::Finished {
            return Err(Conflict::NoRematchYet.into());
        }
        if let Some(snapshot) = self.repository.repeat(caller.idempotency_key.as_ref()).await? {
            return Ok(GameView::of(&snapshot, Some(caller.player)));
        }
        let game_id = match self.offer(id).await? {
            Offer::Standing(offered) => {
                return self.join_as_invited(offered.id, caller, None).await;
            }
            Offer::Free(game_id) => game_id,
            Offer::UsedUp => {
                return Err(Error::limit_reached(format!(
                    "This rematch has been called off {MAX_OFFERS} times. Create a new game."
                )));
            }
        };
        self.may_host(caller.player).await?;
        let mut new = rematch_of(old.game(), game_id, caller.player);
        // A league's title names a round, and a rematch is no part of it.
        new.title = old.title.clone().filter(|_| old.league.is_none());
        match self.repository.create(new, caller.idempotency_key.as_ref()).await? {
            Some(snapshot) => Ok(GameView::of(&snapshot, Some(caller.player))),
            None => self.join_as_invited(game_id, caller, None).await,
        }
    }

    /// The rematch that has been offered to `player`.
    pub(crate) async fn offered_rematch(&self, id: GameId, player: PlayerId) -> Result<GameView> {
        self.repository.load(id).await?.seat_of(player)?;
        let mut standing = self.standing_rematch(id).await?;
        if let Some(host) = standing.as_ref().and_then(|new| host_of(new.game()))
            && !self.store().blocked_either_way(host, &[player]).await?.is_empty()
        {
            standing = standing.filter(|new| new.game().seat_of(player).is_some());
        }
        match standing {
            Some(new) if new.game().removed.contains(&player) => {
                Err(Error::NotFound("The host has removed you from the rematch.".into()))
            }
            Some(new) if new.game().table().is_none() || new.game().seat_of(player).is_some() => {
                let snapshot = self.repository.show(new).await?;
                self.with_unlogged(snapshot.loaded.game(), invited(&snapshot, Some(player))).await
            }
            Some(_) => Err(Error::NotFound("The rematch has been dealt without you.".into())),
            None => {
                Err(Error::NotFound("Nobody has offered a rematch. POST here to offer one.".into()))
            }
        }
    }

    pub(super) async fn standing_rematch(
        &self,
        id: GameId,
    ) -> Result<Option<Arc<LoadedGame<Game>>>> {
        Ok(match self.offer(id).await? {
            Offer::Standing(new) => Some(new),
            Offer::Free(_) | Offer::UsedUp => None,
        })
    }

    async fn offer(&self, mut id: GameId) -> Result<Offer> {
        for _ in 0..MAX_OFFERS {
            id = rematch_id(id);
            match self.repository.load(id).await {
                Ok(offered) if offered.game().status() == Status::Cancelled => {}
                Ok(offered) => return Ok(Offer::Standing(offered)),
                Err(Error::NotFound(_)) => return Ok(Offer::Free(id)),
                Err(error) => return Err(error),
            }
        }
        Ok(Offer::UsedUp)
    }
}
