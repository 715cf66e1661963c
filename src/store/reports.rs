//! Messages that readers have reported to the operator.

use serde::Serialize;
use sqlx::{query, query_as, query_scalar};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Result, Store, Transaction};
use crate::domain::log::{GameId, PlayerId, Timestamp};

/// A message that a reader has reported.
#[derive(Serialize, ToSchema)]
pub(crate) struct Report {
    pub(crate) id: Uuid,
    game_id: GameId,
    /// The message's number in its game.
    number: i32,
    /// As it was when it was reported, even if its writer has deleted it since.
    pub(crate) text: String,
    pub(crate) reason: Option<String>,
    pub(crate) writer_id: PlayerId,
    /// Null once the writer is erased.
    pub(crate) writer_name: Option<String>,
    /// Who admitted the writer. Null if no player did.
    pub(crate) sponsor_id: Option<PlayerId>,
    /// Null once that player is erased.
    pub(crate) sponsor_name: Option<String>,
    reporter_id: PlayerId,
    pub(crate) reporter_name: String,
    pub(crate) reported_at: Timestamp,
}

pub(crate) struct ClosedReport {
    pub(crate) game: GameId,
    pub(crate) number: i32,
    pub(crate) writer: PlayerId,
}

impl Store {
    /// Oldest first.
    pub(crate) async fn open_reports(&self, limit: i64) -> Result<Vec<Report>> {
        let query = query_as!(
            Report,
            r#"SELECT report_id AS id, game_id AS "game_id: _", number, reports.text AS "text!", reason,
                      writer_id AS "writer_id: _", (SELECT name FROM players WHERE player_id = writer_id) AS writer_name,
                      sponsor_id AS "sponsor_id: _", (SELECT name FROM players WHERE player_id = sponsor_id) AS sponsor_name,
                      reporter_id AS "reporter_id: _", reporter.name AS reporter_name, reported_at AS "reported_at: _"
               FROM reports JOIN players AS reporter ON reporter.player_id = reporter_id
               WHERE reports.text IS NOT NULL ORDER BY reported_at, report_id LIMIT $1"#,
            limit
        );
        Ok(query.fetch_all(&self.pool).await?)
    }
}

impl Transaction {
    /// Does nothing if `reporter` has reported that message before.
    pub(crate) async fn add_report(
        &mut self,
        game: GameId,
        number: i32,
        reporter: PlayerId,
        reason: Option<&str>,
        now: Timestamp,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO reports (game_id, number, reporter_id, writer_id, sponsor_id, text, reason, reported_at)
             SELECT game_id, number, $3, player_id, admitted_by, text, $4, $5
             FROM messages LEFT JOIN admissions USING (player_id) WHERE game_id = $1 AND number = $2
             ON CONFLICT DO NOTHING",
            game.0,
            number,
            reporter.0,
            reason,
            now.to_utc()
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }

    /// Closes every report of the same message. `None` if this one is not open.
    pub(crate) async fn close_report(&mut self, report: Uuid) -> Result<Option<ClosedReport>> {
        let query = query_as!(
            ClosedReport,
            r#"WITH closed AS (
                   UPDATE reports SET text = NULL, reason = NULL, sponsor_id = NULL
                   WHERE text IS NOT NULL AND (game_id, number) = (
                       SELECT game_id, number FROM reports WHERE report_id = $1 AND text IS NOT NULL
                   )
                   RETURNING game_id, number, writer_id
               )
               SELECT game_id AS "game: _", number, writer_id AS "writer: _" FROM closed LIMIT 1"#,
            report
        );
        Ok(query.fetch_optional(&mut *self.sql).await?)
    }

    /// Whether a report of one of `writer`'s messages is open.
    pub(crate) async fn is_reported(&mut self, writer: PlayerId) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT EXISTS (SELECT FROM reports WHERE writer_id = $1 AND text IS NOT NULL) AS "is!""#,
            writer.0
        );
        Ok(query.fetch_one(&mut *self.sql).await?)
    }
}
