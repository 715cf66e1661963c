//! Quotas on what is stored for good. Each node counts for itself.

use std::{
    collections::HashMap,
    hash::Hash,
    net::IpAddr,
    num::NonZeroU32,
    sync::{Mutex, PoisonError},
    time::{Duration, Instant},
};

use crate::{
    app::error::{Error, Result},
    domain::log::PlayerId,
};

const DAY: Duration = Duration::from_secs(86_400);

/// What a request counts as.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Charge {
    /// With the deal, and what bots and clocks may add.
    Game,
    /// So many games at once.
    Games(u32),
    Write,
    /// Counted, but never refused: nobody may lose on time over a quota.
    Move,
}

impl Charge {
    fn kilobytes(self) -> u32 {
        match self {
            Self::Game => 50,
            Self::Games(count) => Self::Game.kilobytes().saturating_mul(count),
            Self::Write | Self::Move => 1,
        }
    }
}

/// What a request will use of the quotas if it succeeds, and whose they are.
#[derive(Clone, Copy)]
pub(super) struct Usage {
    pub(super) player: PlayerId,
    pub(super) address: IpAddr,
    pub(super) charge: Charge,
}

/// Each is in megabytes a day. `None` is no quota.
pub(crate) struct Quotas {
    player: Option<Bucket<PlayerId>>,
    address: Option<Bucket<IpAddr>>,
}

impl Quotas {
    pub(crate) fn new(player: Option<NonZeroU32>, address: Option<NonZeroU32>) -> Self {
        Self { player: player.map(Bucket::new), address: address.map(Bucket::new) }
    }

    /// Succeeds if there is room for `usage`.
    pub(super) fn check(
        &self,
        &Usage { player, address, charge }: &Usage,
        now: Instant,
    ) -> Result<()> {
        let waits = [
            ("You have", self.player.as_ref().and_then(|it| it.wait(now, &player, charge))),
            (
                "Your network address has",
                self.address.as_ref().and_then(|it| it.wait(now, &address, charge)),
            ),
        ];
        match waits.into_iter().filter_map(|(who, wait)| Some((wait?, who))).max() {
            Some((wait, who)) if charge != Charge::Move => Err(Error::OverQuota { who, wait }),
            _ => Ok(()),
        }
    }

    pub(super) fn count(&self, &Usage { player, address, charge }: &Usage, now: Instant) {
        self.player.as_ref().inspect(|it| it.take(now, player, charge, 3650 * DAY));
        // Others may share the address, so it is never kept waiting for much more than a day.
        self.address.as_ref().inspect(|it| it.take(now, address, charge, 2 * DAY));
    }
}

/// A token bucket that holds a day's worth for each key. Unlike `governor`'s, it can go into debt.
struct Bucket<K> {
    refills_a_kilobyte_in: Duration,
    full_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Hash + Eq> Bucket<K> {
    fn new(megabytes: NonZeroU32) -> Self {
        Self { refills_a_kilobyte_in: DAY / 1000 / megabytes.get(), full_at: Mutex::default() }
    }

    /// How long until there is room for `charge`, if there is none now.
    fn wait(&self, now: Instant, key: &K, charge: Charge) -> Option<Duration> {
        let full_at = *self.full_at.lock().unwrap_or_else(PoisonError::into_inner).get(key)?;
        let after = full_at + self.refills_a_kilobyte_in * charge.kilobytes();
        after.checked_duration_since(now + DAY).filter(|wait| !wait.is_zero())
    }

    fn take(&self, now: Instant, key: K, charge: Charge, most: Duration) {
        let mut all = self.full_at.lock().unwrap_or_else(PoisonError::into_inner);
        // Those that are full again are forgotten whenever the table would have to grow.
        if all.len() == all.capacity() {
            all.retain(|_, full_at| *full_at > now);
            let kept = all.len();
            all.reserve(kept);
        }
        let full_at = all.entry(key).or_insert(now);
        *full_at =
            (now.max(*full_at) + self.refills_a_kilobyte_in * charge.kilobytes()).min(now + most);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_run_up_a_debt_that_must_be_waited_out_before_the_next_game() {
        let quotas = Quotas::new(NonZeroU32::new(1), None);
        let (start, player) = (Instant::now(), PlayerId::random());
        let charge = |after, charge| {
            let usage = Usage { player, address: [192, 0, 2, 1].into(), charge };
            quotas.check(&usage, start + after).map(|()| quotas.count(&usage, start + after))
        };
        (0..20).for_each(|_| charge(Duration::ZERO, Charge::Game).expect("a megabyte's worth"));
        (0..1000).for_each(|_| charge(Duration::ZERO, Charge::Move).expect("a move"));
        let refusal = charge(DAY, Charge::Game);
        assert!(matches!(refusal, Err(Error::OverQuota { wait, .. }) if wait == DAY / 20));
        assert!(charge(DAY + DAY / 20, Charge::Game).is_ok());
    }
}
