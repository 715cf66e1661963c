//! Whether a request is taken on at all. It is settled before the body is read or the database is
//! asked, so that one who is refused costs next to nothing.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use actix_web::HttpRequest;

use super::{Limits, auth::bearer_token, policy::Policy};
use crate::app::{
    error::{Error, Result},
    players::Players,
};

pub(super) struct Admission {
    players: Arc<Players>,
    limits: Arc<Limits>,
    working: Arc<Limiter>,
    /// A request that waits for an event holds only memory, so there may be far more of them.
    waiting: Arc<Limiter>,
}

impl Admission {
    pub(super) fn new(players: Arc<Players>, limits: Arc<Limits>) -> Self {
        let limiter = |permits, share| {
            let share = if limits.are_enforced() { share } else { permits };
            Arc::new(Limiter { permits, share, taken: Mutex::default() })
        };
        Self { working: limiter(2048, 256), waiting: limiter(20_000, 2000), players, limits }
    }

    /// The request's permit, if it needs one.
    pub(super) fn admit(&self, request: &HttpRequest, policy: Policy) -> Result<Option<Permit>> {
        if !policy.is_limited {
            return Ok(None);
        }
        let address = self.limits.address(request);
        let token = bearer_token(request).ok().flatten();
        match token.and_then(|token| self.players.last_known_owner(token)) {
            Some(player) => self.limits.player(player)?,
            // One page takes some fifty, with no token, and they cost nothing to serve.
            None if crate::adapters::web::is_file(request.path()) => {}
            None => self.limits.stranger(address)?,
        }
        let limiter = if policy.wait(request).is_zero() { &self.working } else { &self.waiting };
        Limiter::enter(limiter, address).map(Some)
    }
}

/// Permits for requests under way. Beyond them, more are turned away rather than queued.
struct Limiter {
    permits: usize,
    /// How many one address may have. It does not go by player, since anyone can register.
    share: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by: HashMap<IpAddr, usize>,
}

pub(super) struct Permit {
    limiter: Arc<Limiter>,
    address: IpAddr,
}

impl Limiter {
    fn enter(limiter: &Arc<Self>, address: IpAddr) -> Result<Permit> {
        let mut taken = limiter.taken();
        if taken.in_all >= limiter.permits {
            return Err(Error::Busy);
        }
        let own = taken.by.entry(address).or_default();
        if *own >= limiter.share {
            return Err(Error::RateLimited(Duration::ZERO));
        }
        *own += 1;
        taken.in_all += 1;
        Ok(Permit { limiter: Arc::clone(limiter), address })
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut taken = self.limiter.taken();
        taken.in_all -= 1;
        match taken.by.get_mut(&self.address) {
            Some(own) if *own > 1 => *own -= 1,
            _ => _ = taken.by.remove(&self.address),
        }
    }
}
