//! Messages that readers have reported to the operator.

use serde::Serialize;
use sqlx::{query, query_as};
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
    pub(crate) writer_name: String,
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
                      writer.player_id AS "writer_id: _", writer.name AS writer_name,
                      reporter_id AS "reporter_id: _", reporter.name AS reporter_name, reported_at AS "reported_at: _"
               FROM reports JOIN messages USING (game_id, number) JOIN players AS writer USING (player_id)
                    JOIN players AS reporter ON reporter.player_id = reporter_id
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
            "INSERT INTO reports (game_id, number, reporter_id, text, reason, reported_at)
             SELECT game_id, number, $3, text, $4, $5 FROM messages WHERE game_id = $1 AND number = $2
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
                   UPDATE reports SET text = NULL, reason = NULL
                   WHERE text IS NOT NULL AND (game_id, number) = (
                       SELECT game_id, number FROM reports WHERE report_id = $1 AND text IS NOT NULL
                   )
                   RETURNING game_id, number
               )
               SELECT game_id AS "game: _", number, player_id AS "writer: _"
               FROM closed JOIN messages USING (game_id, number) LIMIT 1"#,
            report
        );
        Ok(query.fetch_optional(&mut *self.sql).await?)
    }
}
