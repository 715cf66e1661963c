//! Handing a seat to a successor.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{CardGames, GameView};
use crate::{
    app::{
        admission::Places,
        error::{Conflict, Error, Result},
        games::repository::{Aggregate, LoadedGame},
        players::Caller,
    },
    domain::{
        log::{GameId, PlayerId, Seq},
        rules::{Game, Refusal, Seat, event::By},
    },
    store::{Transaction, handovers::StoredHandover},
    util::keys::{opens, random_key},
};

/// An offer of a seat in a game that is being played.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Handover {
    /// One new player can `join` with it, and takes over the seat and its hand.
    pub(crate) invite: String,
    pub(crate) seat: Seat,
}

/// What the holder of a handover's invite is offered.
#[derive(Serialize, ToSchema)]
pub(crate) struct SeatOnOffer {
    seat: Seat,
    /// As a spectator sees it.
    game: GameView,
}

/// The event from which `player` has had the right to give `seat` away. An invite lapses when that
/// changes, which is what makes it work only once.
fn right_since(loaded: &LoadedGame<Game>, player: PlayerId, seat: Seat) -> Option<Seq> {
    let game = loaded.game();
    game.table_of_player(seat).ok()?;
    if game.seat_of(player) == Some(seat) {
        return game.sitters().find(|&(it, _)| it == seat).map(|(_, sitter)| sitter.since);
    }
    // A successor sees the hand and can resign, so an organiser may not pick one for their own opponent.
    let is_a_rival = game.is_organised() && game.all_players().contains(&player);
    let stand_in = game.stand_in(seat).filter(|_| loaded.runs_the_table(player) && !is_a_rival);
    stand_in.filter(|it| it.by == By::Timeout).map(|it| it.since)
}

/// The one of a game's handovers that an invite is for, if any.
pub(super) struct PresentedInvite(Option<StoredHandover>);

impl PresentedInvite {
    fn seat(&self, game: &LoadedGame<Game>) -> Option<Seat> {
        let stored = self.0.as_ref()?;
        let seat = Seat::try_from(i64::from(stored.seat)).ok()?;
        (right_since(game, stored.asked_by, seat) == Some(stored.since.cast_unsigned()))
            .then_some(seat)
    }

    /// The seat, unless the invite is no handover's.
    pub(super) fn require(&self, game: &LoadedGame<Game>) -> Option<Result<Seat>> {
        self.0.as_ref()?;
        Some(self.seat(game).ok_or(
            Conflict::InvitationUnusable(
                "That seat is no longer on offer: it has been taken, its player is back, or its game is over.",
            ).into(),
        ))
    }
}

impl CardGames {
    /// `seat` is the caller's own by default. For a host, it can be one that has timed out into a stand-in.
    pub(crate) async fn offer_seat(
        &self,
        id: GameId,
        caller: &Caller,
        seat: Option<Seat>,
    ) -> Result<Handover> {
        let loaded = self.repository.load(id).await?;
        let work = async |write: &mut Transaction| -> Result<Handover> {
            let (game, own) = (loaded.game(), loaded.seat_of(caller.player));
            let seat = match seat {
                Some(seat) if own.is_ok() || loaded.is_organised_by(caller.player) => seat,
                _ => own?,
            };
            match game.table_of_player(seat) {
                Err(Refusal::SeatIsEmpty { .. }) => return Err(Refusal::NoSuchSeat { seat }.into()),
                Err(Refusal::SeatIsOut) if game.seat_of(caller.player) != Some(seat) => {
                    return Err(Refusal::TargetIsOut { seat }.into());
                }
                table => table?,
            };
            let since = right_since(&loaded, caller.player, seat).ok_or_else(|| Error::Forbidden(
                "Only its player can hand a seat over, or once that player has timed out into a stand-in, the host, or a league's organiser who does not play at this table.".into(),
            ))?;
            let new = StoredHandover {
                seat: seat.index() as i32,
                asked_by: caller.player,
                since: since.cast_signed(),
                invite: random_key::<16>(),
            };
            Ok(Handover { invite: write.add_handover(id, &new).await?, seat })
        };
        self.store().idempotently(caller.idempotency_key.as_ref(), work).await
    }

    /// Ends every invite that the caller has asked for in this game.
    pub(crate) async fn withdraw_seat_offers(&self, id: GameId, caller: &Caller) -> Result<()> {
        let loaded = self.repository.load(id).await?;
        let work = async |write: &mut Transaction| -> Result<()> {
            if !loaded.is_organised_by(caller.player) {
                loaded.seat_of(caller.player)?;
            }
            Ok(write.withdraw_handovers(id, caller.player).await?)
        };
        self.store().idempotently(caller.idempotency_key.as_ref(), work).await
    }

    pub(crate) async fn seat_on_offer(&self, id: GameId, invite: &str) -> Result<SeatOnOffer> {
        let (presented, loaded) =
            (self.presented(id, Some(invite)).await?, self.repository.load(id).await?);
        let seat = presented.require(&loaded).ok_or_else(|| {
            Error::NotFound("There is no such offer of a seat. It may have been withdrawn.".into())
        })??;
        Ok(SeatOnOffer { seat, game: GameView::of(&self.repository.show(loaded).await?, None) })
    }

    /// `None` unless `invite` still offers a seat.
    pub(in crate::app) async fn place_of_successor(
        &self,
        id: GameId,
        invite: &str,
    ) -> Result<Option<Places>> {
        let presented = self.presented(id, Some(invite)).await?;
        let loaded = self.repository.load_if_sound(id).await?;
        let sponsor = presented.0.as_ref().map(|handover| handover.asked_by);
        let seat = loaded.and_then(|loaded| presented.seat(&loaded));
        Ok(seat.map(|_| Places { free: 1, holders: Vec::new(), sponsor }))
    }

    pub(super) async fn presented(
        &self,
        id: GameId,
        invite: Option<&str>,
    ) -> Result<PresentedInvite> {
        let stored = if invite.is_some() { self.store().handovers(id).await? } else { Vec::new() };
        Ok(PresentedInvite(stored.into_iter().find(|it| opens(&it.invite, invite))))
    }
}
