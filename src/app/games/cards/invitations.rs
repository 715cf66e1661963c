//! Inviting people, by mail or by a challenge. Either holds a seat until it is answered or withdrawn.

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{CardGames, GameView};
use crate::{
    app::{
        error::{Conflict, Error, Result},
        games::{Visitor, repository::Snapshot},
        players::{Caller, Email},
    },
    domain::{
        log::{Digest, GameId, PlayerId, Timestamp},
        rules::{Command, Entropy, Game, Refusal, Seat, Status},
    },
    store::{
        Closed, StoredInvitation,
        admissions::{Admission, AdmittedVia},
    },
};

/// An invitation that was mailed, or a challenge.
#[derive(Serialize, ToSchema)]
pub(crate) struct Invitation {
    /// What to withdraw it by.
    pub(crate) id: Uuid,
    /// Shown only to the player who sent it.
    #[schema(example = "bob@example.com")]
    pub(crate) email: Option<String>,
    /// Why the mail did not arrive. Shown only to the player who sent it.
    email_problem: Option<String>,
    /// Who is challenged. Null if it was mailed.
    player_id: Option<PlayerId>,
    /// Their name.
    pub(crate) name: Option<String>,
    pub(crate) invited_by: PlayerId,
    status: InvitationStatus,
    created_at: Timestamp,
}

impl Invitation {
    pub(crate) fn is_pending(&self) -> bool {
        self.status == InvitationStatus::Pending
    }
}

/// One that is `pending` holds a seat. It is `lapsed` once its sender has left or the lobby has closed.
#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum InvitationStatus {
    Pending,
    Accepted,
    Declined,
    Withdrawn,
    Lapsed,
}

/// What the holder of an invitation can do with it.
pub(crate) enum InvitationState {
    /// With the lobby.
    Open(Box<GameView>),
    /// This player has sat down with it.
    Accepted(PlayerId),
    /// Why not, in a sentence.
    Unusable(&'static str),
}

const WITHDRAWN: &str = "This invitation has been withdrawn.";

/// All of one game's.
pub(super) struct Invitations(pub(super) Vec<StoredInvitation>);

fn status(invitation: &StoredInvitation, game: &Game) -> InvitationStatus {
    let seated = |player: Option<PlayerId>| player.is_some_and(|it| game.seat_of(it).is_some());
    match invitation.closed {
        Some(Closed::Declined) => InvitationStatus::Declined,
        Some(Closed::Withdrawn) => InvitationStatus::Withdrawn,
        None if seated(invitation.player_id) => InvitationStatus::Accepted,
        None if invitation.player_id.is_some_and(|it| game.removed.contains(&it)) => {
            InvitationStatus::Withdrawn
        }
        None if game.status() != Status::Open => InvitationStatus::Lapsed,
        None if invitation.email.is_none() || seated(invitation.invited_by) => {
            InvitationStatus::Pending
        }
        None => InvitationStatus::Lapsed,
    }
}

impl Invitations {
    fn to(&self, email: &str) -> Option<&StoredInvitation> {
        self.0.iter().find(|invitation| invitation.email.as_deref() == Some(email))
    }

    pub(super) fn challenge_to(&self, player: PlayerId) -> Option<&StoredInvitation> {
        self.0.iter().find(|it| it.email.is_none() && it.player_id == Some(player))
    }

    /// Whether a challenge holds a seat for `player`.
    pub(super) fn challenges(&self, player: PlayerId, game: &Game) -> bool {
        self.challenge_to(player).is_some_and(|it| status(it, game) == InvitationStatus::Pending)
    }

    pub(super) fn pending(&self, game: &Game) -> impl Iterator<Item = &StoredInvitation> {
        self.0.iter().filter(|it| status(it, game) == InvitationStatus::Pending)
    }

    /// Succeeds unless every free seat is held for somebody other than `player`. `None` is a bot.
    pub(super) fn leave_a_seat_for(&self, player: Option<PlayerId>, game: &Game) -> Result<()> {
        match player.filter(|&player| {
            game.seat_of(player).is_some()
                || self.pending(game).any(|it| it.player_id == Some(player))
        }) {
            Some(invited) => self.leave_a_seat_for_invited(invited, game),
            None => leave_a_seat(self.pending(game).count(), game),
        }
    }

    /// More can be invited by mail than there are seats, so only challenges keep such a player out.
    fn leave_a_seat_for_invited(&self, player: PlayerId, game: &Game) -> Result<()> {
        if game.seat_of(player).is_some() || self.challenges(player, game) {
            return Ok(());
        }
        leave_a_seat(self.pending(game).filter(|it| it.email.is_none()).count(), game)
    }
}

fn leave_a_seat(held: usize, game: &Game) -> Result<()> {
    let free = game.options().seats() - game.sitters().count();
    if held < free.max(1) { Ok(()) } else { Err(Conflict::SeatsHeld.into()) }
}

/// The view of someone who is welcome, which has the invite even before they sit down.
pub(super) fn invited(snapshot: &Snapshot<Game>, viewer: Option<PlayerId>) -> GameView {
    let game = snapshot.loaded.game();
    let open = game.status() == Status::Open && !game.is_organised();
    GameView {
        invite: open.then(|| snapshot.loaded.keys.invite.clone()),
        ..GameView::of(snapshot, viewer)
    }
}

impl CardGames {
    pub(crate) async fn invite(&self, id: GameId, caller: &Caller, email: &Email) -> Result<()> {
        let loaded = self.repository.load(id).await?;
        let may_invite = loaded.seat_of(caller.player).and_then(|_| match loaded.game().status() {
            _ if loaded.game().is_organised() => Err(Error::Forbidden(
                "The league seats this table, so nobody can be invited to it.".into(),
            )),
            Status::Open => Ok(()),
            _ => Err(Refusal::GameNotOpen.into()),
        });
        self.repository.services().players.invite(caller, id, email, may_invite).await
    }

    pub(super) async fn invitations(&self, id: GameId) -> Result<Invitations> {
        Ok(Invitations(self.store().invitations(id).await?))
    }

    /// With the one to `player`'s confirmed address made theirs, however they came to the game.
    pub(super) async fn invitations_for(
        &self,
        id: GameId,
        player: PlayerId,
    ) -> Result<Invitations> {
        let invitations = self.invitations(id).await?;
        if invitations.0.is_empty() {
            return Ok(invitations);
        }
        let profile = self.repository.services().players.profile(player).await?;
        match profile.confirmed_email().and_then(|email| Some((email, invitations.to(email)?))) {
            Some((email, own)) if own.closed.is_none() => {
                self.claim_invitation(id, email, player).await?;
                self.invitations(id).await
            }
            _ => Ok(invitations),
        }
    }

    pub(crate) async fn list_invitations(
        &self,
        id: GameId,
        visitor: &Visitor,
    ) -> Result<Vec<Invitation>> {
        let loaded = self.admit(id, visitor).await?;
        let invitations = self.invitations(id).await?;
        let names = self.names_of_challenged(&invitations).await?;
        let listed = invitations.0.into_iter().filter_map(|stored| {
            let player_id = stored.player_id.filter(|_| stored.email.is_none());
            let is_sender = stored.invited_by == visitor.player;
            Some(Invitation {
                id: stored.invitation_id,
                invited_by: stored.invited_by?,
                status: status(&stored, loaded.game()),
                created_at: stored.created_at,
                player_id,
                name: player_id.and_then(|player| names.get(&player).cloned()),
                email: stored.email.filter(|_| is_sender),
                email_problem: stored.problem.filter(|_| is_sender),
            })
        });
        Ok(listed.collect())
    }

    pub(crate) async fn withdraw_invitation(
        &self,
        id: GameId,
        player: PlayerId,
        invitation: Uuid,
    ) -> Result<()> {
        let loaded = self.repository.load(id).await?;
        let seat = loaded.seat_of(player)?;
        let stored =
            self.invitations(id).await?.0.into_iter().find(|it| it.invitation_id == invitation);
        let stored =
            stored.ok_or_else(|| Error::NotFound("This game has no such invitation.".into()))?;
        if (seat != Seat::HOST || loaded.game().is_organised()) && stored.invited_by != Some(player)
        {
            return Err(Error::Forbidden(
                "Only its sender or the host can withdraw an invitation.".into(),
            ));
        }
        if status(&stored, loaded.game()) == InvitationStatus::Accepted {
            return Err(Conflict::InvitationAccepted.into());
        }
        self.store().close_invitation(invitation, Closed::Withdrawn).await?;
        self.start_if_answered(loaded.game()).await
    }

    /// `owners` are the players whom the address is known to belong to.
    pub(crate) async fn invitation_state(
        &self,
        id: GameId,
        email: &str,
        owners: &[PlayerId],
    ) -> Result<InvitationState> {
        let snapshot = self.repository.show(self.repository.load(id).await?).await?;
        let (game, invitations) = (snapshot.loaded.game(), self.invitations(id).await?);
        let challenge = owners.iter().find_map(|&owner| invitations.challenge_to(owner));
        let stored = invitations.to(email).or(challenge);
        let mut known = owners.iter().copied().chain(stored.and_then(|stored| stored.player_id));
        Ok(match (game.status(), known.find(|&player| game.seat_of(player).is_some())) {
            (Status::Cancelled, _) => InvitationState::Unusable("This game has been cancelled."),
            (_, Some(player)) => InvitationState::Accepted(player),
            _ if stored.is_some_and(|it| it.closed == Some(Closed::Withdrawn)) => {
                InvitationState::Unusable(WITHDRAWN)
            }
            (Status::Open, None) => InvitationState::Open(
                self.with_unlogged(game, invited(&snapshot, None)).await?.into(),
            ),
            _ => InvitationState::Unusable("This game is full: the cards have been dealt."),
        })
    }

    /// What admits the holder of the invitation to `email`, if they have no account.
    pub(crate) async fn mailed_admission(&self, id: GameId, email: &str) -> Result<Admission> {
        let invitations = self.invitations(id).await?;
        let stored = invitations.to(email);
        // Release 1 kept no row for an invitation.
        let name = stored
            .map_or_else(|| format!("{id} {email}"), |stored| stored.invitation_id.to_string());
        Ok(Admission {
            invite_hash: Digest::of(name.as_bytes()),
            via: AdmittedVia::Mail,
            by: stored.and_then(|stored| stored.invited_by),
            to: Some(id.0),
        })
    }

    /// Who the invitation to `email` seats: `player`, unless another has accepted it first.
    pub(crate) async fn claim_invitation(
        &self,
        id: GameId,
        email: &str,
        player: PlayerId,
    ) -> Result<PlayerId> {
        let now = self.repository.services().uptime.moment().await?.now;
        let holder = self.store().claim_invitation(id, email, player, now).await?;
        holder.ok_or(Conflict::InvitationUnusable(WITHDRAWN).into())
    }

    pub(crate) async fn decline_invitation(&self, id: GameId, email: &str) -> Result<()> {
        if let Some(stored) = self.invitations(id).await?.to(email) {
            self.store().close_invitation(stored.invitation_id, Closed::Declined).await?;
            self.start_if_answered(self.repository.load(id).await?.game()).await?;
        }
        Ok(())
    }

    /// Keeps the invitation of a player who leaves from holding a seat again.
    pub(super) async fn release_seat(&self, id: GameId, player: PlayerId) -> Result<()> {
        for stored in self.invitations(id).await?.0 {
            if stored.player_id == Some(player) {
                self.store().close_invitation(stored.invitation_id, Closed::Declined).await?;
            }
        }
        Ok(())
    }

    /// Joins with no invite, for a caller who is known to be welcome.
    pub(crate) async fn join_as_invited(
        &self,
        id: GameId,
        caller: &Caller,
        entropy: Option<&Entropy>,
    ) -> Result<GameView> {
        let invitations = self.invitations(id).await?;
        self.sit_down(&*self.repository.load(id).await?, caller, |loaded| {
            invitations.leave_a_seat_for_invited(caller.player, loaded.game())?;
            Ok(match loaded.game().seat_of(caller.player) {
                Some(_) => Command::Tick,
                None => loaded.join(caller.player, entropy),
            })
        })
        .await
    }
}
