//! How far the folder that replies come to has been read.

use sqlx::query;

use super::{Result, Store};
use crate::domain::log::Timestamp;

/// Where to go on reading.
pub(crate) struct ImapCursor {
    /// 0 for a folder that is new, or whose messages have been numbered anew.
    pub(crate) last_uid: u32,
    /// No message from before this can be a reply that still counts.
    pub(crate) since: Timestamp,
}

impl Store {
    pub(crate) async fn imap_cursor(
        &self,
        folder: &str,
        uid_validity: u32,
        now: Timestamp,
    ) -> Result<ImapCursor> {
        // A reply address lasts for 160 days. A folder that is new may be years older than the server.
        let query = query!(
            r#"SELECT (SELECT last_uid FROM imap_cursors WHERE folder = $1 AND uid_validity = $2),
                      greatest($3::timestamptz - interval '160 days', least($3, (SELECT min(since) FROM uptime)))
                          AS "since!: Timestamp""#,
            folder,
            i64::from(uid_validity),
            now.to_utc(),
        );
        let row = query.fetch_one(&self.pool).await?;
        let last_uid = row.last_uid.and_then(|uid| uid.try_into().ok()).unwrap_or(0);
        Ok(ImapCursor { last_uid, since: row.since })
    }

    pub(crate) async fn advance_imap_cursor(
        &self,
        folder: &str,
        uid_validity: u32,
        uid: u32,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO imap_cursors AS old VALUES ($1, $2, $3)
             ON CONFLICT (folder) DO UPDATE SET uid_validity = $2, last_uid = $3
                 WHERE old.uid_validity <> $2 OR old.last_uid < $3",
            folder,
            i64::from(uid_validity),
            i64::from(uid),
        );
        query.execute(&self.pool).await?;
        Ok(())
    }
}
