//! What this process counts, for Prometheus. No label ever holds anything that a user sent.

use std::{sync::LazyLock, time::Duration};

use prometheus_client::{
    encoding::text,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

pub(crate) static METRICS: LazyLock<Metrics> = LazyLock::new(Metrics::new);

type Labels<const N: usize> = [(&'static str, String); N];
type Timings<const N: usize> = Family<Labels<N>, Histogram, fn() -> Histogram>;

pub(crate) struct Metrics {
    requests: Timings<3>,
    jobs: Timings<1>,
    deliveries: Family<Labels<2>, Counter>,
    inbound_mail: Family<Labels<1>, Counter>,
    lags: Family<Labels<1>, Gauge>,
    pub(crate) batches: Histogram,
    pub(crate) waiting: Gauge,
    pub(crate) streams: Gauge,
    pub(crate) imap_connected: Gauge,
    registry: Registry,
}

impl Metrics {
    fn new() -> Self {
        let seconds: fn() -> Histogram = || Histogram::new(exponential_buckets(0.000_25, 4.0, 10));
        let (requests, jobs) =
            (Family::new_with_constructor(seconds), Family::new_with_constructor(seconds));
        let (deliveries, lags, waiting) = (Family::default(), Family::default(), Gauge::default());
        let (inbound_mail, imap_connected) = (Family::default(), Gauge::default());
        let batches = Histogram::new(exponential_buckets(1.0, 2.0, 8));
        let mut registry = Registry::with_prefix("tikis");
        registry.register("request_seconds", "Time to answer a request", requests.clone());
        registry.register(
            "job_seconds",
            "Time for one round of a job that succeeded",
            jobs.clone(),
        );
        registry.register("deliveries", "Attempts to deliver from the outbox", deliveries.clone());
        registry.register("inbound_mail", "Messages that came in", inbound_mail.clone());
        registry.register(
            "imap_connected",
            "1 while the IMAP folder is open",
            imap_connected.clone(),
        );
        registry.register("append_batch_size", "Appends that shared one commit", batches.clone());
        registry.register(
            "waiting_requests",
            "Waiting requests, and games that streams follow",
            waiting.clone(),
        );
        registry.register(
            "subscriber_lag_seconds",
            "Age of the oldest event not yet handled",
            lags.clone(),
        );
        let streams = Gauge::default();
        registry.register("streams", "Players' streams that are open", streams.clone());
        Self {
            streams,
            requests,
            jobs,
            deliveries,
            inbound_mail,
            lags,
            batches,
            waiting,
            imap_connected,
            registry,
        }
    }

    pub(crate) fn request(&self, method: &str, route: String, status: u16, took: Duration) {
        let known = ["GET", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"].contains(&method);
        let method = if known { method } else { "other" };
        let labels = [("method", method.into()), ("route", route), ("status", status.to_string())];
        self.requests.get_or_create(&labels).observe(took.as_secs_f64());
    }

    pub(crate) fn job(&self, name: &str, took: Duration) {
        self.jobs.get_or_create(&[("job", name.into())]).observe(took.as_secs_f64());
    }

    pub(crate) fn delivery(&self, channel: &str, outcome: &str) {
        self.deliveries
            .get_or_create(&[("channel", channel.into()), ("outcome", outcome.into())])
            .inc();
    }

    pub(crate) fn inbound_mail(&self, outcome: &str) {
        self.inbound_mail.get_or_create(&[("outcome", outcome.into())]).inc();
    }

    pub(crate) fn lag(&self, subscriber: &str, ms: u64) {
        self.lags
            .get_or_create(&[("subscriber", subscriber.into())])
            .set((ms / 1000).cast_signed());
    }

    /// Everything, in the OpenMetrics text format.
    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        // Writing to a string cannot fail.
        let _ = text::encode(&mut text, &self.registry);
        text
    }
}
