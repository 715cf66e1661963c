//! Reading the projections: lists of games, and the games that need the server's attention.

use std::{fmt, str::FromStr};

use serde::de::DeserializeOwned;
use sqlx::{FromRow, types::Json};

use super::{Outage, Result, Store};
use crate::domain::log::{GameId, ParseError, PlayerId, Timestamp, serde_as_text};

/// A place in a list: the sort key of the last game on a page.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Cursor {
    rank: i64,
    game: GameId,
}

impl fmt::Display for Cursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.rank, self.game)
    }
}

impl FromStr for Cursor {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        (text.split_once('.'))
            .and_then(|(rank, game)| {
                Some(Self { rank: rank.parse().ok()?, game: game.parse().ok()? })
            })
            .ok_or_else(|| ParseError::new(text, "a cursor: use the `next` of an earlier page"))
    }
}

serde_as_text!(Cursor);

pub(crate) struct Paging {
    pub(crate) after: Option<Cursor>,
    pub(crate) limit: u16,
}

pub(crate) struct Listed<S> {
    pub(crate) rows: Vec<ListRow<S>>,
    pub(crate) next: Option<Cursor>,
}

/// A game's summary, with what is read from elsewhere.
#[derive(FromRow)]
pub(crate) struct ListRow<S> {
    rank: i64,
    pub(crate) game_id: GameId,
    pub(crate) title: Option<String>,
    /// Of its latest event.
    pub(crate) seq: i32,
    pub(crate) at: Timestamp,
    pub(crate) summary: Json<S>,
}

/// Which of a player's games to list, and in what order.
pub(crate) struct Filter<'a> {
    pub(crate) statuses: &'a [&'a str],
    pub(crate) only_waiting: bool,
    pub(crate) by_last_change: bool,
}

impl Paging {
    /// One row beyond the page tells whether there is another.
    fn rows(&self) -> i64 {
        i64::from(self.limit) + 1
    }

    fn page<S>(&self, mut rows: Vec<ListRow<S>>) -> Listed<S> {
        let more = rows.len() > usize::from(self.limit);
        rows.truncate(self.limit.into());
        let next =
            rows.last().filter(|_| more).map(|last| Cursor { rank: last.rank, game: last.game_id });
        Listed { rows, next }
    }
}

impl Store {
    /// Public games with any of `statuses`, newest first.
    pub(crate) async fn public_games<S: DeserializeOwned + Send + Unpin + 'static>(
        &self,
        statuses: &[&str],
        paging: &Paging,
    ) -> Result<Listed<S>> {
        // A page from the index for each status, so that no list sorts every public game.
        let rows = sqlx::query_as(
            "SELECT (extract(epoch FROM created_at) * 1000)::bigint AS rank, game_id, title, seq, at, summary::json
             FROM unnest($1::text[]) AS wanted, LATERAL (
                 SELECT created_at, game_id, summary FROM summaries
                 WHERE public AND status = wanted AND (created_at, game_id) < ($2, $3)
                 ORDER BY created_at DESC, game_id DESC LIMIT $4
             ) AS page JOIN games USING (game_id), LATERAL (
                 SELECT seq, at FROM events WHERE game_id = page.game_id ORDER BY seq DESC LIMIT 1
             ) AS latest
             ORDER BY created_at DESC, game_id DESC LIMIT $4",
        )
        .bind(statuses)
        .bind(Timestamp::from_millis(paging.after.map_or(i64::MAX, |after| after.rank)))
        .bind(paging.after.map_or(GameId(uuid::Uuid::max()), |after| after.game))
        .bind(paging.rows())
        .fetch_all(&self.pool)
        .await?;
        Ok(paging.page(rows))
    }

    /// A player's games. Unless by last change: those with a clock running, soonest first, then the rest, newest first.
    pub(crate) async fn games_of<S: DeserializeOwned + Send + Unpin + 'static>(
        &self,
        player: PlayerId,
        kind: &str,
        filter: &Filter<'_>,
        paging: &Paging,
    ) -> Result<Listed<S>> {
        let rows = sqlx::query_as(
            "SELECT rank, game_id, title, seq, at, summary::json FROM (
                 SELECT rank, game_id, summary
                 FROM seats JOIN summaries USING (game_id, status), LATERAL (
                     SELECT CASE
                         WHEN $8 THEN 1e15 - extract(epoch FROM
                             (SELECT at FROM events WHERE game_id = seats.game_id ORDER BY seq DESC LIMIT 1)) * 1000
                         WHEN status = 'playing' AND due_at IS NOT NULL THEN extract(epoch FROM due_at) * 1000
                         ELSE 1e15 - extract(epoch FROM created_at) * 1000
                     END::bigint AS rank
                 ) AS ranked
                 WHERE player_id = $1 AND kind = $2 AND status = ANY ($3)
                   AND (NOT $4 OR player_id = ANY (waiting_on))
                   AND ($5::bigint IS NULL OR (rank, game_id) > ($5, $6))
                 ORDER BY rank, game_id LIMIT $7
             ) AS page JOIN games USING (game_id), LATERAL (
                 SELECT seq, at FROM events WHERE game_id = page.game_id ORDER BY seq DESC LIMIT 1
             ) AS latest
             ORDER BY rank, game_id",
        )
        .bind(player)
        .bind(kind)
        .bind(filter.statuses)
        .bind(filter.only_waiting)
        .bind(paging.after.map(|after| after.rank))
        .bind(paging.after.map(|after| after.game))
        .bind(paging.rows())
        .bind(filter.by_last_change)
        .fetch_all(&self.pool)
        .await?;
        Ok(paging.page(rows))
    }

    pub(crate) async fn game_ids_of(
        &self,
        player: PlayerId,
        kind: &str,
        statuses: &[&str],
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_id FROM seats JOIN summaries USING (game_id, status)
             WHERE player_id = $1 AND kind = $2 AND status = ANY ($3)",
        );
        Ok(query.bind(player).bind(kind).bind(statuses).fetch_all(&self.pool).await?)
    }

    /// How many lobbies `player` is waiting in.
    pub(crate) async fn count_open_games(&self, player: PlayerId) -> Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM seats WHERE player_id = $1 AND status = 'open'",
        );
        Ok(query.bind(player).fetch_one(&self.pool).await?)
    }

    /// The games that have been due the longest.
    pub(crate) async fn due_games(&self, now: Timestamp, limit: u16) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_id FROM summaries WHERE due_at <= $1 ORDER BY due_at LIMIT $2",
        );
        Ok(query.bind(now).bind(i64::from(limit)).fetch_all(&self.pool).await?)
    }

    /// The games that have waited for a bot since `before` or earlier.
    pub(crate) async fn games_for_bots(
        &self,
        before: Timestamp,
        limit: u16,
    ) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_id FROM summaries
             WHERE bot_to_move
               AND (SELECT at FROM events WHERE game_id = summaries.game_id ORDER BY seq DESC LIMIT 1) <= $1
             LIMIT $2",
        );
        Ok(query.bind(before).bind(i64::from(limit)).fetch_all(&self.pool).await?)
    }

    /// The games whose clocks ran through `outage` and have had no event since.
    pub(crate) async fn games_owed(&self, outage: Outage) -> Result<Vec<GameId>> {
        let query = sqlx::query_scalar(
            "SELECT game_id FROM summaries
             WHERE status = 'playing' AND due_at IS NOT NULL
               AND (SELECT at FROM events WHERE game_id = summaries.game_id ORDER BY seq DESC LIMIT 1) < $1
             ORDER BY due_at",
        );
        Ok(query.bind(outage.ended).fetch_all(&self.pool).await?)
    }
}
