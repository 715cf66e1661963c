//! What players are told without asking, and whether it is still worth telling.

mod muting;
pub(super) mod talk;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{CardGames, GameView, access::host_of, offers::awaiting};
use crate::{
    app::{
        error::Result,
        games::repository::{Aggregate, Change},
    },
    domain::{
        log::{GameId, PlayerId, Seq, Timestamp},
        rules::{Event, Game, Seat, Status, TurnNumber, offer::OfferKind, table::Table},
    },
    store::{Filter, Listed, OutboxMessage, Paging, Transaction},
};

const MAX_GAMES_MAILED: u16 = 40;
const WAITING: Filter = Filter { statuses: &["playing"], only_waiting: true, ..Filter::NONE };
const ENDED: Filter =
    Filter { statuses: &["finished", "cancelled"], by_last_change: true, ..Filter::NONE };

/// What a notice says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum NoticeType {
    GameStarted,
    YourTurn,
    YouMaySlap,
    DeadlineNear,
    YouTimedOut,
    GameOver,
    RematchOffered,
    /// Another player has called the player by name in the table talk.
    Mentioned,
    /// A game holds a seat for the player.
    Challenged,
    /// Somebody has sat down in the player's lobby.
    SeatTaken,
    /// Somebody has declined a seat that the player offered.
    OfferDeclined,
}

/// A notice as the outbox keeps it. It holds no card: what is sent is made from the game as it
/// stands at the time.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Notice {
    pub(crate) r#type: NoticeType,
    pub(crate) game_id: GameId,
    pub(crate) seq: Seq,
    pub(crate) at: Timestamp,
    pub(crate) turn: TurnNumber,
}

impl Notice {
    pub(in crate::app) fn to(
        self,
        player_id: PlayerId,
        due_at: Timestamp,
    ) -> Result<OutboxMessage> {
        Ok(OutboxMessage { player_id, due_at, message: serde_json::to_string(&self)? })
    }
}

pub(crate) enum Relevance {
    /// With the game as the player may see it.
    Current(Box<GameView>),
    OutOfDate,
    NotYet(Timestamp),
}

/// The turn and its seat, unless a slap hold keeps that seat waiting.
fn free_to_move(table: &Table) -> Option<(TurnNumber, Seat)> {
    table
        .turn
        .as_ref()
        .filter(|_| table.held_until().is_none())
        .map(|turn| (turn.number, turn.seat))
}

/// When a quarter of the seat's time is left, or a day if that is less.
fn warning_at(table: &Table) -> Option<Timestamp> {
    const DAY_MS: u64 = 24 * 60 * 60 * 1000;
    let (started, deadline) = (table.turn.as_ref()?.clock_started?, table.deadline()?);
    let allowed = deadline.since(started);
    Some(started.plus(allowed - DAY_MS.min(allowed / 4)))
}

pub(in crate::app) fn react(
    &Change { before, events, after, .. }: &Change<'_, Game>,
) -> Result<Vec<OutboxMessage>> {
    let Some((last, _)) = events.last() else { return Ok(Vec::new()) };
    let mut told = Vec::new();
    for (entry, event) in events {
        let everyone =
            |r#type| after.sitters().map(move |(seat, _)| (seat, r#type, entry.seq, entry.at));
        match event {
            Event::CardsDealt(_) => told.extend(everyone(NoticeType::GameStarted)),
            Event::GameFinished(_) | Event::GameCancelled(_) => {
                told.extend(everyone(NoticeType::GameOver))
            }
            Event::TurnTimedOut(late) => {
                told.push((late.seat, NoticeType::YouTimedOut, entry.seq, entry.at))
            }
            _ => {}
        }
    }
    let calls = calls_to_act(before, after, last.at).into_iter();
    told.extend(calls.map(|(seat, r#type, due_at)| (seat, r#type, last.seq, due_at)));
    let turn = after.table().map_or(0, Table::turn_number);
    let notices = told.into_iter().filter_map(|(seat, r#type, seq, due_at)| {
        let notice = Notice { r#type, game_id: after.id, seq, at: last.at, turn };
        Some(notice.to(after.occupant(seat)?.player_id()?, due_at))
    });
    let of_offers = events.iter().filter_map(|(entry, event)| {
        let (player, r#type) = news_of_offers(before, event, after)?;
        Some(
            Notice { r#type, game_id: after.id, seq: entry.seq, at: entry.at, turn }
                .to(player, entry.at),
        )
    });
    notices.chain(of_offers).collect()
}

/// Whom `event` asks to a game, or brings an answer.
fn news_of_offers(
    before: Option<&Game>,
    event: &Event,
    after: &Game,
) -> Option<(PlayerId, NoticeType)> {
    match event {
        // One that was carried over has been told of.
        Event::SeatOffered(offered) if offered.made_at.is_none() => {
            let is_rematch = offered.terms.kind() == OfferKind::Rematch;
            let r#type =
                if is_rematch { NoticeType::RematchOffered } else { NoticeType::Challenged };
            Some((offered.terms.addressee()?, r#type))
        }
        Event::PlayerJoined(joined) => {
            // Only the first time, so that coming and going cannot fill a mailbox.
            let player = joined.player_id.filter(|player| !after.leavers.contains(player))?;
            Some((host_of(after).filter(|&host| host != player)?, NoticeType::SeatTaken))
        }
        Event::OfferDeclined(declined) => {
            let sender = before?.offer(declined.offer_id)?.terms.sender();
            Some((sender.or(host_of(after))?, NoticeType::OfferDeclined))
        }
        _ => None,
    }
}

/// Who must act in `after` and did not have to in `before`, with when to tell them.
fn calls_to_act(
    before: Option<&Game>,
    after: &Game,
    now: Timestamp,
) -> Vec<(Seat, NoticeType, Timestamp)> {
    let Some(table) = after.in_play() else { return Vec::new() };
    // A seat that has changed hands is asked afresh, and one with a stand-in is not asked.
    let earlier = |seat| {
        before.filter(|before| before.acting_player(seat) == after.acting_player(seat))?.in_play()
    };
    let mut calls = match free_to_move(table) {
        Some((turn, seat)) if earlier(seat).and_then(free_to_move) != Some((turn, seat)) => {
            let warning = warning_at(table).map(|due_at| (seat, NoticeType::DeadlineNear, due_at));
            [(seat, NoticeType::YourTurn, now)].into_iter().chain(warning).collect()
        }
        Some(_) => Vec::new(),
        // To every seat that is asked, whatever it holds, so that the notice gives nothing away.
        None => (after.waiting_on())
            .filter(|&seat| earlier(seat).map(Table::turn_number) != Some(table.turn_number()))
            .map(|seat| (seat, NoticeType::YouMaySlap, now))
            .collect(),
    };
    calls.retain(|&(seat, ..)| after.acting_player(seat).is_some());
    calls
}

impl CardGames {
    /// Mails `player` whatever they must do, in one game or in all.
    pub(super) async fn mail_waiting_turns(
        &self,
        write: &mut Transaction,
        player: PlayerId,
        only: Option<GameId>,
    ) -> Result<()> {
        let profile = write.profile(player).await?;
        let Some(email) = profile.as_ref().and_then(|it| it.confirmed_email()) else {
            return Ok(());
        };
        let games = match only {
            Some(game) => vec![game],
            None => self.listed(player, &WAITING).await?.rows.iter().map(|it| it.game_id).collect(),
        };
        let now = self.repository.services().uptime.moment().await?.now;
        let mut notices = Vec::new();
        for id in games {
            let Some(loaded) = self.repository.load_if_sound(id).await? else { continue };
            let (game, seq) = (loaded.game(), loaded.ledger.head().seq);
            let turn = game.table().map_or(0, Table::turn_number);
            for (seat, r#type, due_at) in calls_to_act(None, game, now) {
                if game.seat_of(player) == Some(seat) {
                    notices.push(
                        Notice { r#type, game_id: id, seq, at: now, turn }.to(player, due_at)?,
                    );
                }
            }
        }
        write.release_held_mail(player, now).await?;
        for notice in &notices {
            write.notify(notice, Some(email), now).await?;
        }
        Ok(())
    }

    /// The games that wait on `player`, most urgent first, and then those that have ended after
    /// `since`. Muted ones are left out.
    pub(crate) async fn for_daily_mail(
        &self,
        player: PlayerId,
        since: Timestamp,
    ) -> Result<Vec<GameView>> {
        let waiting = self.listed(player, &WAITING).await?.rows;
        let ended =
            self.listed(player, &ENDED).await?.rows.into_iter().filter(|row| row.at >= since);
        let mut games = Vec::new();
        for row in waiting.into_iter().chain(ended) {
            let Some(loaded) = self.repository.load_if_sound(row.game_id).await? else { continue };
            let snapshot = self.repository.show(loaded).await?;
            let game = GameView::of(&snapshot, Some(player));
            if !self.has_muted(player, &game.view).await? {
                games.push(game);
            }
        }
        Ok(games)
    }

    async fn listed(&self, player: PlayerId, filter: &Filter<'_>) -> Result<Listed> {
        let paging = Paging { after: None, limit: MAX_GAMES_MAILED };
        Ok(self.store().games_of(player, Game::KIND, filter, &paging).await?)
    }

    pub(crate) async fn relevance(&self, notice: &Notice, player: PlayerId) -> Result<Relevance> {
        let snapshot = self.repository.show(self.repository.load(notice.game_id).await?).await?;
        let now = self.repository.services().uptime.moment().await?.now;
        // A timeout or an outage credit may put the notice out of date. The deadline job appends it.
        if self.repository.is_due(&snapshot.loaded).await? {
            return Ok(Relevance::NotYet(now));
        }
        let game = snapshot.loaded.game();
        if game.former_players().contains(&player) {
            return Ok(Relevance::OutOfDate);
        }
        let seat = game.seat_of(player).filter(|&seat| game.acting_player(seat).is_some());
        let table = game.in_play().filter(|table| table.turn_number() == notice.turn);
        let on_turn = table
            .filter(|table| free_to_move(table).is_some_and(|(_, on_turn)| Some(on_turn) == seat));
        let current = match notice.r#type {
            NoticeType::GameStarted => game.status() == Status::Playing,
            NoticeType::YourTurn => on_turn.is_some(),
            NoticeType::YouMaySlap => table.zip(seat).is_some_and(|(table, seat)| {
                table.held_until().is_some() && table.slappable(seat).is_some()
            }),
            NoticeType::DeadlineNear => match on_turn.and_then(warning_at) {
                Some(later) if later > now => {
                    return Ok(Relevance::NotYet(later));
                }
                warning => warning.is_some(),
            },
            NoticeType::YouTimedOut | NoticeType::GameOver => true,
            NoticeType::RematchOffered | NoticeType::Challenged => match awaiting(game, player) {
                Some(offer) => self.is_worth_telling(game, offer, player).await?,
                None => false,
            },
            NoticeType::SeatTaken => host_of(game) == Some(player),
            NoticeType::OfferDeclined => game.seat_of(player).is_some() && !game.has_ended(),
            NoticeType::Mentioned => {
                game.seat_of(player).is_some() && !self.store().reader(game.id, player).await?.muted
            }
        };
        Ok(if current {
            Relevance::Current(
                self.complete(&snapshot, Some(player), GameView::of(&snapshot, Some(player)))
                    .await?
                    .into(),
            )
        } else {
            Relevance::OutOfDate
        })
    }
}
