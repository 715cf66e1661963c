//! Who may see a game, and who may act in it.

use crate::{
    app::{
        error::{Error, Result},
        games::{Visitor, repository::LoadedGame},
    },
    domain::{
        log::PlayerId,
        rules::{Game, Refusal, Seat, Status},
    },
    util::keys::opens,
};

/// A public game that is a rematch, or a league's, is anyone's to watch, but not to join.
pub(super) fn is_reserved(game: &Game) -> bool {
    game.status() == Status::Open && (game.setup.rematch.is_some() || game.is_organised())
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
            || self.player.is_some_and(|player| loaded.is_organised_by(player))
            || loaded
                .league
                .as_ref()
                .is_some_and(|it| opens(&it.watch_key, self.watch_key.as_deref()))
            || (game.table().is_none() && opens(&loaded.keys.invite, self.invite.as_deref()));
        admitted.then_some(()).ok_or_else(Error::no_such_game)
    }
}

impl LoadedGame<Game> {
    /// The seat in which `player` acts.
    pub(super) fn seat_of(&self, player: PlayerId) -> Result<Seat> {
        self.game().seat_of(player).ok_or_else(|| {
            if self.is_organised_by(player) {
                Error::Forbidden("You organise this game's league, but have no seat in it.".into())
            } else if self.game().options().public {
                Error::Forbidden("You have no seat in this game. Join it first.".into())
            } else {
                Error::no_such_game()
            }
        })
    }

    pub(super) fn require_host(&self, player: PlayerId, to_do: &str) -> Result<()> {
        match (self.seat_of(player)?, self.game().is_organised()) {
            (_, true) => Err(Error::Forbidden(format!("A league's game has no host to {to_do}."))),
            (Seat::HOST, _) => Ok(()),
            _ => Err(Error::Forbidden(format!("Only seat 0 can {to_do}. Ask the host."))),
        }
    }

    /// The host, or in a league's game the organiser.
    pub(super) fn runs_the_table(&self, player: PlayerId) -> bool {
        match self.game().is_organised() {
            true => self.is_organised_by(player),
            false => self.game().seat_of(player) == Some(Seat::HOST),
        }
    }

    pub(super) fn require_starter(&self, player: PlayerId, to_do: &str) -> Result<()> {
        if self.runs_the_table(player) {
            return Ok(());
        }
        self.seat_of(player)?;
        let who = if self.game().is_organised() { "the league's organiser" } else { "seat 0" };
        Err(Error::Forbidden(format!("Only {who} can {to_do}. Ask them.")))
    }

    pub(super) fn may_join(&self, player: PlayerId, invite: Option<&str>) -> Result<()> {
        let game = self.game();
        if game.is_organised() && self.seat_of(player).is_err() {
            Visitor { player: Some(player), ..Visitor::default() }.admit(self)?;
            return Err(Error::Forbidden("The league has not seated you at this table.".into()));
        }
        if game.seat_of(player).is_some() || opens(&self.keys.invite, invite) {
            return Ok(());
        }
        if game.removed.contains(&player) {
            return Err(Refusal::Removed.into());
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
