//! Whether a request is taken on at all. It is settled before the body is read or the database is
//! asked, so that one who is refused costs next to nothing.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use actix_web::{HttpRequest, http::Method};

use super::{Limits, auth::bearer_token};
use crate::app::{
    error::{Error, Result},
    players::Players,
};

pub(super) struct Admission {
    players: Arc<Players>,
    limits: Arc<Limits>,
    working: Arc<Room>,
    /// A request that waits for an event holds only memory, so there may be far more of them.
    waiting: Arc<Room>,
}

impl Admission {
    pub(super) fn new(players: Arc<Players>, limits: Arc<Limits>) -> Self {
        let room = |places, share| {
            let share = if limits.are_enforced() { share } else { places };
            Arc::new(Room { places, share, taken: Mutex::default() })
        };
        Self { working: room(2048, 256), waiting: room(20_000, 2000), players, limits }
    }

    /// The request's place, if it needs one.
    pub(super) fn admit(&self, request: &HttpRequest) -> Result<Option<Place>> {
        // These are wanted most when the node is in trouble, and never touch the database.
        if request.method() == Method::GET && ["/healthz", "/metrics"].contains(&request.path()) {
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
        let room = if wait(request).is_zero() { &self.working } else { &self.waiting };
        Room::enter(room, address).map(Some)
    }
}

/// How long the request asks to wait for an event.
pub(super) fn wait(request: &HttpRequest) -> Duration {
    if request.method() != Method::GET || !request.path().ends_with("/events") {
        return Duration::ZERO;
    }
    let mut pairs = url::form_urlencoded::parse(request.query_string().as_bytes());
    let secs = pairs.find_map(|(name, value)| value.parse::<u8>().ok().filter(|_| name == "wait"));
    Duration::from_secs(secs.unwrap_or(0).into())
}

/// Places for requests under way. Beyond them, more are turned away rather than queued.
struct Room {
    places: usize,
    /// How many one address may have. It does not go by player, since anyone can register.
    share: usize,
    taken: Mutex<Taken>,
}

#[derive(Default)]
struct Taken {
    in_all: usize,
    by: HashMap<IpAddr, usize>,
}

pub(super) struct Place {
    room: Arc<Room>,
    address: IpAddr,
}

impl Room {
    fn enter(room: &Arc<Self>, address: IpAddr) -> Result<Place> {
        let mut taken = room.taken();
        if taken.in_all >= room.places {
            return Err(Error::Busy);
        }
        let own = taken.by.entry(address).or_default();
        if *own >= room.share {
            return Err(Error::RateLimited(Duration::ZERO));
        }
        *own += 1;
        taken.in_all += 1;
        Ok(Place { room: Arc::clone(room), address })
    }

    fn taken(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.room.taken();
        taken.in_all -= 1;
        match taken.by.get_mut(&self.address) {
            Some(own) if *own > 1 => *own -= 1,
            _ => _ = taken.by.remove(&self.address),
        }
    }
}
