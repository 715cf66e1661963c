//! Taking an erased player out of their games, and a banned one out of their lobbies. There may be
//! more than one request has time for, so a job sees it through.

use std::collections::HashMap;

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
        // Past a locked game the work goes on, but its progress is not stored, so the next round
        // comes back to that game.
        let mut unstored = HashMap::new();
        loop {
            let mut withdrawals = self.store().withdrawals().await?;
            withdrawals.retain(|withdrawal| unstored.get(&withdrawal.player) != Some(&None));
            if withdrawals.is_empty() {
                return Ok(());
            }
            for withdrawal in &withdrawals {
                let ahead = unstored.get(&withdrawal.player).copied().flatten();
                let (done_to, is_whole) =
                    self.withdraw(withdrawal, ahead.unwrap_or(withdrawal.done_to)).await?;
                if is_whole && ahead.is_none() {
                    self.store().advance_withdrawal(withdrawal, done_to).await?;
                } else {
                    unstored.insert(withdrawal.player, done_to);
                }
            }
        }
    }

    /// Deals with a page of the games that the player is still in. Gives the last, if any, and
    /// whether none was locked.
    async fn withdraw(
        &self,
        withdrawal: &Withdrawal,
        after: GameId,
    ) -> Result<(Option<GameId>, bool)> {
        let &Withdrawal { player, is_erased, is_banned, .. } = withdrawal;
        if !is_erased && !is_banned {
            return Ok((None, true));
        }
        let games = self.store().unfinished_games_of(player, Game::KIND, Some(after), PAGE).await?;
        let last = games.last().copied();
        let each = stream::iter(games).map(|id| self.withdraw_from(id, player, is_erased));
        let done: Vec<bool> = each.buffer_unordered(AT_ONCE).try_collect().await?;
        Ok((last, !done.contains(&false)))
    }

    /// A ban can be lifted, so it resigns no game. False if the game is locked.
    async fn withdraw_from(&self, id: GameId, player: PlayerId, resigns: bool) -> Result<bool> {
        let withdrawn = self.repository.submit_all(id, None, |loaded| {
            Ok(loaded.game().seat_of(player).and_then(|seat| match loaded.game().status() {
                Status::Open => Some(Command::Leave(seat)),
                _ => resigns.then_some(Command::Act(seat, Action::Resign)),
            }))
        });
        match withdrawn.await {
            Err(error) if error.is_locked_game() => Ok(false),
            Err(error) if error.may_pass() => Err(error),
            // They are out already, or the game has just ended.
            Ok(_) | Err(Error::Refused(_)) => Ok(true),
            Err(error) => {
                tracing::error!(game = %id, "a player who has gone keeps their seat: {}", error.cause());
                Ok(true)
            }
        }
    }
}
