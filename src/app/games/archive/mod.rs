//! Whole logs, of any game: their records, and the operator's checks and moves.

mod import;
mod signing;
mod upkeep;

pub(crate) use self::{import::Imported, signing::ServerKeys};
use super::repository::{self, Aggregate, Change};
use crate::{
    app::{
        blocking::READERS,
        error::{Conflict, Error, Result},
    },
    domain::{
        log::{Entry, GameId, PlayerId, Secret, Seq},
        record::{Label, PublicKey, Record, Signature},
        rules::Game,
        stacking::Stacking,
    },
    store::{GameMetadata, Rows, Store, StoreError, Table},
};

/// A kind of game, with its type erased.
struct Kind {
    name: &'static str,
    tables: fn() -> Vec<&'static Table>,
    fold: fn(GameId, &Secret, &[Entry]) -> Result<Folded>,
}

/// Every game that this version hosts. Nothing else in the archive knows one from another.
const KINDS: [Kind; 2] = [kind::<Game>(), kind::<Stacking>()];

const fn kind<G: Aggregate>() -> Kind {
    Kind {
        name: G::KIND,
        tables: || G::PROJECTIONS.iter().map(|it| it.table).collect(),
        fold: fold::<G>,
    }
}

/// What a whole log comes to.
struct Folded {
    seq: Seq,
    has_ended: bool,
    players: Vec<PlayerId>,
    projections: Vec<Rows>,
}

fn fold<G: Aggregate>(game_id: GameId, secret: &Secret, log: &[Entry]) -> Result<Folded> {
    let mut events = Vec::with_capacity(log.len());
    let ledger = repository::fold::<G>(secret.clone(), log, |entry, event| {
        events.push((entry.head(), event))
    })?;
    let created_at = log.first().map_or(ledger.head().at, |first| first.at);
    let after = ledger.game();
    Ok(Folded {
        seq: ledger.head().seq,
        has_ended: ["finished", "cancelled"].contains(&after.status_name()),
        players: after.players(),
        projections: Change { game_id, created_at, before: None, events: &events, after }
            .projected()?,
    })
}

pub(crate) struct Archive {
    store: Store,
}

/// A game as it is stored.
struct Stored {
    id: GameId,
    metadata: GameMetadata,
    log: Vec<Entry>,
}

impl Stored {
    fn folded(&self) -> Result<Folded> {
        let unknown =
            || StoreError::Broken(format!("this version hosts no `{}`", self.metadata.kind));
        let kind = KINDS.iter().find(|kind| kind.name == self.metadata.kind).ok_or_else(unknown)?;
        (kind.fold)(self.id, &self.metadata.secret, &self.log)
    }
}

impl Archive {
    pub(crate) fn new(store: Store) -> Self {
        Self { store }
    }

    /// The game's record, once it has ended. An imported game keeps the signature that it came with.
    pub(crate) async fn record(&self, id: GameId) -> Result<Record> {
        let (stored, folded) = READERS
            .run(self.stored(id), |stored| {
                let stored = stored.ok_or_else(Error::no_such_game)?;
                stored.folded().map(|folded| (stored, folded))
            })
            .await?;
        if !folded.has_ended {
            return Err(Conflict::NotFinished.into());
        }
        let Stored { metadata: GameMetadata { secret, guests, signed, .. }, log, .. } = stored;
        let mut names = self.store.names(&folded.players).await?;
        let guests = guests.into_iter().map(|name| Label { player_id: None, name: Some(name) });
        let players =
            folded.players.iter().map(|&player| Label::new(player, names.remove(&player)));
        let labels = guests.chain(players).collect();
        Ok(match signed {
            Some(signed) => {
                let (key, signature) = (PublicKey(signed.public_key), Signature(signed.signature));
                Record::already_signed(id, secret, labels, log, key, signature)
            }
            None => Record::sign(id, secret, labels, log, &self.signing_key().await?),
        })
    }

    async fn stored(&self, id: GameId) -> Result<Option<Stored>> {
        let Some(metadata) = self.store.metadata(id).await? else { return Ok(None) };
        Ok(Some(Stored { id, metadata, log: self.store.entries(id, 1, Seq::MAX).await? }))
    }
}
