//! Emptying the outbox. Delivery is at least once: a crash after sending means sending again.

mod backoff;

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::task::JoinSet;

use super::in_time;
use crate::{
    app::{error::Result, node::Node},
    domain::log::Timestamp,
    store::{Channel, Delivery, Settlement, outbox::Fault},
    util::metrics::METRICS,
};

const POLL: Duration = Duration::from_millis(200);
/// How many times a claimed notice looks whether the deadline job has caught up.
const MAX_POLLS: usize = 15;
const PAGE: usize = 64;
const RENEW_CLAIMS: Duration = Duration::from_secs(5);

/// An adapter through which the outbox's messages leave.
pub(crate) trait Transport: Send + Sync + 'static {
    const CHANNEL: Channel;
    /// How many receivers are served at once. Each has one attempt at a time, so a slow one holds
    /// up only its own messages.
    const AT_ONCE: usize;
    /// For a whole attempt.
    const TIMEOUT: Duration;

    fn deliver(&self, delivery: &Delivery) -> impl Future<Output = Result<Attempt>> + Send;
}

/// How one attempt went. The words are shown to the receiver's owner.
pub(crate) enum Attempt {
    Delivered(String),
    Failed(Fault, String),
    /// Failed, and the receiver wants no attempt before this time.
    Throttled(String, Timestamp),
    /// Failed, and will never work.
    Refused(String),
    OutOfDate,
    NotYet(Timestamp),
}

pub(super) async fn run<C: Transport>(node: Arc<Node>, transport: Arc<C>) {
    let mut attempts = JoinSet::new();
    let mut busy = HashMap::new();
    let mut renewed = Instant::now();
    loop {
        let receivers: Vec<String> = busy.values().cloned().collect();
        if !receivers.is_empty()
            && renewed.elapsed() >= RENEW_CLAIMS
            && in_time(node.store.renew_claims(&receivers)).await.is_ok()
        {
            renewed = Instant::now();
        }
        let room = PAGE.min(C::AT_ONCE - busy.len());
        let claimed = node.store.claim_deliveries(C::CHANNEL, node.clock.now(), &receivers, room);
        let claimed = in_time(claimed).await.unwrap_or_default();
        let idle = claimed.is_empty();
        for delivery in claimed {
            let receiver = delivery.receiver.clone();
            busy.insert(
                attempts.spawn(attempt(Arc::clone(&node), Arc::clone(&transport), delivery)).id(),
                receiver,
            );
        }
        let mut ended = tokio::select! {
            Some(ended) = attempts.join_next_with_id() => Some(ended),
            () = tokio::time::sleep(if idle { POLL } else { Duration::ZERO }) => None,
        };
        while let Some(outcome) = ended {
            busy.remove(&outcome.map_or_else(|panic| panic.id(), |(id, ())| id));
            ended = attempts.try_join_next_with_id();
        }
    }
}

/// A notice that only waits for the deadline job keeps its claim for a moment, so that its receiver's
/// later ones do not overtake it.
async fn deliver(node: &Node, transport: &impl Transport, delivery: &Delivery) -> Result<Attempt> {
    for _ in 0..MAX_POLLS {
        match transport.deliver(delivery).await? {
            Attempt::NotYet(until) if until <= node.clock.now() => tokio::time::sleep(POLL).await,
            attempt => return Ok(attempt),
        }
    }
    Ok(Attempt::NotYet(node.clock.now()))
}

async fn attempt<C: Transport>(node: Arc<Node>, transport: Arc<C>, delivery: Delivery) {
    let id = delivery.delivery_id;
    let retry = |fault| {
        let now = node.clock.now();
        backoff::next_attempt(fault, delivery.failing_since.unwrap_or(now), now)
    };
    let failed = |fault, why| Settlement::Failed(fault, why, retry(fault));
    let settlement = match tokio::time::timeout(C::TIMEOUT, deliver(&node, &*transport, &delivery))
        .await
    {
        Ok(Ok(Attempt::Delivered(how))) => Settlement::Delivered(how),
        Ok(Ok(Attempt::Failed(fault, why))) => failed(fault, why),
        Ok(Ok(Attempt::Throttled(why, until))) => {
            let fault = Fault::ReceiverDown;
            Settlement::Failed(fault, why, retry(fault).map(|at| at.max(until)))
        }
        Ok(Ok(Attempt::Refused(why))) => Settlement::Failed(Fault::Rejected, why, None),
        Ok(Ok(Attempt::OutOfDate)) => Settlement::Dropped,
        Ok(Ok(Attempt::NotYet(until))) => Settlement::Postponed(until),
        // That is no fault of the receiver's, so it uses up none of its attempts.
        Ok(Err(error)) if error.may_pass() => Settlement::Postponed(node.clock.now().plus(1000)),
        Ok(Err(error)) => {
            tracing::warn!(delivery = %id, "cannot prepare a message: {error}");
            failed(Fault::Rejected, "the server could not prepare it".into())
        }
        Err(_) => failed(Fault::ReceiverDown, format!("no answer in {} s", C::TIMEOUT.as_secs())),
    };
    let outcome = match settlement {
        Settlement::Delivered(_) => "delivered",
        Settlement::Failed(..) => "failed",
        Settlement::Dropped | Settlement::Postponed(_) => "not_sent",
    };
    METRICS.delivery(C::CHANNEL.name(), outcome);
    if let Err(error) = in_time(node.store.settle(id, settlement, node.clock.now())).await {
        tracing::warn!(delivery = %id, "cannot note a delivery, so it will be repeated: {error}");
    }
}
