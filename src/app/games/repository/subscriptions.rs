//! Giving subscribers the events that appends have queued for them.

use super::{Aggregate, Delivered, Repository, Subscriber};
use crate::{
    app::error::{Error, Result},
    domain::log::Timestamp,
    store::{QueuedEvent, StoreError, Transaction},
    util::metrics::METRICS,
};

const RETRY_MS: u64 = 60_000;

impl<G: Aggregate> Repository<G> {
    /// Returns once each has caught up.
    pub(crate) async fn run_subscribers(&self, now: Timestamp) -> Result<()> {
        let store = &self.services.store;
        for subscriber in G::SUBSCRIBERS {
            let oldest = store.oldest_queued(subscriber.name).await?;
            METRICS.lag(subscriber.name, oldest.map_or(0, |oldest| now.since(oldest)));
            while oldest.is_some() {
                let mut write = store.begin().await?;
                let Some(queued) = write.dequeue(subscriber.name, now).await? else { break };
                match self.deliver(subscriber, &queued, &mut write).await {
                    Ok(()) => write.commit().await?,
                    Err(error @ (Error::Busy | Error::Store(StoreError::Unavailable(_)))) => {
                        return Err(error);
                    }
                    // One damaged game must not hold up the others.
                    Err(error) => {
                        drop(write);
                        tracing::error!(subscriber.name, game = %queued.game_id, "cannot handle an event: {error}");
                        store.retry_later(&queued, now.plus(RETRY_MS)).await?;
                    }
                }
            }
        }
        Ok(())
    }

    async fn deliver(
        &self,
        subscriber: &Subscriber<G>,
        queued: &QueuedEvent,
        write: &mut Transaction,
    ) -> Result<()> {
        let (game_id, seq) = (queued.game_id, queued.seq.cast_unsigned());
        let entry = self
            .services
            .store
            .entries(game_id, seq, seq)
            .await?
            .pop()
            .ok_or_else(Error::no_such_game)?;
        let event = entry.event()?;
        (subscriber.handle)(Delivered { repository: self, write, game_id, entry, event }).await
    }
}
