//! Counting the mail that people ask for, for the limits on it.

use serde::Serialize;
use sqlx::query_as;

use super::{Result, Transaction};
use crate::domain::log::{PlayerId, Timestamp};

/// When the past day's mails of one type were asked for, latest first.
pub(crate) struct RecentMail {
    pub(crate) from_player: Vec<Timestamp>,
    pub(crate) to_address: Vec<Timestamp>,
    /// Those to the address since it unsubscribed.
    pub(crate) since_opt_out: Vec<Timestamp>,
}

impl Transaction {
    /// Counts one more mail like this, and gives those before it.
    pub(crate) async fn count_mail(
        &mut self,
        player: Option<PlayerId>,
        email: &str,
        mail: &impl Serialize,
        now: Timestamp,
    ) -> Result<RecentMail> {
        self.lock_address(email).await?;
        let query = query_as!(
            RecentMail,
            r#"WITH this AS (
                   INSERT INTO letters_asked VALUES ($1, sha256(convert_to($2, 'UTF8')), $3::jsonb ->> 'type', $4)
                   RETURNING email_hash AS address, type
               ), recent AS (
                   SELECT player_id = $1 AS from_player, email_hash = address AS to_address, at, since
                   FROM this JOIN letters_asked USING (type) LEFT JOIN opt_outs USING (email_hash)
                   WHERE (player_id = $1 OR email_hash = address) AND at > $4 - interval '1 day'
               )
               SELECT ARRAY(SELECT at FROM recent WHERE from_player ORDER BY at DESC) AS "from_player!: _",
                      ARRAY(SELECT at FROM recent WHERE to_address ORDER BY at DESC) AS "to_address!: _",
                      ARRAY(SELECT at FROM recent WHERE to_address AND at > since ORDER BY at DESC) AS "since_opt_out!: _""#,
            player.map(|player| player.0),
            email,
            serde_json::to_value(mail)?,
            now.to_utc(),
        );
        Ok(query.fetch_one(&mut *self.sql).await?)
    }
}
