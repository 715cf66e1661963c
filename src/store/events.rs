//! Reading logs, and what is kept beside them.

use serde::{Serialize, Serializer};
use sqlx::{Row, postgres::PgRow, types::Json};

use super::{Result, Store};
use crate::{
    domain::log::{Data, Entry, GameId, Secret, Seq},
    util::keys::random_key,
};

/// What a game has that must not be in its log.
#[derive(Serialize)]
pub(crate) struct Beside {
    pub(crate) kind: String,
    #[serde(serialize_with = "secret_as_hex")]
    pub(crate) secret: Secret,
    #[serde(flatten)]
    pub(crate) keys: Keys,
    /// The names of people at the table who have no account, in seat order.
    pub(crate) guests: Vec<String>,
    pub(crate) signed: Option<Signed>,
    pub(crate) title: Option<String>,
}

/// What a private game's players can hand out.
#[derive(Clone, Serialize)]
pub(crate) struct Keys {
    pub(crate) invite: String,
    pub(crate) watch_key: String,
}

impl Keys {
    pub(crate) fn random() -> Self {
        Self { invite: random_key::<16>(), watch_key: random_key::<16>() }
    }
}

/// The signature that an imported game came with.
#[derive(Serialize)]
pub(crate) struct Signed {
    #[serde(serialize_with = "as_hex")]
    pub(crate) public_key: [u8; 32],
    #[serde(serialize_with = "as_hex")]
    pub(crate) signature: [u8; 64],
}

fn as_hex<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&hex::encode(bytes))
}

fn secret_as_hex<S: Serializer>(secret: &Secret, to: S) -> Result<S::Ok, S::Error> {
    as_hex(&secret.reveal(), to)
}

impl Store {
    pub(crate) async fn beside(&self, game: GameId) -> Result<Option<Beside>> {
        let query = sqlx::query(
            "SELECT kind, secret, invite, watch_key, guests, signed_by, signature, title
             FROM games WHERE game_id = $1",
        );
        Ok(query.bind(game).try_map(beside).fetch_optional(&self.pool).await?)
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

    /// Those of the games that have gone beyond the seq given for each, with how far.
    pub(crate) async fn games_beyond(&self, known: &[(GameId, Seq)]) -> Result<Vec<(GameId, Seq)>> {
        let (games, seqs): (Vec<_>, Vec<_>) =
            known.iter().map(|&(game, seq)| (game, i64::from(seq))).unzip();
        let query = sqlx::query_as::<_, (GameId, i32)>(
            "SELECT game_id, latest.seq FROM unnest($1, $2) AS known (game_id, seq), LATERAL (
                 SELECT seq FROM events WHERE game_id = known.game_id AND seq > known.seq
                 ORDER BY seq DESC LIMIT 1
             ) AS latest",
        );
        let rows = query.bind(games).bind(seqs).fetch_all(&self.pool).await?;
        Ok(rows.into_iter().map(|(game, seq)| (game, seq.cast_unsigned())).collect())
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

fn beside(row: PgRow) -> sqlx::Result<Beside> {
    let signed = Option::zip(row.try_get("signed_by")?, row.try_get("signature")?);
    Ok(Beside {
        kind: row.try_get("kind")?,
        secret: Secret::from_bytes(row.try_get("secret")?),
        keys: Keys { invite: row.try_get("invite")?, watch_key: row.try_get("watch_key")? },
        guests: row.try_get("guests")?,
        title: row.try_get("title")?,
        signed: signed.map(|(public_key, signature)| Signed { public_key, signature }),
    })
}
