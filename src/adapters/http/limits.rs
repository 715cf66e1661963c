//! Rate limits. Each node counts for itself.

use std::{
    hash::Hash,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::atomic::{AtomicU32, Ordering},
    time::Duration,
};

use actix_web::{HttpRequest, http::header};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter, clock::Clock};

use crate::{
    app::error::{Error, Result},
    domain::log::PlayerId,
};

pub(crate) struct Limits {
    trusted_proxies: Vec<IpAddr>,
    player: Limit<PlayerId>,
    stranger: Limit<IpAddr>,
    newcomer: Limit<IpAddr>,
}

impl Limits {
    pub(crate) fn new(enforced: bool, trusted_proxies: Vec<IpAddr>) -> Self {
        Self {
            trusted_proxies,
            player: Limit::new(enforced, 1000, Duration::from_millis(10)),
            stranger: Limit::new(enforced, 1000, Duration::from_millis(10)),
            newcomer: Limit::new(enforced, 100, Duration::from_secs(10)),
        }
    }

    pub(super) fn are_enforced(&self) -> bool {
        self.player.limiter.is_some()
    }

    /// Counts a request by a signed-in player.
    pub(super) fn player(&self, player: PlayerId) -> Result<()> {
        self.player.count(&player)
    }

    /// Counts a request with no token that this node has lately seen to be good.
    pub(super) fn stranger(&self, address: IpAddr) -> Result<()> {
        self.stranger.count(&address)
    }

    /// Counts a request that needs no token and leaves something behind.
    pub(super) fn newcomer(&self, request: &HttpRequest) -> Result<()> {
        self.newcomer.count(&self.address(request))
    }

    /// The nearest address that is not a trusted proxy. Whatever lies beyond it could be forged.
    pub(super) fn address(&self, request: &HttpRequest) -> IpAddr {
        let peer = request.peer_addr().map_or(Ipv6Addr::UNSPECIFIED.into(), |peer| peer.ip());
        let forwarded = request.headers().get_all(header::X_FORWARDED_FOR);
        let mut hops: Vec<&str> =
            forwarded.flat_map(|hops| hops.to_str().unwrap_or_default().split(',')).collect();
        let mut address = peer.to_canonical();
        while self.trusted_proxies.contains(&address)
            && let Some(Ok(hop)) = hops.pop().map(|hop| hop.trim().parse::<IpAddr>())
        {
            address = hop.to_canonical();
        }
        match address {
            // One subscriber usually has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            IpAddr::V4(_) => address,
        }
    }
}

struct Limit<K: Hash + Eq + Clone> {
    limiter: Option<DefaultKeyedRateLimiter<K>>,
    counted: AtomicU32,
}

impl<K: Hash + Eq + Clone> Limit<K> {
    /// Allows `burst` at once, and then one more in every `refill`.
    fn new(enforced: bool, burst: u32, refill: Duration) -> Self {
        let quota = Quota::with_period(refill).zip(NonZeroU32::new(burst)).filter(|_| enforced);
        let limiter = quota.map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst)));
        Self { limiter, counted: AtomicU32::new(0) }
    }

    fn count(&self, key: &K) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        // Forgetting those who have gone quiet keeps the table from growing for ever.
        if self.counted.fetch_add(1, Ordering::Relaxed).is_multiple_of(1 << 14) {
            limiter.retain_recent();
        }
        (limiter.check_key(key))
            .map_err(|refused| Error::RateLimited(refused.wait_time_from(limiter.clock().now())))
    }
}
