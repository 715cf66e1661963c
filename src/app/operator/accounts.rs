//! Listing, banning and erasing players.

use serde::Serialize;
use utoipa::ToSchema;

use super::Operator;
use crate::{
    app::{error::Result, jobs::Job},
    domain::log::PlayerId,
    store::{Profile, accounts::Account, operator_actions::OperatorAction},
};

const PAGE: usize = 100;

/// A page of players, newest first.
#[derive(Serialize, ToSchema)]
pub(crate) struct Accounts {
    pub(crate) players: Vec<Account>,
    /// What to pass as `before` for the next page; null on the last.
    pub(crate) next: Option<PlayerId>,
}

/// What came of a ban or an erasure.
pub(crate) struct Expelled {
    /// As it was before.
    pub(crate) profile: Profile,
    /// Those that were left in the operator's invite that admitted the player, which has ended.
    pub(crate) places_voided: u32,
}

impl Operator {
    /// `search` is a part of a name, or an id.
    pub(crate) async fn accounts(
        &self,
        search: Option<&str>,
        before: Option<PlayerId>,
    ) -> Result<Accounts> {
        let (node, search) = (&self.node, search.map(|search| search.trim().replace('\0', " ")));
        let mut players = node
            .store
            .accounts(search.as_deref(), before, PAGE as i64 + 1, node.clock.now())
            .await?;
        let has_more = players.len() > PAGE;
        players.truncate(PAGE);
        Ok(Accounts { next: players.last().filter(|_| has_more).map(|last| last.id), players })
    }

    /// A second ban changes nothing.
    pub(crate) async fn ban(&self, player: PlayerId) -> Result<Expelled> {
        let (mut write, profile) = self.begin(OperatorAction::Ban, player, None).await?;
        let mut places_voided = 0;
        if !profile.is_banned {
            write.ban(player, self.node.clock.now()).await?;
            places_voided = write.void_invites_of(player).await?;
            self.node.players.withdraw_with(write, player).await?;
        }
        Ok(Expelled { profile, places_voided })
    }

    pub(crate) async fn unban(&self, player: PlayerId) -> Result<Profile> {
        let (mut write, profile) = self.begin(OperatorAction::Unban, player, None).await?;
        if profile.is_banned {
            write.unban(player).await?;
            let jobs = [Job::waiting_turns(player), Job::standing(player)];
            write.queue(&jobs, self.node.clock.now()).await?;
            write.commit().await?;
        }
        Ok(profile)
    }

    pub(crate) async fn erase(&self, player: PlayerId) -> Result<Expelled> {
        let (mut write, profile) = self.begin(OperatorAction::Erase, player, None).await?;
        let places_voided = write.void_invites_of(player).await?;
        self.node.players.erase_with(write, player).await?;
        Ok(Expelled { profile, places_voided })
    }
}
