//! Counting the mail that people ask for, for the limits on it.

use serde::Serialize;
use sqlx::{query, query_as};

use super::{Result, Transaction};
use crate::domain::log::{PlayerId, Timestamp};

/// Which of the server's daily caps a mail counts against.
#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub(crate) enum MailCap {
    Shared,
    /// Kept for members' confirmations.
    Members,
}

/// When the past day's mails were asked for, latest first.
#[derive(Default)]
pub(crate) struct RecentMail {
    /// These three are of one type of mail.
    pub(crate) from_player: Vec<Timestamp>,
    /// Under any +tag.
    pub(crate) to_address: Vec<Timestamp>,
    /// Those to the address since it unsubscribed.
    pub(crate) since_opt_out: Vec<Timestamp>,
    pub(crate) in_shared_cap: Vec<Timestamp>,
    pub(crate) in_members_cap: Vec<Timestamp>,
    pub(crate) in_members_cap_from_player: Vec<Timestamp>,
}

impl Transaction {
    /// Other mail to `email`, and all other mail that a player asks for, waits for this transaction.
    pub(crate) async fn recent_mail(
        &mut self,
        player: Option<PlayerId>,
        email: &str,
        mail: &impl Serialize,
        now: Timestamp,
    ) -> Result<RecentMail> {
        self.lock_name(email).await?;
        if player.is_some() {
            self.lock_name("the caps on mail").await?;
        }
        let query = query_as!(
            RecentMail,
            r#"WITH this AS (SELECT sha256(convert_to(mailbox($2), 'UTF8')) AS address, $3::jsonb ->> 'type' AS type),
               opt_out AS (
                   SELECT min(since) AS since FROM this, opt_outs
                   WHERE email_hash IN (address, sha256(convert_to($2, 'UTF8'))) OR mailbox_hash = address
               ),
               alike AS (
                   SELECT player_id = $1 AS from_player, email_hash = address AS to_address, at, since
                   FROM this JOIN letters_asked USING (type), opt_out
                   WHERE (player_id = $1 OR email_hash = address) AND at > $4::timestamptz - interval '1 day'
               ),
               capped AS (SELECT * FROM letters_asked WHERE cap IS NOT NULL AND at > $4 - interval '1 day')
               SELECT ARRAY(SELECT at FROM alike WHERE from_player ORDER BY at DESC) AS "from_player!: _",
                      ARRAY(SELECT at FROM alike WHERE to_address ORDER BY at DESC) AS "to_address!: _",
                      ARRAY(SELECT at FROM alike WHERE to_address AND at > since ORDER BY at DESC) AS "since_opt_out!: _",
                      ARRAY(SELECT at FROM capped WHERE cap = 'shared' ORDER BY at DESC) AS "in_shared_cap!: _",
                      ARRAY(SELECT at FROM capped WHERE cap = 'members' ORDER BY at DESC) AS "in_members_cap!: _",
                      ARRAY(SELECT at FROM capped WHERE cap = 'members' AND player_id = $1 ORDER BY at DESC)
                          AS "in_members_cap_from_player!: _""#,
            player.map(|player| player.0),
            email,
            serde_json::to_value(mail)?,
            now.to_utc(),
        );
        Ok(query.fetch_one(&mut *self.sql).await?)
    }

    pub(crate) async fn count_mail(
        &mut self,
        player: Option<PlayerId>,
        email: &str,
        mail: &impl Serialize,
        cap: Option<MailCap>,
        now: Timestamp,
    ) -> Result<()> {
        let query = query!(
            "INSERT INTO letters_asked (player_id, email_hash, type, at, cap)
             VALUES ($1, sha256(convert_to(mailbox($2), 'UTF8')), $3::jsonb ->> 'type', $4, $5)",
            player.map(|player| player.0),
            email,
            serde_json::to_value(mail)?,
            now.to_utc(),
            cap as _
        );
        query.execute(&mut *self.sql).await?;
        Ok(())
    }
}
