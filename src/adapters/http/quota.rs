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
    Write,
    /// Counted, but never refused: nobody may lose on time over a quota.
    Move,
}

impl Charge {
    fn kilobytes(self) -> u32 {
        if self == Self::Game { 50 } else { 1 }
    }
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

    pub(super) fn charge(
        &self,
        player: Option<PlayerId>,
        address: IpAddr,
        charge: Charge,
    ) -> Result<()> {
        self.charge_at(Instant::now(), player, address, charge)
    }

    fn charge_at(
        &self,
        now: Instant,
        player: Option<PlayerId>,
        address: IpAddr,
        charge: Charge,
    ) -> Result<()> {
        let (own, shared) = (self.player.as_ref().zip(player), self.address.as_ref());
        let waits = [
            ("You have", own.and_then(|(bucket, player)| bucket.wait(now, &player, charge))),
            (
                "Your network address has",
                shared.and_then(|bucket| bucket.wait(now, &address, charge)),
            ),
        ];
        let longest = waits.into_iter().filter_map(|(who, wait)| Some((wait?, who))).max();
        if let Some((wait, who)) = longest.filter(|_| charge != Charge::Move) {
            return Err(Error::OverQuota { who, wait });
        }
        own.inspect(|(bucket, player)| bucket.take(now, *player, charge));
        shared.inspect(|bucket| bucket.take(now, address, charge));
        Ok(())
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

    fn take(&self, now: Instant, key: K, charge: Charge) {
        let mut all = self.full_at.lock().unwrap_or_else(PoisonError::into_inner);
        // Those that are full again are forgotten whenever the table would have to grow.
        if all.len() == all.capacity() {
            all.retain(|_, full_at| *full_at > now);
            let kept = all.len();
            all.reserve(kept);
        }
        let full_at = all.entry(key).or_insert(now);
        *full_at = now.max(*full_at) + self.refills_a_kilobyte_in * charge.kilobytes();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_run_up_a_debt_that_must_be_waited_out_before_the_next_game() {
        let quotas = Quotas::new(NonZeroU32::new(1), None);
        let (start, player) = (Instant::now(), Some(PlayerId::random()));
        let charge =
            |after, charge| quotas.charge_at(start + after, player, [192, 0, 2, 1].into(), charge);
        (0..20).for_each(|_| charge(Duration::ZERO, Charge::Game).expect("a megabyte's worth"));
        (0..1000).for_each(|_| charge(Duration::ZERO, Charge::Move).expect("a move"));
        let refusal = charge(DAY, Charge::Game);
        assert!(matches!(refusal, Err(Error::OverQuota { wait, .. }) if wait == DAY / 20));
        assert!(charge(DAY + DAY / 20, Charge::Game).is_ok());
    }
}
