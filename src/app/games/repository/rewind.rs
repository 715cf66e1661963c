//! A game as it was at an earlier event.

use std::sync::Arc;

use super::{Aggregate, Fold, LoadedGame, Repository};
use crate::{
    app::{
        blocking::{LogLimiter, READERS},
        error::{Error, Result},
        games::pages::Pages,
    },
    domain::log::{Entry, Ledger, Seq},
};

/// The events from one checkpoint to the next, and so the most that a step of a replay folds.
const CHECKPOINT_EVERY: Seq = 256;

impl<G: Aggregate> Repository<G> {
    /// `loaded` as it was at event `seq`.
    pub(crate) async fn rewind(
        &self,
        loaded: Arc<LoadedGame<G>>,
        seq: Seq,
    ) -> Result<Arc<LoadedGame<G>>> {
        self.rewind_at(&READERS, loaded, seq).await
    }

    pub(super) async fn rewind_at(
        &self,
        limiter: &LogLimiter,
        loaded: Arc<LoadedGame<G>>,
        seq: Seq,
    ) -> Result<Arc<LoadedGame<G>>> {
        let last = loaded.ledger.head().seq;
        if seq == last {
            return Ok(loaded);
        }
        if !(1..last).contains(&seq) {
            return Err(Error::Invalid(format!("`at` must be from 1 to {last}, not {seq}.")));
        }
        let ledger = limiter.run(self.fold_to(&loaded, seq)).await?;
        let present_players = Some(loaded.game().players().into());
        Ok(Arc::new(LoadedGame { ledger, present_players, ..LoadedGame::clone(&loaded) }))
    }

    async fn fold_to(&self, loaded: &LoadedGame<G>, seq: Seq) -> Result<Ledger<G>> {
        let (id, store) = (loaded.id, &self.services.store);
        let mut fold = match self.checkpoint(loaded, seq).await? {
            Some(ledger) => Fold::resume(id, ledger),
            None => Fold::new(id, loaded.ledger.secret().clone()),
        };
        let first = fold.ledger().map_or(1, |ledger| ledger.head().seq + 1);
        let each = |entry: &Entry| {
            fold.step(entry)?;
            if let Some(ledger) =
                fold.ledger().filter(|_| entry.seq.is_multiple_of(CHECKPOINT_EVERY))
            {
                self.checkpoints.insert((id, entry.seq), Arc::new(ledger.clone()));
            }
            Ok(())
        };
        Pages::new(store, id, first, seq).for_each(each).await?;
        fold.finish(seq)
    }

    /// The latest one up to `seq`, unless the database has been restored and the log has gone another way.
    async fn checkpoint(&self, loaded: &LoadedGame<G>, seq: Seq) -> Result<Option<Ledger<G>>> {
        let mut places = (1..=seq / CHECKPOINT_EVERY).rev().map(|nth| nth * CHECKPOINT_EVERY);
        let Some(ledger) = places.find_map(|seq| self.checkpoints.get(&(loaded.id, seq))) else {
            return Ok(None);
        };
        let stored = self.services.store.entries(loaded.id, ledger.head().seq, 1).await?;
        let still_holds = stored.first().map(Entry::head) == Some(ledger.head());
        Ok(still_holds.then(|| Ledger::clone(&ledger)))
    }
}
