//! Blocking a player. They are not told.

use crate::{
    app::{
        error::{Error, Result},
        jobs::Job,
        node::Node,
        players::{Caller, ERASED},
    },
    domain::log::PlayerId,
    store::{Transaction, blocks::BlockedPlayer},
};

const MAX_BLOCKS: i64 = 1000;

impl Node {
    pub(crate) async fn blocks(&self, player: PlayerId) -> Result<Vec<BlockedPlayer>> {
        Ok(self.store.blocks(player).await?)
    }

    pub(crate) async fn block(&self, caller: &Caller, other: PlayerId) -> Result<()> {
        if other == caller.player {
            return Err(Error::Invalid("You cannot block yourself.".into()));
        }
        let work = async |write: &mut Transaction| {
            write.lock_player(caller.player).await?.then_some(()).ok_or(ERASED)?;
            match write.add_block(caller.player, other, self.clock.now()).await? {
                None => Err(Error::no_such_player()),
                Some(..=MAX_BLOCKS) => {
                    self.players.queue.push(write, Job::standing(caller.player)).await
                }
                Some(_) => Err(Error::limit_reached(format!(
                    "You have blocked {MAX_BLOCKS} players, which is the most."
                ))),
            }
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await?;
        self.players.queue.wait_for(caller.player).await;
        Ok(())
    }

    pub(crate) async fn unblock(&self, caller: &Caller, other: PlayerId) -> Result<()> {
        let work = async |write: &mut Transaction| -> Result<()> {
            Ok(write.remove_block(caller.player, other).await?)
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }
}
