//! What is particular to a league's game: its seats are planned, and it has an organiser for a host.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::app::games::cards::{CardGames, GameView};
use crate::{
    app::{error::Result, games::repository::LoadedGame, players::Caller},
    domain::{
        log::{GameId, PlayerId},
        rules::{Command, Game, Refusal, Seat},
    },
    store::{Transaction, leagues::LeagueTable},
};

/// The league that a game is played in.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct GameLeague {
    id: Uuid,
    round: i32,
    /// Those who were challenged, in seat order. The first goes first.
    players: Vec<PlayerId>,
}

impl From<&LeagueTable> for GameLeague {
    fn from(table: &LeagueTable) -> Self {
        Self { id: table.league_id, round: table.round, players: table.players.clone() }
    }
}

impl LoadedGame<Game> {
    /// The seat that a gift of time to seat `to` comes from. `None` is the organiser.
    pub(in crate::app) fn giver(&self, player: PlayerId, to: Seat) -> Result<Option<Seat>> {
        let game = self.game();
        match game.seat_of(player) {
            Some(own) if own == to => Err(Refusal::TimeToOneself.into()),
            Some(own) if game.table_of_player(own).is_ok() => Ok(Some(own)),
            _ if self.is_organised_by(player) => Ok(None),
            _ => self.seat_of(player).map(Some),
        }
    }
}

impl CardGames {
    pub(in crate::app) async fn announce_result(
        &self,
        write: &mut Transaction,
        game_id: GameId,
    ) -> Result<()> {
        if let Some(table) = self.store().league_table(game_id).await? {
            let over = Announcement::GameOver { game_id };
            write.announce(table.league_id, &over, self.players().now()).await?;
        }
        Ok(())
    }

    pub(crate) async fn cancel_table(&self, id: GameId, caller: &Caller) -> Result<GameView> {
        self.submit(id, caller, |loaded| {
            loaded.require_starter(caller.player, "cancel the game").map(|()| Command::CallOff)
        })
        .await
    }
}

/// What a league's webhook is told, as the outbox keeps it.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Announcement {
    RoundStarted { league: String, round: i32, tables: usize },
    GameOver { game_id: GameId },
}
