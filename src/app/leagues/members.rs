//! Joining and leaving a league.

use super::{LeagueSummary, Leagues, invitation_hash, make_room_for, no_such_league};
use crate::{
    app::{
        admission::Places,
        error::{Error, Result},
        games::Visitor,
        jobs::Job,
        players::{Caller, Email, OutgoingMail},
    },
    domain::{league::LeagueId, log::PlayerId},
    store::{
        Keys, Replace, Transaction,
        leagues::{Membership, StoredLeague},
    },
    util::keys::{opens, random_key},
};

const MAX_MEMBERS: i64 = 1000;
const INVITATION_MS: u64 = 130 * 86_400_000;

impl Leagues {
    /// The organiser needs no invite.
    pub(crate) async fn join(
        &self,
        id: LeagueId,
        caller: &Caller,
        invite: Option<String>,
    ) -> Result<LeagueSummary> {
        let player = caller.player;
        let visitor = Visitor { player: Some(player), invite, watch_key: None };
        let league = self.admit(id, &visitor).await;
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
            let is_welcome = membership == Membership::Member
                || league.organiser_id == Some(player)
                || opens(&league.invite, visitor.invite.as_deref());
            let mailed = invitation_hash(visitor.invite.as_deref().unwrap_or_default());
            if !is_welcome && !write.use_up_league_invitation(mailed).await? {
                return Err(no_such_league());
            }
            if write.add_member(id, player).await? > MAX_MEMBERS {
                return Err(Error::limit_reached(format!(
                    "This league has {MAX_MEMBERS} members, which is the most."
                )));
            }
            Ok(LeagueSummary::of(league, Some(player)))
        };
        self.change_membership(caller, player, work).await
    }

    /// Does `work`, and has `member`'s challenges to the league's tables follow it.
    async fn change_membership<A: serde::Serialize + serde::de::DeserializeOwned>(
        &self,
        caller: &Caller,
        member: PlayerId,
        work: impl AsyncFnOnce(&mut Transaction) -> Result<A>,
    ) -> Result<A> {
        let queue = &self.players.queue;
        let work = async |write: &mut Transaction| {
            let answer = work(write).await?;
            queue.push(write, Job::standing(member)).await.map(|()| answer)
        };
        let answer = self.store.idempotently(caller.idempotency_key.as_ref(), work).await?;
        queue.wait_for(member).await;
        Ok(answer)
    }

    /// Both keys are replaced, since the invite would show a former member the new watch key.
    pub(crate) async fn leave(&self, id: LeagueId, caller: &Caller) -> Result<()> {
        let organises =
            self.store.league(id).await?.is_some_and(|it| it.organiser_id == Some(caller.player));
        let work = async |write: &mut Transaction| {
            write.lock_league(id).await?;
            let has_left = write.end_membership(id, caller.player, false).await?;
            if has_left && !organises {
                write.replace_shared_league_keys(id, Replace::Both).await?;
            }
            (has_left || organises).then_some(()).ok_or_else(no_such_league)
        };
        self.change_membership(caller, caller.player, work).await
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
        self.change_membership(caller, member, work).await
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

    /// A key for one mailed invitation. It works as the league's invite does, for one person.
    pub(crate) async fn issue_invitation(&self, id: LeagueId) -> Result<String> {
        let (key, expires_at) = (random_key::<16>(), self.players.now().plus(INVITATION_MS));
        self.store.add_league_invitation(id, invitation_hash(&key), expires_at).await?;
        Ok(key)
    }
}
