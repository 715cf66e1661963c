//! Starting a round. Its games, their challenges and its announcement are one transaction.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Leagues;
use crate::{
    app::{
        blocking::spawn_blocking,
        error::{Conflict, Error, Result},
        games::{cards::Announcement, repository::NewGame},
        players::Caller,
    },
    domain::{
        league::{LeagueId, seat_round, table_sizes},
        log::{GameId, PlayerId},
        rules::{Command, Options, Seat, Setup, event::LeagueGame, offer::Terms},
    },
    store::Transaction,
};

const MAX_ROUNDS: i32 = 100;

/// A round as it was seated.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct NewRound {
    /// From 1.
    pub(crate) number: i32,
    tables: Vec<NewTable>,
}

/// A game whose seats are held for some of a league's members.
#[derive(Serialize, Deserialize, ToSchema)]
struct NewTable {
    /// From 1, in each round.
    number: i32,
    game_id: GameId,
    /// In seat order. The first goes first.
    players: Vec<PlayerId>,
}

impl Leagues {
    /// `reserve` is asked first for room for so many games, and no more are made.
    pub(crate) async fn start_round(
        &self,
        id: LeagueId,
        caller: &Caller,
        options: Options,
        reserve: impl AsyncFnOnce(u32) -> Result<()>,
    ) -> Result<NewRound> {
        if options.first_seat.is_some() {
            return Err(Error::Invalid(
                "`first_seat`: the league shares out the first turns, so leave it out.".into(),
            ));
        }
        let league = self.require_organiser(id, caller.player, "start a round").await?;
        let members = self.store.members(id).await?.len();
        let reserved = table_sizes(members, options.seats()).map_or(0, |sizes| sizes.len());
        reserve(reserved.try_into().unwrap_or(u32::MAX)).await?;
        let repository = &self.cards.repository;
        let now = repository.services().uptime.moment().await?.now;
        let work = async |write: &mut Transaction| {
            write.lock_league(id).await?;
            // Older records do not name their round. Each round is created after the last, so that their
            // times put them in the same order offline.
            let (number, now) = match write.last_round(id).await? {
                Some((MAX_ROUNDS.., _)) => {
                    return Err(Error::limit_reached(format!(
                        "This league has had {MAX_ROUNDS} rounds, which is the most. Create another."
                    )));
                }
                Some((last, started_at)) => (last + 1, now.max(started_at.plus(1))),
                None => (1, now),
            };
            let tables = seat_members(write, id, options.seats()).await?;
            // Members have joined meanwhile.
            if tables.len() > reserved {
                return Err(Error::Busy);
            }
            let games = tables.iter().map(|table| {
                let (seats, first_seat) = (table.players.len() as u8, Some(Seat::HOST));
                let title = format!("{}, round {number}, table {}", league.name, table.number);
                let options = Options { seats, first_seat, ..options };
                let league = Some(LeagueGame { id, round: number, table: table.number });
                let offer = |(seat, &to)| Command::offer(Terms::League { to, seat });
                NewGame {
                    id: table.game_id,
                    title: Some(title.into()),
                    commands: Seat::all(seats).zip(&table.players).map(offer).collect(),
                    ..NewGame::new(Setup { league, ..options.into() })
                }
            });
            write.advance_standings(id).await?;
            repository.create_all(write, games.collect(), now).await?;
            write.add_tables(id, number, &tables).await?;
            let announcement = Announcement::RoundStarted {
                league: league.name,
                round: number,
                tables: tables.len(),
            };
            write.announce(id, &announcement, now).await?;
            Ok(NewRound { number, tables })
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }
}

async fn seat_members(
    write: &mut Transaction,
    id: LeagueId,
    seats: usize,
) -> Result<Vec<NewTable>> {
    let (members, earlier) = (write.lock_members(id).await?, write.seatings(id).await?);
    let seating = spawn_blocking(move || seat_round(&members, seats, &earlier, &mut rand::rng()));
    let table = |(players, number)| NewTable { number, game_id: GameId::random(), players };
    let tables: Vec<_> = seating.await?.into_iter().zip(1..).map(table).collect();
    if tables.is_empty() { Err(Conflict::TooFewMembers.into()) } else { Ok(tables) }
}
