//! Who may see a game, and who may act in it.

use crate::{
    app::{
        error::{Error, Result},
        games::{Visitor, repository::LoadedGame},
    },
    domain::{
        log::PlayerId,
        rules::{Game, Seat, Status},
    },
    util::keys::opens,
};

/// A public game's rematch is anyone's to watch, but not to join.
pub(super) fn is_reserved(game: &Game) -> bool {
    game.status() == Status::Open && game.setup.rematch.is_some()
}

impl Visitor {
    pub(super) fn seat(&self, game: &Game) -> Option<Seat> {
        game.seat_of(self.player?)
    }

    /// An invite shows only the lobby, since it may have been offered to more people than joined.
    pub(super) fn admit(&self, loaded: &LoadedGame<Game>) -> Result<()> {
        let game = loaded.game();
        let admitted = game.options().public
            || self.seat(game).is_some()
            || opens(&loaded.keys.watch_key, self.watch_key.as_deref())
            || (game.table().is_none() && opens(&loaded.keys.invite, self.invite.as_deref()));
        admitted.then_some(()).ok_or_else(Error::no_such_game)
    }
}

impl LoadedGame<Game> {
    /// The seat in which `player` acts.
    pub(super) fn seat_of(&self, player: PlayerId) -> Result<Seat> {
        self.game().seat_of(player).ok_or_else(|| {
            if self.game().options().public {
                Error::Forbidden("You have no seat in this game. Join it first.".into())
            } else {
                Error::no_such_game()
            }
        })
    }

    pub(super) fn require_host(&self, player: PlayerId, to_do: &str) -> Result<()> {
        match self.seat_of(player)? {
            Seat::HOST => Ok(()),
            _ => Err(Error::Forbidden(format!("Only seat 0 can {to_do}. Ask the host."))),
        }
    }

    pub(super) fn may_join(&self, player: PlayerId, invite: Option<&str>) -> Result<()> {
        let game = self.game();
        if game.seat_of(player).is_some() || opens(&self.keys.invite, invite) {
            return Ok(());
        }
        match (game.options().public, is_reserved(game)) {
            (false, _) => Err(Error::no_such_game()),
            (true, false) => Ok(()),
            (true, true) => Err(Error::Forbidden(
                "This is a rematch, and its seats are kept for the last game's players. Ask one of them for the invite.".into(),
            )),
        }
    }
}
