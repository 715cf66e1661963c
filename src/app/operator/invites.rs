//! The operator's own invites, which lead to no game.

use serde::Serialize;
use utoipa::ToSchema;

use super::Operator;
use crate::{
    app::error::{Error, Result},
    domain::log::{Digest, Timestamp},
    store::{admissions::OperatorInvite, operator_actions::OperatorAction},
    util::{keys::random_key, text::counted},
};

const DAY_MS: u64 = 86_400_000;

/// An invite to register, shown this once.
#[derive(Serialize, ToSchema)]
pub(crate) struct NewInvite {
    /// For `POST /v1/players`, or as `/#/?invite=` in a link to the site.
    pub(crate) invite: String,
    /// How many people it admits.
    pub(crate) places: u16,
    pub(crate) expires_at: Timestamp,
}

impl Operator {
    /// One place, for 14 days, by default.
    pub(crate) async fn invite(&self, places: Option<u32>, days: Option<u32>) -> Result<NewInvite> {
        let (places, days) = (places.unwrap_or(1), days.unwrap_or(14));
        let Ok(places @ 1..=1000) = u16::try_from(places) else {
            return Err(Error::Invalid(format!("`places` must be from 1 to 1000, not {places}.")));
        };
        if !(1..=366).contains(&days) {
            return Err(Error::Invalid(format!("`days` must be from 1 to 366, not {days}.")));
        }
        let (invite, stored) = self.new_invite(places, days);
        let mut write = self.node.store.begin().await?;
        write.add_operator_invite(&stored).await?;
        let terms = format!("{} for {}", counted(places, "place"), counted(days, "day"));
        self.record(&mut write, OperatorAction::Invite, None, Some(&terms)).await?;
        write.commit().await?;
        Ok(invite)
    }

    /// `None` once the server has an account.
    pub(crate) async fn invite_for_first_account(&self) -> Result<Option<NewInvite>> {
        if self.node.store.has_players().await? {
            return Ok(None);
        }
        let (invite, stored) = self.new_invite(1, 14);
        let mut write = self.node.store.begin().await?;
        write.add_operator_invite(&OperatorInvite { for_first_account: true, ..stored }).await?;
        write.commit().await?;
        Ok(Some(invite))
    }

    pub(crate) async fn void_invites(&self) -> Result<()> {
        let mut write = self.node.store.begin().await?;
        write.void_operator_invites().await?;
        self.record(&mut write, OperatorAction::VoidInvites, None, None).await?;
        Ok(write.commit().await?)
    }

    fn new_invite(&self, places: u16, days: u32) -> (NewInvite, OperatorInvite) {
        let invite = random_key::<16>();
        let expires_at = self.node.clock.now().plus(u64::from(days) * DAY_MS);
        let stored = OperatorInvite {
            hash: Digest::of(invite.as_bytes()),
            places: places.into(),
            made_by: self.id,
            for_first_account: false,
            expires_at,
        };
        (NewInvite { invite, places, expires_at }, stored)
    }
}
