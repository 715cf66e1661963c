//! Taking an erased player out of their games. There may be more than one request has time for, so
//! a job sees it through.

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
};

const PAGE: u16 = 200;
/// Enough for appends to share commits, and few enough to leave connections for requests.
const AT_ONCE: usize = 8;

impl CardGames {
    pub(crate) async fn finish_erasures(&self) -> Result<()> {
        loop {
            let erasures = self.store().erasures().await?;
            if erasures.is_empty() {
                return Ok(());
            }
            for (player, done_to) in erasures {
                let done_to = self.withdraw(player, Some(done_to)).await?;
                self.store().advance_erasure(player, done_to).await?;
            }
        }
    }

    /// Leaves or resigns a page of the games that `player` is still in. Gives the last, if any.
    pub(crate) async fn withdraw(
        &self,
        player: PlayerId,
        after: Option<GameId>,
    ) -> Result<Option<GameId>> {
        let games = self.store().unfinished_games_of(player, Game::KIND, after, PAGE).await?;
        let last = games.last().copied();
        let each = stream::iter(games).map(Ok);
        each.try_for_each_concurrent(AT_ONCE, |id| self.withdraw_from(id, player)).await?;
        Ok(last)
    }

    async fn withdraw_from(&self, id: GameId, player: PlayerId) -> Result<()> {
        let withdrawn = self.repository.submit(id, None, |loaded| {
            Ok(match (loaded.game().seat_of(player), loaded.game().status()) {
                (Some(seat), Status::Open) => Command::Leave(seat),
                (Some(seat), _) => Command::Act(seat, Action::Resign),
                (None, _) => Command::Tick,
            })
        });
        match withdrawn.await {
            Err(error) if error.may_pass() => Err(error),
            // They are out already, or the game has just ended.
            Ok(_) | Err(Error::Refused(_)) => Ok(()),
            Err(error) => {
                tracing::error!(game = %id, "an erased player keeps their seat: {}", error.cause());
                Ok(())
            }
        }
    }
}
