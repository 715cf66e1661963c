//! A game's invite and watch key: replacing them, and whom the invite can admit to the server.

use crate::app::games::cards::{CardGames, GameView, access::host_of};
use crate::{
    app::{
        admission::Places,
        error::Result,
        games::repository::{Aggregate, LoadedGame},
        players::Caller,
    },
    domain::{
        log::GameId,
        rules::{Game, Refusal, Status},
    },
    store::Replace,
};

impl CardGames {
    pub(crate) async fn replace_invite(&self, id: GameId, caller: &Caller) -> Result<GameView> {
        self.replace_keys(id, caller, Replace::Invite, |loaded| {
            loaded.require_host(caller.player, "replace the invite")?;
            (loaded.game().status() == Status::Open)
                .then_some(())
                .ok_or(Refusal::GameNotOpen.into())
        })
        .await
    }

    /// Every player can hand the watch key out, so every player can take it back.
    pub(crate) async fn replace_watch_key(&self, id: GameId, caller: &Caller) -> Result<GameView> {
        self.replace_keys(id, caller, Replace::WatchKey, |loaded| {
            match loaded.is_organised_by(caller.player) {
                true => Ok(()),
                false => loaded.seat_of(caller.player).map(drop),
            }
        })
        .await
    }

    async fn replace_keys(
        &self,
        id: GameId,
        caller: &Caller,
        which: Replace,
        allowed: impl Fn(&LoadedGame<Game>) -> Result<()>,
    ) -> Result<GameView> {
        let key = caller.idempotency_key.as_ref();
        let game = self.repository.replace_keys(id, key, which, allowed).await?;
        Ok(GameView::of(&game, Some(caller.player)))
    }

    /// `None` unless the game is a lobby with a host.
    pub(in crate::app) async fn places_in_lobby(&self, id: GameId) -> Result<Option<Places>> {
        let Some(loaded) = self.repository.load_if_sound(id).await? else { return Ok(None) };
        let game = loaded.game();
        let Some(host) = host_of(game) else { return Ok(None) };
        let taken = game.sitters().count() + game.pending_offers().count();
        Ok(Some(Places {
            free: game.options().seats().saturating_sub(taken),
            holders: game.players(),
            sponsor: Some(host),
        }))
    }
}
