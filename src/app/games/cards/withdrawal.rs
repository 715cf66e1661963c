//! Taking an erased player out of their games, and a banned one out of their lobbies. There may be
//! more than one request has time for, so a job sees it through.

use futures_util::{StreamExt, TryStreamExt, stream};

use super::CardGames;
use crate::{
    app::{
        error::{Error, Result},
        games::repository::Aggregate,
    },
    domain::{
        log::{GameId, PlayerId},
        rules::{Action, Command, Game, Status},
    },
    store::Withdrawal,
};

const PAGE: u16 = 200;
/// Enough for appends to share commits, and few enough to leave connections for requests.
const AT_ONCE: usize = 8;

impl CardGames {
    pub(crate) async fn finish_withdrawals(&self) -> Result<()> {
        loop {
            let withdrawals = self.store().withdrawals().await?;
            if withdrawals.is_empty() {
                return Ok(());
            }
            for withdrawal in &withdrawals {
                let done_to = self.withdraw(withdrawal).await?;
                self.store().advance_withdrawal(withdrawal, done_to).await?;
            }
        }
    }

    /// Deals with a page of the games that the player is still in. Gives the last, if any.
    async fn withdraw(&self, withdrawal: &Withdrawal) -> Result<Option<GameId>> {
        let &Withdrawal { player, done_to, is_erased, is_banned } = withdrawal;
        if !is_erased && !is_banned {
            return Ok(None);
        }
        let games =
            self.store().unfinished_games_of(player, Game::KIND, Some(done_to), PAGE).await?;
        let last = games.last().copied();
        let each = stream::iter(games).map(Ok);
        each.try_for_each_concurrent(AT_ONCE, |id| self.withdraw_from(id, player, is_erased))
            .await?;
        Ok(last)
    }

    /// A ban can be lifted, so it resigns no game.
    async fn withdraw_from(&self, id: GameId, player: PlayerId, resigns: bool) -> Result<()> {
        let withdrawn = self.repository.submit_all(id, None, |loaded| {
            Ok(loaded.game().seat_of(player).and_then(|seat| match loaded.game().status() {
                Status::Open => Some(Command::Leave(seat)),
                _ => resigns.then_some(Command::Act(seat, Action::Resign)),
            }))
        });
        match withdrawn.await {
            Err(error) if error.may_pass() => Err(error),
            // They are out already, or the game has just ended.
            Ok(_) | Err(Error::Refused(_)) => Ok(()),
            Err(error) => {
                tracing::error!(game = %id, "a player who has gone keeps their seat: {}", error.cause());
                Ok(())
            }
        }
    }
}
