//! Joining and leaving a league.

use super::{LeagueSummary, Leagues, make_room_for, no_such_league};
use crate::{
    app::{
        admission::Places,
        error::{Error, Result},
        games::Visitor,
        players::{Caller, Email, OutgoingMail},
    },
    domain::{league::LeagueId, log::PlayerId},
    store::{
        Keys, Replace, Transaction,
        leagues::{Membership, StoredLeague},
    },
};

const MAX_MEMBERS: i64 = 1000;

impl Leagues {
    /// The organiser needs no invite.
    pub(crate) async fn join(
        &self,
        id: LeagueId,
        caller: &Caller,
        invite: Option<String>,
    ) -> Result<LeagueSummary> {
        let player = caller.player;
        let league =
            self.admit(id, &Visitor { player: Some(player), invite, watch_key: None }).await;
        let membership = self.store.membership(id, player).await?;
        let work = async |write: &mut Transaction| {
            if membership == Membership::Removed {
                return Err(Error::Forbidden(
                    "The organiser has removed you from this league.".into(),
                ));
            }
            let league = league?;
            if league.organiser_id.is_none() && membership != Membership::Member {
                return Err(Error::Forbidden(
                    "This league's organiser has gone, so it has no more rounds and takes no members.".into(),
                ));
            }
            make_room_for(write, player, id).await?;
            write.lock_league(id).await?;
            if write.add_member(id, player).await? > MAX_MEMBERS {
                return Err(Error::limit_reached(format!(
                    "This league has {MAX_MEMBERS} members, which is the most."
                )));
            }
            Ok(LeagueSummary::of(league, Some(player)))
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }

    pub(crate) async fn leave(&self, id: LeagueId, caller: &Caller) -> Result<()> {
        let organises =
            self.store.league(id).await?.is_some_and(|it| it.organiser_id == Some(caller.player));
        let work = async |write: &mut Transaction| {
            write.lock_league(id).await?;
            let has_left = write.end_membership(id, caller.player, false).await?;
            (has_left || organises).then_some(()).ok_or_else(no_such_league)
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }

    /// They cannot join again, and both keys are replaced.
    pub(crate) async fn remove(
        &self,
        id: LeagueId,
        caller: &Caller,
        member: PlayerId,
    ) -> Result<()> {
        self.require_organiser(id, caller.player, "remove a member").await?;
        let work = async |write: &mut Transaction| {
            write.lock_league(id).await?;
            if !write.end_membership(id, member, member != caller.player).await? {
                return Err(Error::NotFound("This league has no such member.".into()));
            }
            if member != caller.player {
                write.replace_league_keys(id, Replace::Both).await?;
            }
            Ok(())
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }

    /// The old key, in links and mails too, stops working.
    pub(crate) async fn replace_keys(
        &self,
        id: LeagueId,
        caller: &Caller,
        which: Replace,
    ) -> Result<LeagueSummary> {
        let league = self.require_organiser(id, caller.player, "replace its keys").await?;
        let work = async |write: &mut Transaction| {
            let Keys { invite, watch_key, .. } = write.replace_league_keys(id, which).await?;
            Ok(LeagueSummary::of(StoredLeague { invite, watch_key, ..league }, Some(caller.player)))
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }

    /// `None` once its organiser has gone.
    pub(in crate::app) async fn places(&self, id: LeagueId) -> Result<Option<Places>> {
        let sponsor = self.store.league(id).await?.and_then(|league| league.organiser_id);
        let holders = self.store.members(id).await?;
        let free = (MAX_MEMBERS as usize).saturating_sub(holders.len());
        Ok(sponsor.map(|_| Places { free, holders, sponsor }))
    }

    pub(crate) async fn invite(&self, id: LeagueId, caller: &Caller, email: &Email) -> Result<()> {
        self.require_organiser(id, caller.player, "invite by mail").await?;
        let mail = OutgoingMail::LeagueInvitation { league_id: id, from: caller.player };
        let work = async |write: &mut Transaction| {
            self.players.post_invitation(write, caller.player, email, &mail).await
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }
}
