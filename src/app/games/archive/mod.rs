//! Whole logs, of any game: their records, and the operator's checks and moves.

mod import;
mod signing;
mod upkeep;

pub(crate) use self::{import::Imported, signing::ServerKeys};
use super::{
    host::{Hosted, project},
    whole_logs::READERS,
};
use crate::{
    app::error::{Error, Result},
    domain::{
        log::{Entry, GameId, Secret, Seq},
        record::{Label, PublicKey, Record, Signature},
        rules::Game,
        stacking::Stacking,
    },
    store::{Beside, Projected, Store, StoreError},
};

/// Folds a log of one kind of game into its projections.
type Project = fn(GameId, &Secret, &[Entry]) -> Result<Projected>;

/// Every game that this version hosts. Nothing else in the archive knows one from another.
const KINDS: [(&str, Project); 2] =
    [(Game::KIND, project::<Game>), (Stacking::KIND, project::<Stacking>)];

pub(crate) struct Archive {
    store: Store,
}

/// A game as it is stored.
struct Stored {
    id: GameId,
    beside: Beside,
    log: Vec<Entry>,
}

impl Stored {
    fn projected(&self) -> Result<Projected> {
        let unknown =
            || StoreError::Broken(format!("this version hosts no `{}`", self.beside.kind));
        let (_, project) =
            KINDS.iter().find(|(kind, _)| *kind == self.beside.kind).ok_or_else(unknown)?;
        project(self.id, &self.beside.secret, &self.log)
    }
}

impl Archive {
    pub(crate) fn new(store: Store) -> Self {
        Self { store }
    }

    /// The game's record, once it has ended. An imported game keeps the signature that it came with.
    pub(crate) async fn record(&self, id: GameId) -> Result<Record> {
        let (stored, projected) = READERS
            .study(self.stored(id), |stored| {
                let stored = stored.ok_or_else(Error::no_such_game)?;
                stored.projected().map(|projected| (stored, projected))
            })
            .await?;
        if !["finished", "cancelled"].contains(&projected.projection.status) {
            return Err(Error::not_finished());
        }
        let Stored { beside: Beside { secret, guests, signed, .. }, log, .. } = stored;
        let mut names = self.store.names(&projected.projection.players).await?;
        let guests = guests.into_iter().map(|name| Label { player_id: None, name: Some(name) });
        let players = projected
            .projection
            .players
            .iter()
            .map(|&player| Label::new(player, names.remove(&player)));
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
        let Some(beside) = self.store.beside(id).await? else { return Ok(None) };
        Ok(Some(Stored { id, beside, log: self.store.entries(id, 1, Seq::MAX).await? }))
    }
}
