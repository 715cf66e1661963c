//! What a block does to the lobbies that two players share.

use super::CardGames;
use crate::{
    app::error::{Error, Result},
    domain::{
        log::PlayerId,
        rules::{Command, Game, Seat, Status},
    },
};

/// `None` for a league's table, and after the deal.
pub(super) fn host_of(lobby: &Game) -> Option<PlayerId> {
    let has_host = lobby.status() == Status::Open && !lobby.is_organised();
    lobby.occupant(Seat::HOST).filter(|_| has_host)?.player_id()
}

impl CardGames {
    /// Succeeds unless the lobby's host has blocked `player`.
    pub(super) async fn require_unblocked(&self, lobby: &Game, player: PlayerId) -> Result<()> {
        let Some(host) = host_of(lobby).filter(|_| lobby.seat_of(player).is_none()) else {
            return Ok(());
        };
        match self.store().who_blocks(player, &[host]).await?[..] {
            [] => Ok(()),
            _ => Err(Error::Forbidden("This game's host has no seat for you.".into())),
        }
    }

    /// Takes `other` out of the lobbies that `player` hosts, and deals any rematch that awaited only one of them.
    pub(crate) async fn apply_block(&self, player: PlayerId, other: PlayerId) -> Result<()> {
        let store = self.store();
        let mut lobbies = store.shared_lobbies(player, other).await?;
        lobbies.extend(store.rematch_offers(player).await?);
        lobbies.extend(store.rematch_offers(other).await?);
        for id in lobbies {
            if self.repository.load_if_sound(id).await?.is_none() {
                continue;
            }
            let lobby = self.repository.submit_all(id, None, |loaded| {
                let seat = loaded.game().seat_of(other);
                Ok(seat.filter(|_| host_of(loaded.game()) == Some(player)).map(Command::Remove))
            });
            self.start_if_answered(lobby.await?.loaded.game()).await?;
        }
        Ok(())
    }
}
