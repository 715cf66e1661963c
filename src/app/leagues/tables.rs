//! How a round's tables stand. It is read from the games' summaries, so it can hold no hand.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Leagues;
use crate::{
    app::{
        error::{Error, Result},
        games::Visitor,
    },
    domain::{
        league::LeagueId,
        log::{GameId, PlayerId, Timestamp},
        rules::{BotLevel, Seat, Status, event::GameResult},
    },
    store::leagues::TableRow,
};

/// A round, and how its tables stand.
#[derive(Serialize, ToSchema)]
pub(crate) struct Round {
    /// From 1.
    number: i32,
    started_at: Timestamp,
    tables: Vec<RoundTable>,
}

/// One game of a round.
#[derive(Serialize, ToSchema)]
struct RoundTable {
    /// From 1, in each round.
    number: i32,
    game_id: GameId,
    status: Status,
    /// Those who were challenged, or after the deal, those in the seats.
    players: Vec<TablePlayer>,
    /// Those who were challenged, but missed the deal or have been succeeded. A successor's result is theirs.
    absent: Vec<TablePlayer>,
    /// Those who are holding it up: they have yet to answer their challenge, to move, or to slap or pass.
    waiting_for: Vec<PlayerId>,
    /// When the round, or the present turn, started. Null once the game has ended.
    waiting_since: Option<Timestamp>,
    /// When the seat on turn times out.
    deadline: Option<Timestamp>,
    result: Option<GameResult>,
}

/// Somebody at one of a round's tables.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
struct TablePlayer {
    player_id: PlayerId,
    /// Null for an erased player.
    name: Option<String>,
    /// Null unless they have sat down.
    seat: Option<Seat>,
    /// The level of the bot that plays their seat, if any.
    stand_in: Option<BotLevel>,
}

/// What is needed of a game's summary.
#[derive(Deserialize)]
struct Summary {
    status: Status,
    players: Vec<TablePlayer>,
    waiting_for: Vec<Seat>,
    deadline: Option<Timestamp>,
    result: Option<GameResult>,
}

impl RoundTable {
    fn of(row: TableRow) -> serde_json::Result<Self> {
        let Summary { status, mut players, waiting_for, deadline, result } =
            serde_json::from_str(&row.summary)?;
        let challenged = row.players.iter().map(|&player_id| {
            let seated = players.iter().find(|it| it.player_id == player_id).cloned();
            seated.unwrap_or(TablePlayer { player_id, name: None, seat: None, stand_in: None })
        });
        let mut absent = Vec::new();
        match status {
            Status::Open | Status::Cancelled => players = challenged.collect(),
            _ => absent.extend(challenged.filter(|it| it.seat.is_none())),
        }
        let holding_up = players.iter().filter(|player| match player.seat {
            Some(seat) => waiting_for.contains(&seat),
            None => row.challenged.contains(&player.player_id),
        });
        Ok(Self {
            number: row.number,
            game_id: row.game_id,
            status,
            waiting_for: holding_up.map(|player| player.player_id).collect(),
            waiting_since: row
                .turn_started_at
                .or((status == Status::Open).then_some(row.created_at)),
            players,
            absent,
            deadline,
            result,
        })
    }
}

impl Leagues {
    pub(crate) async fn round(
        &self,
        id: LeagueId,
        visitor: &Visitor,
        number: i32,
    ) -> Result<Round> {
        self.admit(id, visitor).await?;
        let round = self.read_round(id, number).await?;
        round.ok_or_else(|| Error::NotFound(format!("This league has had no round {number}.")))
    }

    pub(super) async fn read_round(&self, id: LeagueId, number: i32) -> Result<Option<Round>> {
        let rows = self.store.tables(id, number).await?;
        let Some(started_at) = rows.first().map(|row| row.created_at) else { return Ok(None) };
        // One game's damage must not hide the league.
        let tables = rows.into_iter().filter_map(|row| {
            let game = row.game_id;
            let garbled = |error| tracing::error!(%game, "its summary is garbled; run `tikis check`: {error}");
            RoundTable::of(row).map_err(garbled).ok()
        });
        let mut tables: Vec<_> = tables.collect();
        let players: Vec<_> = tables
            .iter_mut()
            .flat_map(|table| table.players.iter_mut().chain(&mut table.absent))
            .collect();
        let names =
            self.store.names(&Vec::from_iter(players.iter().map(|it| it.player_id))).await?;
        for player in players {
            player.name = names.get(&player.player_id).cloned();
        }
        Ok(Some(Round { number, started_at, tables }))
    }
}
