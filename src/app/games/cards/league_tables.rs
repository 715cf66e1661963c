//! What is particular to a league's game: its seats are planned, and it has an organiser for a host.

use futures_util::FutureExt;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{CardGames, GameView};
use crate::{
    app::{
        error::Result,
        games::repository::{Delivered, LoadedGame, Subscriber},
        players::Caller,
    },
    domain::{
        log::{GameId, PlayerId},
        rules::{Command, Entropy, Event, Game, Occupant, Refusal, Seat},
    },
    store::leagues::LeagueTable,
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
    pub(super) fn is_organised_by(&self, player: PlayerId) -> bool {
        self.league.as_ref().is_some_and(|league| league.organiser_id == Some(player))
    }

    /// Seats `player` where the league has planned, or else in the lowest free seat.
    pub(super) fn join(&self, player: PlayerId, entropy: Option<&Entropy>) -> Command {
        let (occupant, entropy) = (Occupant::Player(player), entropy.cloned());
        let mut planned = self.league.iter().flat_map(|it| Seat::all(u8::MAX).zip(&it.players));
        match planned.find(|&(_, &planned)| planned == player) {
            Some((seat, _)) => Command::JoinAt(seat, occupant, entropy),
            None => Command::Join(occupant, entropy),
        }
    }

    /// The seat that a gift of time to seat `to` comes from. The rules take `to` itself for the organiser.
    pub(super) fn giver(&self, player: PlayerId, to: Seat) -> Result<Seat> {
        let game = self.game();
        match game.seat_of(player) {
            Some(own) if own == to => Err(Refusal::TimeToOneself.into()),
            Some(own) if game.table_of_player(own).is_ok() => Ok(own),
            _ if self.is_organised_by(player) => Ok(to),
            _ => self.seat_of(player),
        }
    }
}

impl CardGames {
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

pub(super) const ANNOUNCER: Subscriber<Game> = Subscriber {
    name: "league_results",
    wants: |game, event| game.is_organised() && matches!(event, Event::GameFinished(_)),
    handle: |delivered| announce_result(delivered).boxed(),
};

async fn announce_result(
    Delivered { repository, write, game_id, entry, .. }: Delivered<'_, Game>,
) -> Result<()> {
    if let Some(table) = &repository.load(game_id).await?.league {
        write.announce(table.league_id, &Announcement::GameOver { game_id }, entry.at).await?;
    }
    Ok(())
}
