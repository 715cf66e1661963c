//! Giving subscribers the events that appends have queued for them.

use std::time::Duration;

use super::{Aggregate, Delivered, Repository, Subscriber};
use crate::{
    app::{
        blocking::despite_panics,
        error::{Error, Result},
    },
    domain::log::Timestamp,
    store::{QueuedEvent, StoreError, Transaction},
    util::metrics::METRICS,
};

const TIMEOUT: Duration = Duration::from_secs(10);
const RETRY_MS: u64 = 60_000;
/// For each subscriber in one round, so that one's backlog holds up no other.
const MAX_EVENTS: usize = 200;

impl<G: Aggregate> Repository<G> {
    pub(crate) async fn run_subscribers(&self, now: Timestamp) -> Result<()> {
        let store = &self.services.store;
        for subscriber in G::SUBSCRIBERS {
            let oldest = store.oldest_queued(subscriber.name).await?;
            METRICS.lag(subscriber.name, oldest.map_or(0, |oldest| now.since(oldest)));
            for _ in 0..oldest.map_or(0, |_| MAX_EVENTS) {
                let mut write = store.begin().await?;
                let Some(queued) = write.dequeue(subscriber.name, now).await? else { break };
                let handled = despite_panics(async {
                    self.deliver(subscriber, &queued, &mut write).await?;
                    Ok(write.commit().await?)
                });
                let handled = tokio::time::timeout(TIMEOUT, handled).await;
                // Whatever is wrong with one game's event must not hold up the others.
                if let Err(error) = handled.unwrap_or_else(|_| Err(StoreError::too_slow().into())) {
                    tracing::error!(subscriber.name, game = %queued.game_id, "cannot handle an event: {}", error.cause());
                    store.retry_later(&queued, now.plus(RETRY_MS)).await?;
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
        let entry =
            self.services.store.entries(game_id, seq, 1).await?.pop().filter(|it| it.seq == seq);
        let entry =
            entry.ok_or_else(|| Error::damaged(game_id, format!("seq {seq} is missing")))?;
        let event = entry.event()?;
        (subscriber.handle)(Delivered { repository: self, write, game_id, entry, event }).await
    }
}
