//! Dealing with reported messages.

use uuid::Uuid;

use super::Operator;
use crate::{
    app::error::{Error, Result},
    store::{operator_actions::OperatorAction, reports::Report},
};

const MAX_LISTED: i64 = 200;

impl Operator {
    /// Oldest first.
    pub(crate) async fn reports(&self) -> Result<Vec<Report>> {
        Ok(self.node.store.open_reports(MAX_LISTED).await?)
    }

    /// Closes every report of that message.
    pub(crate) async fn close_report(&self, id: Uuid, delete_message: bool) -> Result<()> {
        let mut write = self.node.store.begin().await?;
        let report = write.close_report(id).await?.ok_or_else(|| {
            Error::NotFound("There is no such report, or it has been closed.".into())
        })?;
        let action = if delete_message {
            write.delete_message(report.game, report.number).await?;
            OperatorAction::DeleteMessage
        } else {
            OperatorAction::DismissReport
        };
        let message = format!("message {} of game {}", report.number, report.game);
        self.record(&mut write, action, Some(report.writer), Some(&message)).await?;
        Ok(write.commit().await?)
    }
}
