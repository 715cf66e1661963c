//! Reading a log a page at a time, so that a long one is never all in memory.

use crate::{
    app::error::{Error, Result},
    domain::log::{ChainKey, Entry, GameId, Head, Seq},
    store::Store,
};

/// About 150 kB, and a few milliseconds' work.
const PAGE: u32 = 500;

pub(super) struct Pages {
    store: Store,
    id: GameId,
    next: Seq,
    last: Seq,
    size: u32,
}

impl Pages {
    /// From entry `first` to entry `last`, or as far as the log goes.
    pub(super) fn new(store: &Store, id: GameId, first: Seq, last: Seq) -> Self {
        Self { store: store.clone(), id, next: first, last, size: PAGE }
    }

    pub(super) fn of_size(self, size: u32) -> Self {
        Self { size, ..self }
    }

    pub(super) async fn next(&mut self) -> Result<Option<Vec<Entry>>> {
        let Some(further) = self.last.checked_sub(self.next) else { return Ok(None) };
        let wanted = self.size.min(further.saturating_add(1));
        let page = self.store.entries(self.id, self.next, wanted).await?;
        if page.len() < wanted as usize {
            self.last = 0;
        }
        self.next = page.last().map_or(Seq::MAX, |last| last.seq + 1);
        Ok(Some(page).filter(|page| !page.is_empty()))
    }

    pub(super) async fn for_each(
        mut self,
        mut each: impl FnMut(&Entry) -> Result<()>,
    ) -> Result<()> {
        let mut next = self.next().await?;
        while let Some(page) = next {
            // The query goes out first, so the database reads a page while this works on the one before.
            let work = async { page.iter().try_for_each(&mut each) };
            (next, ()) = tokio::try_join!(biased; self.next(), work)?;
        }
        Ok(())
    }
}

/// Succeeds if `entry` is the next link in the hash chain of game `id`.
pub(super) fn check_link(
    id: GameId,
    key: &ChainKey,
    previous: Option<&Head>,
    entry: &Entry,
) -> Result<()> {
    let seq = previous.map_or(1, |head| head.seq + 1);
    if entry.seq != seq {
        Err(Error::damaged(id, format!("seq {seq} is missing")))
    } else if entry.hash != entry.expected_hash(previous, key) {
        Err(Error::damaged(id, format!("seq {seq} does not fit its hash")))
    } else {
        Ok(())
    }
}
