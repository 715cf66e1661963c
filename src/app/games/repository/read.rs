//! Folding logs, and reading pages of them.

use std::{sync::Arc, time::Duration};

use super::{Aggregate, LoadedGame, Repository, Snapshot};
use crate::{
    app::{
        blocking::{LogLimiter, READERS},
        error::{Error, Result},
    },
    domain::log::{Entry, GameId, Ledger, Secret, Seq},
    store::{GameMetadata, StoreError},
};

pub(crate) struct EventQuery {
    pub(crate) after: Seq,
    pub(crate) limit: u16,
    /// How long to wait if there is no event yet.
    pub(crate) wait: Duration,
}

pub(crate) struct EventPage<G> {
    /// The game as of the last entry, or later.
    pub(crate) loaded: Arc<LoadedGame<G>>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) next_after: Seq,
    pub(crate) has_more: bool,
}

impl<G: Aggregate> Repository<G> {
    /// The game as the database has it now. For a cached game, that reads only the new entries.
    pub(crate) async fn load(&self, id: GameId) -> Result<Arc<LoadedGame<G>>> {
        let store = &self.services.store;
        if let Some(mut loaded) = self.cache.get(&id) {
            let head = loaded.ledger.head();
            match &store.entries(id, head.seq, Seq::MAX).await?[..] {
                [known] if known.hash == head.hash => return Ok(loaded),
                [known, new @ ..] if known.hash == head.hash => {
                    let ledger = &mut Arc::make_mut(&mut loaded).ledger;
                    new.iter().try_for_each(|entry| ledger.fold(entry).map(drop))?;
                    return Ok(self.keep(loaded));
                }
                // The database has been restored to before this state.
                _ => _ = self.cache.remove(&id),
            }
        }
        let metadata = store.metadata(id).await?.filter(|metadata| metadata.kind == G::KIND);
        let GameMetadata { secret, keys, guests, title, .. } =
            metadata.ok_or_else(Error::no_such_game)?;
        let log = store.entries(id, 1, Seq::MAX).await?;
        let ledger = fold(secret, &log, |_, _| {})?;
        let created_at = log.first().map_or(ledger.head().at, |first| first.at);
        let (keys, guests, title) = (keys.into(), guests.into(), title.map(Arc::from));
        Ok(self.keep(Arc::new(LoadedGame { id, ledger, created_at, keys, guests, title })))
    }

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
        limiter: &'static LogLimiter,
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
        let (log, secret) =
            (self.services.store.entries(loaded.id, 1, seq), loaded.ledger.secret().clone());
        let ledger = limiter.run(log, move |log| fold(secret, &log, |_, _| {})).await?;
        Ok(Arc::new(LoadedGame { ledger, ..LoadedGame::clone(&loaded) }))
    }

    /// `loaded` with its players' present names.
    pub(crate) async fn show(&self, mut loaded: Arc<LoadedGame<G>>) -> Result<Snapshot<G>> {
        if !loaded.guests.is_empty()
            && let Some(metadata) = self.services.store.metadata(loaded.id).await?
        {
            // They are erased with the player who named them.
            Arc::make_mut(&mut loaded).guests = metadata.guests.into();
        }
        let names = self.services.players.names(&loaded.game().players()).await?;
        Ok(Snapshot { loaded, names })
    }

    /// A page of the unredacted log, if `admit` allows it both before and after any wait.
    pub(crate) async fn events(
        &self,
        id: GameId,
        query: &EventQuery,
        admit: impl Fn(&LoadedGame<G>) -> Result<()>,
    ) -> Result<EventPage<G>> {
        let listener =
            (!query.wait.is_zero()).then(|| self.services.wakeups.listen(id, query.after));
        let mut loaded = self.load(id).await?;
        admit(&loaded)?;
        if let Some(listener) = listener.filter(|_| loaded.ledger.head().seq <= query.after)
            && listener.wait(query.wait).await?
        {
            loaded = self.load(id).await?;
            admit(&loaded)?;
        }
        let end = loaded.ledger.head().seq;
        let last = query.after.saturating_add(query.limit.into()).min(end);
        let entries = if query.after < last {
            self.services.store.entries(id, query.after + 1, last).await?
        } else {
            Vec::new()
        };
        Ok(EventPage { loaded, entries, next_after: last.max(query.after), has_more: last < end })
    }

    pub(super) fn keep(&self, loaded: Arc<LoadedGame<G>>) -> Arc<LoadedGame<G>> {
        self.cache.insert(loaded.id, Arc::clone(&loaded));
        loaded
    }
}

/// Folds a log from its start, and gives each entry with its event to `each`.
pub(in crate::app::games) fn fold<G: Aggregate>(
    secret: Secret,
    entries: &[Entry],
    mut each: impl FnMut(&Entry, G::Event),
) -> Result<Ledger<G>> {
    let (first, rest) =
        entries.split_first().ok_or_else(|| StoreError::Broken("a game has no events".into()))?;
    let mut ledger = Ledger::begin(secret, first)?;
    each(first, first.event()?);
    for entry in rest {
        each(entry, ledger.fold(entry)?);
    }
    Ok(ledger)
}
