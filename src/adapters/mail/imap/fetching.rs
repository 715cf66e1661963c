//! Fetching replies from the folder. Every node does, and each reply still counts once.
//!
//! New messages are told by their UID, not by being unread, since the mailbox's owner may open one first.

use std::{collections::BTreeSet, convert::Infallible, sync::Arc, time::Duration};

use anyhow::Result;

use super::{Connection, Folder};
use crate::{
    adapters::mail::{Mail, Received},
    app::jobs::in_time,
    util::metrics::METRICS,
};

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

impl Mail {
    /// Runs for as long as the server does, if there is a folder.
    pub(crate) async fn fetch_replies(self: Arc<Self>) {
        let Some(folder) = &self.settings.folder else { return };
        let mut wait = FIRST_WAIT;
        loop {
            let Err(error) = self.follow(folder, &mut wait).await;
            METRICS.imap_connected.set(0);
            tracing::warn!("cannot fetch replies; trying again in {} s: {error:#}", wait.as_secs());
            tokio::time::sleep(wait).await;
            wait = (wait * 2).min(LONGEST_WAIT);
        }
    }

    async fn follow(&self, folder: &Folder, wait: &mut Duration) -> Result<Infallible> {
        let mut connection = folder.open().await?;
        let how = if connection.can_idle { "IDLE" } else { "polling" };
        tracing::info!("fetching replies from {folder}, by {how}");
        METRICS.imap_connected.set(1);
        let mut handled = BTreeSet::new();
        loop {
            self.catch_up(&folder.to_string(), &mut connection, &mut handled).await?;
            connection = connection.wait().await?;
            *wait = FIRST_WAIT;
        }
    }

    /// A message that fails holds the cursor back, and so is tried again, but it holds up no other.
    /// `handled` has those beyond the cursor that are done.
    async fn catch_up(
        &self,
        folder: &str,
        connection: &mut Connection,
        handled: &mut BTreeSet<u32>,
    ) -> Result<()> {
        let (store, validity) = (&self.node.store, connection.uid_validity);
        let cursor = in_time(store.imap_cursor(folder, validity, self.node.clock.now())).await?;
        handled.retain(|&uid| uid > cursor.last_uid);
        let mut none_failed = true;
        for uid in connection.uids_after(cursor.last_uid, cursor.since).await? {
            if !handled.contains(&uid) && self.handle(connection, uid).await? {
                handled.insert(uid);
            }
            none_failed &= handled.contains(&uid);
            if none_failed {
                in_time(store.advance_imap_cursor(folder, validity, uid)).await?;
            }
        }
        Ok(())
    }

    /// False if the message is to be tried again.
    async fn handle(&self, connection: &mut Connection, uid: u32) -> Result<bool> {
        let Some(raw) = connection.peek(uid).await? else { return Ok(false) };
        match in_time(self.receive(raw, None)).await {
            Ok(Received::Answered | Received::Duplicate | Received::Looping) => {
                connection.mark_read(uid).await?
            }
            // Our own mail is automatic too, and is here if the mailbox's owner plays.
            Ok(Received::Automatic | Received::UnknownAddress) => {}
            // Later replies would fail too, or overtake this one.
            Err(error) if error.may_pass() => return Err(error.into()),
            Err(error) => {
                tracing::error!(uid, "cannot act on a reply, which will be tried again: {error}");
                return Ok(false);
            }
        }
        Ok(true)
    }
}
