//! Players who cannot move for a while: gifts of time, stand-ins, and being away from all games at once.

use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{CardGames, GameView};
use crate::{
    app::{
        error::{Error, Result},
        games::repository::Aggregate,
        players::{Caller, ERASED},
    },
    domain::{
        log::{GameId, PlayerId, Timestamp},
        rules::{BotLevel, Command, Game, Refusal, Seat, event::By, table::MAX_GIVEN_SECS},
    },
    store::{
        Transaction,
        absences::{StandInChange, StoredAbsence},
    },
};

const LONGEST_MS: u64 = 366 * 86_400_000;
const AT_ONCE: usize = 8;

/// Whether a player is away.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize, ToSchema)]
pub(crate) struct Absence {
    /// When they will be back. Null if they are not away.
    pub(crate) until: Option<Timestamp>,
    /// The bot that plays their seats until then, if any.
    pub(crate) bot: Option<BotLevel>,
}

fn level(stored: Option<&String>) -> Result<Option<BotLevel>> {
    Ok(stored.map(|name| serde_json::from_value(name.as_str().into())).transpose()?)
}

/// What `seat` lacks to have a whole turn left at `until`, as far as it can still be given any.
fn secs_to_cover(game: &Game, seat: Seat, until: Timestamp, now: Timestamp) -> u32 {
    let Some((table, turn_ms)) = game.in_play().and_then(|table| Some((table, table.turn_ms()?)))
    else {
        // The rules refuse this, and say why.
        return 1;
    };
    let place = &table.places[seat];
    let running =
        table.deadline().filter(|_| table.turn.as_ref().is_some_and(|turn| turn.seat == seat));
    let earliest = running.unwrap_or(now.plus(turn_ms + place.reserve_ms));
    let lacking = until.plus(turn_ms).since(earliest).div_ceil(1000);
    u32::try_from(lacking).unwrap_or(u32::MAX).min((MAX_GIVEN_SECS - place.given_secs).max(1))
}

impl CardGames {
    /// With no `secs`, gives a player who is away what they lack, which may be nothing.
    pub(crate) async fn give_time(
        &self,
        id: GameId,
        caller: &Caller,
        to: Seat,
        secs: Option<u32>,
    ) -> Result<GameView> {
        let now = self.repository.services().uptime.moment().await?.now;
        let away = match secs {
            Some(_) => Vec::new(),
            None => {
                self.store()
                    .absences(&self.repository.load(id).await?.game().players(), now)
                    .await?
            }
        };
        self.submit(id, caller, |loaded| {
            let (game, own) = (loaded.game(), loaded.giver(caller.player, to)?);
            let absence = away.iter().find(|it| game.seat_of(it.player_id) == Some(to));
            match (secs, absence) {
                (Some(secs), _) => Ok(Command::GiveTime(own, to, secs)),
                (None, Some(absence)) => Ok(match secs_to_cover(game, to, absence.until, now) {
                    0 => Command::Tick,
                    secs => Command::GiveTime(own, to, secs),
                }),
                (None, None) => Err(Error::Invalid(format!(
                    "Seat {to} is not away, so say how much time with `secs`."
                ))),
            }
        })
        .await
    }

    /// `None` takes the seat back.
    pub(crate) async fn set_stand_in(
        &self,
        id: GameId,
        caller: &Caller,
        bot: Option<BotLevel>,
    ) -> Result<GameView> {
        self.submit(id, caller, |loaded| {
            Ok(Command::SetStandIn(loaded.seat_of(caller.player)?, bot))
        })
        .await
    }

    pub(crate) async fn absence(&self, player: PlayerId) -> Result<Absence> {
        let now = self.repository.services().uptime.moment().await?.now;
        match self.store().absences(&[player], now).await?.pop() {
            Some(stored) => {
                Ok(Absence { until: Some(stored.until), bot: level(stored.bot.as_ref())? })
            }
            None => Ok(Absence::default()),
        }
    }

    /// With no `until`, the player is back. A job sees to the games that there is no time for now, and
    /// to those that are dealt later.
    pub(crate) async fn set_absence(&self, caller: &Caller, absence: Absence) -> Result<Absence> {
        let (player_id, now) =
            (caller.player, self.repository.services().uptime.moment().await?.now);
        let work = async |write: &mut Transaction| -> Result<Absence> {
            write.lock_player(player_id).await?.then_some(()).ok_or(ERASED)?;
            match absence.until {
                None => write.end_absence(player_id).await?,
                Some(until) if (1..=LONGEST_MS).contains(&until.since(now)) => {
                    let bot = serde_json::to_value(absence.bot)?.as_str().map(str::to_owned);
                    write.set_absence(&StoredAbsence { player_id, until, bot }).await?;
                }
                Some(_) => {
                    return Err(Error::Invalid(
                        "`until` must be in the future, and within a year.".into(),
                    ));
                }
            }
            Ok(absence)
        };
        let absence = self.store().idempotently(caller.idempotency_key.as_ref(), work).await?;
        let _ = tokio::time::timeout(Duration::from_secs(3), self.follow_absences(Some(player_id)))
            .await;
        Ok(absence)
    }

    /// Starts the stand-ins of those who are away, and ends them for those who are back.
    pub(crate) async fn follow_absences(&self, only: Option<PlayerId>) -> Result<()> {
        let now = self.repository.services().uptime.moment().await?.now;
        let changes =
            stream::iter(self.store().stand_in_changes(only, Game::KIND, now).await?).map(Ok);
        changes.try_for_each_concurrent(AT_ONCE, |change| self.follow_absence(change)).await
    }

    async fn follow_absence(&self, change: StandInChange) -> Result<()> {
        let (id, player, bot) = (change.game_id, change.player_id, level(change.bot.as_ref())?);
        // One that a timeout started is replaced, so that the host can no longer give the seat away.
        let has_stand_in = |game: &Game| {
            game.seat_of(player)
                .and_then(|seat| game.stand_in(seat))
                .is_some_and(|it| it.by == By::Player)
        };
        let has_one =
            self.repository.load_if_sound(id).await?.is_some_and(|it| has_stand_in(it.game()));
        if !self.store().note_earlier_stand_in(player, id, has_one).await? {
            match self.set_stand_in(id, &player.into(), bot).await {
                // It is tried again, and meanwhile the other games are seen to.
                Err(error) if error.is_locked_game() => return Ok(()),
                Err(error) if error.may_pass() => return Err(error),
                // It is tried again, and will be accepted in the next turn.
                Err(Error::Refused(Refusal::TooManyArrangements)) => return Ok(()),
                // Any other refusal means that the game has ended, or gone on without them.
                _ => {}
            }
        }
        Ok(self.store().note_stand_in_change(&change).await?)
    }

    /// Adds what the log does not hold: who is away, and whom a lobby awaits.
    pub(crate) async fn with_unlogged(&self, game: &Game, mut view: GameView) -> Result<GameView> {
        if game.has_ended() {
            return Ok(view);
        }
        let now = self.repository.services().players.now();
        let away = self.store().absences(&game.players(), now).await?;
        for seat in &mut view.view.seats {
            seat.away_until =
                away.iter().find(|it| Some(it.player_id) == seat.player_id).map(|it| it.until);
        }
        view.rematch = self.rematch_answers(game).await?;
        view.challenged = self.challenge_answers(game).await?;
        Ok(view)
    }
}
