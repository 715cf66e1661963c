//! Offering a finished game's players another.

use std::sync::Arc;

use uuid::Builder;

use crate::app::games::cards::{CardGames, GameView, access::host_of, lobby::join};
use crate::{
    app::{
        error::{Conflict, Error, Result},
        games::repository::{LoadedGame, NewGame},
        players::Caller,
    },
    domain::{
        log::{Digest, GameId, OfferId, PlayerId},
        rules::{
            Command, Game, Occupant, Options, Seat, Setup, Status,
            event::{Rematch, SeatOffered},
            offer::Terms,
        },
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

/// Where a game's rematch stands.
enum Offer {
    /// With the id that it would have.
    Free(GameId),
    Standing(Arc<LoadedGame<Game>>),
    UsedUp,
}

/// A new game like `old`, with `host` and the same bots seated, and the winner to go first. Of those
/// who are `asked`, the `blocked` decline at once, so that a block does not show.
fn rematch_of(
    old: &Game,
    id: GameId,
    host: PlayerId,
    asked: &[PlayerId],
    blocked: &[PlayerId],
) -> NewGame<Game> {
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
    for &to in asked {
        let (offer_id, terms) = (OfferId::random(), Terms::Rematch { to });
        commands.push(Command::Offer(SeatOffered { offer_id, terms, made_at: None }));
        commands.extend(blocked.contains(&to).then_some(Command::DeclineOffer(offer_id, None)));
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
                return self.accept_rematch(offered.id, caller).await;
            }
            Offer::Free(game_id) => game_id,
            Offer::UsedUp => {
                return Err(Error::limit_reached(format!(
                    "This rematch has been called off {MAX_OFFERS} times. Create a new game."
                )));
            }
        };
        self.may_host(caller.player).await?;
        let finishers = self.players().names(&old.game().finishers()).await?;
        let asked: Vec<_> = finishers.into_keys().filter(|&it| it != caller.player).collect();
        let blocked = self.store().blocked_either_way(caller.player, &asked).await?;
        let mut new = rematch_of(old.game(), game_id, caller.player, &asked, &blocked);
        // A league's title names a round, and a rematch is no part of it.
        new.title = old.title.clone().filter(|_| old.context.is_none());
        match self.repository.create(new, caller.idempotency_key.as_ref()).await? {
            Some(snapshot) => Ok(GameView::of(&snapshot, Some(caller.player))),
            None => self.accept_rematch(game_id, caller).await,
        }
    }

    async fn accept_rematch(&self, id: GameId, caller: &Caller) -> Result<GameView> {
        let (player, lobby) = (caller.player, self.repository.load(id).await?);
        let joined = self.sit_down(&lobby, caller, |loaded| {
            Ok(Vec::from_iter(loaded.game().seat_of(player).is_none().then(|| join(player, None))))
        });
        Ok(GameView::of(&joined.await?, Some(player)))
    }

    /// The rematches of the same game that were offered before `rematch`.
    pub(super) async fn rematches_called_off_before(
        &self,
        rematch: &Game,
    ) -> Result<Vec<Arc<LoadedGame<Game>>>> {
        let first = rematch.setup.rematch.map(|it| rematch_id(it.of));
        let ids = std::iter::successors(first, |&last| Some(rematch_id(last)));
        let mut earlier = Vec::new();
        for id in Vec::from_iter(ids.take(MAX_OFFERS).take_while(|&id| id != rematch.id)) {
            earlier.extend(self.repository.load_if_sound(id).await?);
        }
        Ok(earlier)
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
                Ok(self.present(&snapshot, Some(player)).await?.with_invite(&snapshot))
            }
            Some(_) => Err(Error::NotFound("The rematch has been dealt without you.".into())),
            None => {
                Err(Error::NotFound("Nobody has offered a rematch. POST here to offer one.".into()))
            }
        }
    }

    pub(in crate::app) async fn standing_rematch(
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
