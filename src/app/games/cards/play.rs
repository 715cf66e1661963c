//! Everything that changes a game.

use super::{CardGames, GameView, access::is_reserved};
use crate::{
    app::{
        error::{Error, Result},
        games::repository::{LoadedGame, NewGame, Refused},
        players::{Caller, Name},
    },
    domain::{
        log::{GameId, Head, PlayerId, Seq},
        record::RefusedAction,
        rules::{
            Action, Card, Command, Entropy, Game, Occupant, Options, Orders, Refusal, Seat, Setup,
        },
    },
    store::Closed,
};

/// A player who is waiting in this many lobbies cannot open another.
const MAX_OPEN_GAMES: i64 = 250;

/// An action as a caller states it, who need not know their own seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Intent {
    Exactly(Action),
    PlayOwn { card: Card, replace: Option<Card> },
}

impl From<Action> for Intent {
    fn from(action: Action) -> Self {
        Self::Exactly(action)
    }
}

impl Intent {
    fn at(self, seat: Seat) -> Action {
        match self {
            Self::Exactly(action) => action,
            Self::PlayOwn { card, replace } => Action::Play { card, seat, replace },
        }
    }
}

/// An action that the rules refused, with all that its receipt tells.
pub(crate) struct Rejection {
    pub(crate) refusal: Refusal,
    pub(crate) head: Head,
    pub(crate) action: RefusedAction,
}

impl CardGames {
    pub(crate) async fn create(
        &self,
        caller: &Caller,
        options: Options,
        title: Option<&Name>,
        players: &[PlayerId],
    ) -> Result<GameView> {
        let idempotency_key = caller.idempotency_key.as_ref();
        let allowed = async {
            self.may_host(caller.player).await?;
            self.may_challenge(caller.player, players).await
        };
        let allowed = allowed.await;
        // The append finds a repeat too, but by then it would have been refused, or have held seats.
        if (allowed.is_err() || !players.is_empty())
            && let Some(first) = self.repository.repeat(idempotency_key).await?
        {
            return Ok(GameView::of(&first, Some(caller.player)));
        }
        allowed?;
        let sit = Command::Join(Occupant::Player(caller.player), None);
        let title = title.map(|title| title.as_str().into());
        let mut new = NewGame { commands: vec![sit], title, ..NewGame::new(Setup::from(options)) };
        new.notices = self.hold_seats(new.id, caller.player, players).await?;
        let snapshot = self.repository.create(new, idempotency_key).await?.ok_or(Error::Busy)?;
        Ok(GameView::of(&snapshot, Some(caller.player)))
    }

    pub(super) async fn may_host(&self, player: PlayerId) -> Result<()> {
        if self.store().count_open_games(player).await? < MAX_OPEN_GAMES {
            return Ok(());
        }
        Err(Error::limit_reached(format!(
            "You are in {MAX_OPEN_GAMES} open games. Fill or leave one first."
        )))
    }

    pub(crate) async fn join(
        &self,
        id: GameId,
        caller: &Caller,
        invite: Option<&str>,
        entropy: Option<&Entropy>,
    ) -> Result<GameView> {
        let present = self.repository.load(id).await?;
        let handover =
            self.presented(id, invite.filter(|_| present.game().table().is_some())).await?;
        let invitations = self.invitations_for(id, caller.player).await?;
        self.sit_down(&present, caller, |loaded| {
            if let Some(seat) = handover.require(loaded) {
                if loaded.is_organised_by(caller.player) {
                    return Err(Error::Forbidden(
                        "A league's organiser cannot take over a seat. Send this invite to a successor.".into(),
                    ));
                }
                return Ok(Command::HandOver(seat?, caller.player));
            }
            match (loaded.may_join(caller.player, invite), invitations.challenge_to(caller.player)) {
                // A league's table has no invite, so there one who has declined can still accept.
                (allowed, Some(challenge)) if loaded.game().is_organised() => {
                    if challenge.closed == Some(Closed::Withdrawn) {
                        allowed?;
                    }
                }
                (Err(_), Some(challenge)) if challenge.closed.is_some() => {
                    return Err(Error::NotFound(
                        "Your challenge to this game has been declined or withdrawn. Ask the host for its invite.".into(),
                    ));
                }
                (allowed, None) => allowed?,
                (_, Some(_)) => {}
            }
            invitations.leave_a_seat_for(Some(caller.player), loaded.game())?;
            Ok(loaded.join(caller.player, entropy))
        })
        .await
    }

    pub(crate) async fn leave(&self, id: GameId, caller: &Caller) -> Result<()> {
        // A challenge is closed first, or for a moment it would be offered to them again.
        if let Some(challenge) = self.invitations(id).await?.challenge_to(caller.player)
            && let lobby = self.repository.load(id).await?
            && lobby.game().table().is_none()
            && lobby.game().seat_of(caller.player).is_some()
        {
            self.store().close_invitation(challenge.invitation_id, Closed::Declined).await?;
        }
        let leave = |loaded: &LoadedGame<Game>| loaded.seat_of(caller.player).map(Command::Leave);
        let left = self.repository.submit(id, caller.idempotency_key.as_ref(), leave).await?;
        self.release_seat(id, caller.player).await?;
        if left.loaded.game().setup.rematch.is_some() && is_reserved(left.loaded.game()) {
            let mut write = self.store().begin().await?;
            write.note_rematch_offer(id, caller.player, true).await?;
            write.commit().await?;
        }
        Ok(())
    }

    /// Takes a player or a bot out of the lobby.
    pub(crate) async fn remove(&self, id: GameId, caller: &Caller, seat: Seat) -> Result<GameView> {
        let remove = |loaded: &LoadedGame<Game>| {
            loaded.require_host(caller.player, "remove a player").map(|()| Command::Remove(seat))
        };
        let snapshot = self.repository.submit(id, caller.idempotency_key.as_ref(), remove).await?;
        for &player in &snapshot.loaded.game().removed {
            self.release_seat(id, player).await?;
        }
        Ok(GameView::of(&snapshot, Some(caller.player)))
    }

    /// Deals to those who are there.
    pub(crate) async fn start(&self, id: GameId, caller: &Caller) -> Result<GameView> {
        // Asked afresh, since a cached game may still name an organiser who has been erased.
        let has_no_organiser =
            self.store().league_table(id).await?.is_some_and(|it| it.organiser_id.is_none());
        self.submit(id, caller, |loaded| {
            match has_no_organiser {
                true => loaded.seat_of(caller.player).map(drop)?,
                false => loaded.require_starter(caller.player, "start the game")?,
            }
            Ok(Command::Start)
        })
        .await
    }

    pub(crate) async fn act(
        &self,
        id: GameId,
        caller: &Caller,
        intent: Intent,
        seen: Option<Seq>,
    ) -> Result<GameView> {
        self.try_act(id, caller, intent, seen).await?.map_err(|it| it.refusal.into())
    }

    pub(crate) async fn try_act(
        &self,
        id: GameId,
        caller: &Caller,
        intent: Intent,
        seen: Option<Seq>,
    ) -> Result<Result<GameView, Rejection>> {
        let ask = |loaded: &LoadedGame<Game>| {
            let seat = loaded.seat_of(caller.player)?;
            Ok([match seen {
                Some(seen) => Command::ActIfCurrent(seat, intent.at(seat), seen),
                None => Command::Act(seat, intent.at(seat)),
            }])
        };
        match self.repository.try_submit(id, caller.idempotency_key.as_ref(), ask).await? {
            Ok(snapshot) => Ok(Ok(GameView::of(&snapshot, Some(caller.player)))),
            Err(Refused { refusal, after, tried_at }) => {
                let (seat, code) = (after.seat_of(caller.player)?, refusal.code().to_owned());
                let action = RefusedAction { seat, action: intent.at(seat), seen, code, tried_at };
                Ok(Err(Rejection { refusal, head: after.ledger.head(), action }))
            }
        }
    }

    pub(crate) async fn set_orders(
        &self,
        id: GameId,
        caller: &Caller,
        orders: &Orders,
    ) -> Result<GameView> {
        self.submit(id, caller, |loaded| {
            Ok(Command::SetOrders(loaded.seat_of(caller.player)?, orders.clone()))
        })
        .await
    }

    pub(super) async fn submit(
        &self,
        id: GameId,
        caller: &Caller,
        ask: impl Fn(&LoadedGame<Game>) -> Result<Command>,
    ) -> Result<GameView> {
        let snapshot = self.repository.submit(id, caller.idempotency_key.as_ref(), ask).await?;
        Ok(GameView::of(&snapshot, Some(caller.player)))
    }
}
