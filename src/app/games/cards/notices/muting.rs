//! Muting a game, so that its player gets no mail or chat message about it.

use crate::app::games::cards::CardGames;
use crate::{
    app::{error::Result, jobs::Job, players::Caller},
    domain::{
        log::{GameId, PlayerId},
        rules::View,
    },
    store::Transaction,
};

impl CardGames {
    pub(crate) async fn has_muted(&self, player: PlayerId, view: &View) -> Result<bool> {
        Ok(self.store().is_muted(player, view.id, view.rematch_of).await?)
    }

    /// For a player who has a seat in the game.
    pub(crate) async fn is_muted(&self, id: GameId, player: PlayerId) -> Result<bool> {
        let loaded = self.repository.load(id).await?;
        loaded.seat_of(player)?;
        self.has_muted(player, &loaded.game().view(None)).await
    }

    /// Unmuting mails a turn that is waiting.
    pub(crate) async fn set_muted(&self, id: GameId, caller: &Caller, muted: bool) -> Result<()> {
        let player = caller.player;
        // A repeat is answered as before, even if the player has left since.
        let was_muted = self.is_muted(id, player).await;
        let work = async |write: &mut Transaction| -> Result<()> {
            if was_muted? && !muted {
                self.players()
                    .queue
                    .push(write, Job::WaitingTurns { player, game: Some(id) })
                    .await?;
            }
            Ok(write.set_muted(player, id, muted).await?)
        };
        self.store().idempotently(caller.idempotency_key.as_ref(), work).await
    }
}
