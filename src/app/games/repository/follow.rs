//! Following a log: pages of events, and waiting for the next.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::time::Instant;

use super::{Aggregate, LoadedGame, Repository};
use crate::{
    app::{
        error::{Conflict, Error, Result},
        games::pages::check_link,
    },
    domain::log::{Digest, Entry, GameId, Head, Seq},
    store::Workload,
};

pub(crate) const MAX_PAGE: u16 = 1000;

pub(crate) struct EventQuery {
    pub(crate) after: Seq,
    /// The hash that the caller has for event `after`.
    pub(crate) hash: Option<Digest>,
    pub(crate) limit: u16,
    /// How long to wait if there is no event yet.
    pub(crate) wait: Duration,
}

pub(crate) struct EventPage<G: Aggregate> {
    /// The game as of the last entry, or later.
    pub(crate) loaded: Arc<LoadedGame<G>>,
    pub(crate) entries: Vec<Entry>,
    pub(crate) next_after: Seq,
    pub(crate) has_more: bool,
}

/// What followed the head of a log, read once for all who were waiting there.
pub(super) type News<G> = Result<(Arc<LoadedGame<G>>, Arc<[Entry]>)>;

impl<G: Aggregate> Repository<G> {
    /// A page of the unredacted log, if `admit` allows it both before and after any wait.
    pub(crate) async fn events(
        &self,
        id: GameId,
        &EventQuery { after, hash, limit, wait }: &EventQuery,
        admit: impl Fn(&LoadedGame<G>) -> Result<()>,
    ) -> Result<EventPage<G>> {
        let mut listener = (!wait.is_zero()).then(|| self.services.feed.logs.listen(id));
        let mut loaded = self.load(id).await?;
        admit(&loaded)?;
        let mut entries = self.entries_after(&loaded, after, hash, limit).await?;
        let (head, until) = (loaded.ledger.head(), Instant::now() + wait);
        while let Some(listener) = listener.as_mut().filter(|_| entries.is_empty())
            && let Some(wakeup) = listener.next(after, until).await?
        {
            // Boxed, because every waiting request would otherwise carry room for it.
            let news;
            (loaded, news) = Box::pin(self.news(id, head, wakeup)).await?;
            admit(&loaded)?;
            entries = news.iter().take(limit.into()).cloned().collect();
        }
        let next_after = entries.last().map_or(after, |last| last.seq);
        Ok(EventPage {
            has_more: next_after < loaded.ledger.head().seq,
            loaded,
            entries,
            next_after,
        })
    }

    async fn news(&self, id: GameId, head: Head, wakeup: u64) -> News<G> {
        let read = async {
            tracing::debug!(game = %id, "reading for those who wait");
            let loaded = self.load(id).await?;
            let entries = self.entries_after(&loaded, head.seq, Some(head.hash), MAX_PAGE).await?;
            Ok((loaded, entries.into()))
        };
        // A failure is shared too, or each in turn would wait for a database that is away.
        let key = (wakeup, head.hash.0);
        let _slot = Workload::slot().await;
        let Ok(news) =
            self.news.get_or_insert_async(&key, async { Ok::<_, Infallible>(read.await) }).await;
        news
    }

    /// Up to `limit` of the entries in `loaded` that follow event `after`, if that has this `hash`.
    pub(crate) async fn entries_after(
        &self,
        loaded: &LoadedGame<G>,
        after: Seq,
        hash: Option<Digest>,
        limit: u16,
    ) -> Result<Vec<Entry>> {
        let (id, head) = (loaded.id, loaded.ledger.head());
        let changed = || Error::from(Conflict::HistoryChanged { after, end: head.seq });
        let count = head.seq.checked_sub(after).ok_or_else(changed)?.min(limit.into());
        let (mut previous, entries) = match after {
            _ if count == 0 => (Some(head), Vec::new()),
            0 => (None, self.services.store.entries(id, 1, count).await?),
            _ => {
                let mut entries =
                    self.services.store.entries(id, after, count + 1).await?.into_iter();
                (entries.next().map(|known| known.head()), entries.collect())
            }
        };
        let is_other = hash.is_some_and(|hash| previous.map(|it| it.hash) != Some(hash));
        if is_other || entries.len() < count as usize {
            return Err(changed());
        }
        if previous.is_some_and(|known| known.seq != after) {
            return Err(Error::damaged(id, format!("seq {after} is missing")));
        }
        let key = loaded.ledger.secret().chain_key();
        for entry in &entries {
            check_link(id, &key, previous.replace(entry.head()).as_ref(), entry)?;
        }
        Ok(entries)
    }
}
