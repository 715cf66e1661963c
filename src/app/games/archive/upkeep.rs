//! Checking stored games, and making their projections again. Both are safe beside live play.

use super::{Archive, KINDS, Stored};
use crate::{
    app::error::{Error, Result},
    domain::{
        log::GameId,
        record::{PublicKey, Record, Signature, verify_log},
    },
    store::{Appended, StoreError},
};

const MAX_ATTEMPTS: usize = 100;

impl Archive {
    /// A page of game ids, in order. An empty one is the end.
    pub(crate) async fn game_ids(&self, after: Option<GameId>) -> Result<Vec<GameId>> {
        Ok(self.store.game_ids(after).await?)
    }

    /// Succeeds if the game's log verifies and its projections are what the log gives.
    pub(crate) async fn check(&self, id: GameId) -> Result<()> {
        for _ in 0..MAX_ATTEMPTS {
            let stored = self.stored(id).await?.ok_or_else(|| broken(NO_GAME))?;
            stored.verify()?;
            let fresh = stored.folded()?;
            match self.store.differences(fresh.seq, &fresh.projections).await? {
                Some(stale) if stale.is_empty() => return Ok(()),
                Some(stale) => {
                    let stale = stale.join(", ");
                    return Err(broken(format!(
                        "projections differ from the log ({stale}); run `tikis rebuild`"
                    )));
                }
                None => {}
            }
        }
        Err(Error::Busy)
    }

    pub(crate) async fn rebuild(&self, id: GameId) -> Result<()> {
        for _ in 0..MAX_ATTEMPTS {
            let Some(stored) = self.stored(id).await? else {
                for table in KINDS.iter().flat_map(|kind| (kind.tables)()) {
                    self.store.forget_projection(id, table).await?;
                }
                let logged = !self.store.entries(id, 1, 1).await?.is_empty();
                return if logged { Err(broken(NO_GAME)) } else { Ok(()) };
            };
            let fresh = stored.folded()?;
            // Those that are right are not touched, so their games are never held up.
            if self
                .store
                .differences(fresh.seq, &fresh.projections)
                .await?
                .is_some_and(|stale| stale.is_empty())
                || self.store.replace_projections(id, fresh.seq, &fresh.projections).await?
                    == Appended::Committed
            {
                return Ok(());
            }
        }
        Err(Error::Busy)
    }
}

const NO_GAME: &str = "it has events or projections, but no row in `games`";

fn broken(why: impl ToString) -> Error {
    StoreError::Broken(why.to_string()).into()
}

impl Stored {
    fn verify(&self) -> Result<()> {
        verify_log(self.id, &self.metadata.secret, &self.log).map_err(broken)?;
        let Some(signed) = &self.metadata.signed else { return Ok(()) };
        let (key, signature) = (PublicKey(signed.public_key), Signature(signed.signature));
        let (secret, last) = (self.metadata.secret.clone(), self.log.last().cloned());
        let holds = Record::already_signed(
            self.id,
            secret,
            Vec::new(),
            Vec::from_iter(last),
            key,
            signature,
        )
        .signature_holds();
        holds
            .then_some(())
            .ok_or_else(|| broken("the signature that it was imported with does not fit"))
    }
}
