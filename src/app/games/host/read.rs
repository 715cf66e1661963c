//! Folding logs, and reading pages of them.

use std::{sync::Arc, time::Duration};

use super::{Host, Hosted, Loaded, Shown};
use crate::{
    app::{
        error::{Error, Result},
        games::whole_logs::{Desk, READERS},
    },
    domain::log::{Entry, GameId, Ledger, Secret, Seq},
    store::{Beside, StoreError},
};

pub(crate) struct EventQuery {
    pub(crate) after: Seq,
    pub(crate) limit: u16,
    /// How long to wait if there is no event yet.
    pub(crate) wait: Duration,
}

pub(crate) struct EventPage<G> {
    /// The game as of the last entry, or later.
    pub(crate) loaded: Arc<Loaded<G>>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) next_after: Seq,
    pub(crate) has_more: bool,
}

impl<G: Hosted> Host<G> {
    /// The game as the database has it now. For a cached game, that reads only the new entries.
    pub(crate) async fn load(&self, id: GameId) -> Result<Arc<Loaded<G>>> {
        let store = &self.venue.store;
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
        let beside = store.beside(id).await?.filter(|beside| beside.kind == G::KIND);
        let Beside { secret, keys, guests, title, .. } = beside.ok_or_else(Error::no_such_game)?;
        let ledger = fold(secret, &store.entries(id, 1, Seq::MAX).await?)?;
        let (keys, guests, title) = (keys.into(), guests.into(), title.map(Arc::from));
        Ok(self.keep(Arc::new(Loaded { id, ledger, keys, guests, title })))
    }

    /// `loaded` as it was at event `seq`.
    pub(crate) async fn rewind(&self, loaded: Arc<Loaded<G>>, seq: Seq) -> Result<Arc<Loaded<G>>> {
        self.rewind_at(&READERS, loaded, seq).await
    }

    pub(super) async fn rewind_at(
        &self,
        desk: &'static Desk,
        loaded: Arc<Loaded<G>>,
        seq: Seq,
    ) -> Result<Arc<Loaded<G>>> {
        let last = loaded.ledger.head().seq;
        if seq == last {
            return Ok(loaded);
        }
        if !(1..last).contains(&seq) {
            return Err(Error::Invalid(format!("`at` must be from 1 to {last}, not {seq}.")));
        }
        let (log, secret) =
            (self.venue.store.entries(loaded.id, 1, seq), loaded.ledger.secret().clone());
        let ledger = desk.study(log, move |log| fold(secret, &log)).await?;
        Ok(Arc::new(Loaded { ledger, ..Loaded::clone(&loaded) }))
    }

    /// `loaded` with its players' present names.
    pub(crate) async fn show(&self, mut loaded: Arc<Loaded<G>>) -> Result<Shown<G>> {
        if !loaded.guests.is_empty()
            && let Some(beside) = self.venue.store.beside(loaded.id).await?
        {
            // They are erased with the player who named them.
            Arc::make_mut(&mut loaded).guests = beside.guests.into();
        }
        let names = self.venue.players.names(&loaded.game().players()).await?;
        Ok(Shown { loaded, names })
    }

    /// A page of the unredacted log, if `admit` allows it both before and after any wait.
    pub(crate) async fn events(
        &self,
        id: GameId,
        query: &EventQuery,
        admit: impl Fn(&Loaded<G>) -> Result<()>,
    ) -> Result<EventPage<G>> {
        let listener = (!query.wait.is_zero()).then(|| self.venue.wakeups.listen(id, query.after));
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
            self.venue.store.entries(id, query.after + 1, last).await?
        } else {
            Vec::new()
        };
        Ok(EventPage { loaded, entries, next_after: last.max(query.after), has_more: last < end })
    }

    pub(super) fn keep(&self, loaded: Arc<Loaded<G>>) -> Arc<Loaded<G>> {
        self.cache.insert(loaded.id, Arc::clone(&loaded));
        loaded
    }
}

pub(super) fn fold<G: Hosted>(secret: Secret, entries: &[Entry]) -> Result<Ledger<G>> {
    let (first, rest) =
        entries.split_first().ok_or_else(|| StoreError::Broken("a game has no events".into()))?;
    let mut ledger = Ledger::begin(secret, first)?;
    rest.iter().try_for_each(|entry| ledger.fold(entry).map(drop))?;
    Ok(ledger)
}
