//! Fetching new messages from the folder. Every node does, and each reply still counts once.
//!
//! New messages are told by their UID, not by being unread, since the mailbox's owner may open one
//! first. Each gets one short attempt. If that fails it is left to `retrying`, so the cursor always
//! moves on, and no message holds up the next.

use std::{convert::Infallible, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::{sync::Notify, time::timeout};

use super::{Connection, Folder};
use crate::{
    adapters::mail::{Mail, Received},
    app::{
        data::{PendingMessage, StoreError},
        error::Error,
        jobs::in_time,
    },
    util::metrics::METRICS,
};

const FIRST_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(30);
const TIME_TO_FETCH: Duration = Duration::from_secs(5);
const TIME_TO_ACT: Duration = Duration::from_secs(2);
/// After this, a first attempt has ended or its node has died.
const FIRST_ATTEMPT_MS: u64 = 3000;
const FIRST_RETRY_MS: u64 = 1000;

/// One node's reading of the folder.
pub(super) struct Reader<'a> {
    pub(super) mail: &'a Mail,
    pub(super) folder: &'a Folder,
    /// What the store knows the folder by.
    pub(super) name: String,
    /// Tells `retrying` of a message that has been left to it.
    pub(super) deferred: Notify,
}

impl Mail {
    /// Runs for as long as the server does, if there is a folder.
    pub(crate) async fn fetch_replies(self: Arc<Self>) {
        let Some(folder) = &self.settings.folder else { return };
        let reader =
            Reader { mail: &self, folder, name: folder.to_string(), deferred: Notify::new() };
        tokio::join!(reader.fetch_new(), reader.retry_pending());
    }
}

impl Reader<'_> {
    async fn fetch_new(&self) {
        let mut wait = FIRST_WAIT;
        loop {
            let Err(error) = self.follow(&mut wait).await;
            METRICS.imap_connected.set(0);
            tracing::warn!("cannot fetch replies; trying again in {} s: {error:#}", wait.as_secs());
            tokio::time::sleep(wait).await;
            wait = (wait * 2).min(LONGEST_WAIT);
        }
    }

    async fn follow(&self, wait: &mut Duration) -> Result<Infallible> {
        let mut connection = self.folder.open().await?;
        let how = if connection.can_idle { "IDLE" } else { "polling" };
        tracing::info!("fetching replies from {}, by {how}", self.name);
        METRICS.imap_connected.set(1);
        let mut unfetched = None;
        loop {
            connection = match self.catch_up(connection, &mut unfetched).await? {
                Some(connection) => connection.wait().await?,
                None => self.folder.open().await?,
            };
            *wait = FIRST_WAIT;
        }
    }

    /// Gives the connection back, unless a message could not be fetched. `unfetched` is the last such.
    async fn catch_up(
        &self,
        mut connection: Connection,
        unfetched: &mut Option<u32>,
    ) -> Result<Option<Connection>> {
        let (node, validity) = (&self.mail.node, connection.uid_validity);
        let cursor = in_time(node.mail.cursor(&self.name, validity)).await?;
        for uid in connection.uids_after(cursor.last_uid, cursor.since).await? {
            let fetched = timeout(TIME_TO_FETCH, connection.peek(uid)).await;
            let due_at = node.clock.now().plus(FIRST_ATTEMPT_MS);
            let message =
                PendingMessage { uid_validity: validity, uid, thread: None, failures: 0, due_at };
            match fetched.context("the IMAP server was slow to give the message").flatten() {
                Ok(raw) => self.attempt_new(&mut connection, message, raw).await?,
                Err(error) => {
                    // The first time, the connection may be at fault, and replies keep their order.
                    if unfetched.replace(uid) == Some(uid) {
                        self.defer(message, format!("{error:#}")).await?;
                    }
                    return Ok(None);
                }
            }
        }
        Ok(Some(connection))
    }

    /// An error is one that the next message would meet too.
    async fn attempt_new(
        &self,
        connection: &mut Connection,
        message: PendingMessage,
        raw: Vec<u8>,
    ) -> Result<()> {
        let identified = match in_time(self.mail.identify(raw, None)).await {
            Ok(identified) => identified,
            Err(error) if error.may_pass() => return Err(error.into()),
            Err(error) => return self.defer(message, error.cause()).await,
        };
        let message = PendingMessage { thread: identified.thread(), ..message };
        if message.thread.is_none() {
            self.mail.deal_with(identified).await?;
            return self.pass(&message).await;
        }
        // Before the attempt, so that even a message that ends the process is not first after a restart.
        let must_wait = self.keep(&message).await?;
        self.pass(&message).await?;
        if must_wait {
            self.deferred.notify_one();
            return Ok(());
        }
        let dealt_with = timeout(TIME_TO_ACT, self.mail.deal_with(identified)).await;
        match dealt_with.unwrap_or(Err(Error::Store(StoreError::too_slow()))) {
            Ok(received) => self.finish(connection, &message, received).await,
            // The seat's later replies would fail too, or overtake this one.
            Err(error) if error.may_pass() => self.defer(message, error.cause()).await,
            Err(error) => {
                self.defer(PendingMessage { thread: None, ..message }, error.cause()).await
            }
        }
    }

    async fn defer(&self, message: PendingMessage, why: String) -> Result<()> {
        tracing::warn!(uid = message.uid, "a mail will be tried again later: {why}");
        let due_at = self.mail.node.clock.now().plus(FIRST_RETRY_MS);
        self.keep(&PendingMessage { due_at, ..message }).await?;
        self.deferred.notify_one();
        self.pass(&message).await
    }

    /// Moves the cursor past it.
    async fn pass(&self, message: &PendingMessage) -> Result<()> {
        Ok(in_time(self.mail.node.mail.pass(&self.name, message)).await?)
    }

    /// Whether it must wait for an earlier message.
    pub(super) async fn keep(&self, message: &PendingMessage) -> Result<bool> {
        Ok(in_time(self.mail.node.mail.keep_pending(&self.name, message)).await?)
    }

    pub(super) async fn forget(&self, message: &PendingMessage) -> Result<()> {
        Ok(in_time(self.mail.node.mail.forget_pending(&self.name, message)).await?)
    }

    pub(super) async fn finish(
        &self,
        connection: &mut Connection,
        message: &PendingMessage,
        received: Received,
    ) -> Result<()> {
        self.forget(message).await?;
        match received {
            Received::Answered | Received::Duplicate | Received::Looping => {
                connection.mark_read(message.uid).await
            }
            // Our own mail is automatic too, and is here if the mailbox's owner plays.
            Received::Automatic | Received::UnknownAddress => Ok(()),
        }
    }
}
