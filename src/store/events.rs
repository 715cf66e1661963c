//! Reading logs, and what is kept beside them.

use serde::{Serialize, Serializer};
use sqlx::{Row, postgres::PgRow, types::Json};

use super::{Result, Store};
use crate::log::{Data, Entry, GameId, Secret, Seq};

/// What a game has that must not be in its log.
#[derive(Serialize)]
pub(crate) struct Beside {
    #[serde(serialize_with = "as_hex")]
    pub(crate) secret: Secret,
    #[serde(flatten)]
    pub(crate) keys: Keys,
}

/// What a private game's players can hand out.
#[derive(Clone, Serialize)]
pub(crate) struct Keys {
    pub(crate) invite: String,
    pub(crate) watch_key: String,
}

fn as_hex<S: Serializer>(secret: &Secret, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&hex::encode(secret.reveal()))
}

impl Store {
    pub(crate) async fn beside(&self, game: GameId, kind: &str) -> Result<Option<Beside>> {
        let row: Option<([u8; 32], String, String)> = sqlx::query_as(
            "SELECT secret, invite, watch_key FROM games WHERE game_id = $1 AND kind = $2",
        )
        .bind(game)
        .bind(kind)
        .fetch_optional(&self.pool)
        .await?;
        Ok(row.map(|(secret, invite, watch_key)| Beside {
            secret: Secret::from_bytes(secret),
            keys: Keys { invite, watch_key },
        }))
    }

    /// The entries from `first` to `last`, both included, as far as the log goes.
    pub(crate) async fn entries(&self, game: GameId, first: Seq, last: Seq) -> Result<Vec<Entry>> {
        let query = sqlx::query(
            "SELECT seq, at, type, data, hash FROM events
             WHERE game_id = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq",
        );
        let query = query.bind(game).bind(i64::from(first)).bind(i64::from(last));
        Ok(query.try_map(entry).fetch_all(&self.pool).await?)
    }
}

fn entry(row: PgRow) -> sqlx::Result<Entry> {
    Ok(Entry {
        seq: row.try_get::<i32, _>(0)?.cast_unsigned(),
        at: row.try_get(1)?,
        kind: row.try_get(2)?,
        data: row.try_get::<Json<Data>, _>(3)?.0,
        hash: row.try_get(4)?,
    })
}
