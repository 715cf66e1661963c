//! Accepting an invitation, by reply or by its link: one person gets one seat and one account.

use super::{Mail, mail_tokens::MailToken};
use crate::{
    app::{
        error::{Conflict, Error, Result},
        games::cards::InvitationState,
        players::{Name, Token},
    },
    domain::{
        log::{GameId, PlayerId},
        rules::Entropy,
    },
};

/// Who is accepting.
#[derive(Default)]
pub(super) struct Invitee {
    /// The player that their browser is signed in as.
    pub(super) signed_in: Option<PlayerId>,
    /// What to call them, and their first token, if they turn out to be new.
    pub(super) name: Option<Name>,
    pub(super) token: Option<Token>,
    pub(super) entropy: Option<Entropy>,
}

impl Mail {
    /// The players whom an invitation is known to be for: a challenge's or a rematch's, or the address's.
    pub(super) async fn owners(
        &self,
        player: Option<PlayerId>,
        email: &str,
    ) -> Result<Vec<PlayerId>> {
        match player {
            Some(player) => Ok(vec![player]),
            None => self.node.mail.owners(email).await,
        }
    }

    pub(super) async fn invitation_state(
        &self,
        mail_token: &MailToken,
        game: GameId,
    ) -> Result<InvitationState> {
        let owners = self.owners(mail_token.player, &mail_token.email).await?;
        let state = self.node.cards.invitation_state(game, &mail_token.email, &owners).await?;
        Ok(match (state, owners.first()) {
            (state @ InvitationState::Accepted(_), _) | (state, None) => state,
            (state, Some(&owner)) => {
                self.lost_seat(game, owner).await?.map_or(state, InvitationState::Unusable)
            }
        })
    }

    /// Frees the invitation's seat, and keeps a rematch from waiting for its holder.
    pub(super) async fn decline(&self, mail_token: &MailToken, game: GameId) -> Result<()> {
        let cards = &self.node.cards;
        cards.decline_invitation(game, &mail_token.email).await?;
        for player in self.owners(mail_token.player, &mail_token.email).await? {
            match cards.decline(game, &player.into(), None).await {
                // They were neither challenged nor in the last game.
                Err(Error::NotFound(_)) => {}
                declined => declined?,
            }
        }
        Ok(())
    }

    /// Gives the player who has the invitation's seat. That may be somebody who accepted it earlier.
    pub(super) async fn accept(
        &self,
        mail_token: &MailToken,
        game: GameId,
        invitee: Invitee,
    ) -> Result<PlayerId> {
        let (cards, email) = (&self.node.cards, &mail_token.email);
        let player = match (self.invitation_state(mail_token, game).await?, invitee.signed_in) {
            (InvitationState::Accepted(player), _) => player,
            // Checked first, so that nobody is registered for a game that they cannot join.
            (InvitationState::Unusable(why), _) => {
                return Err(Conflict::InvitationUnusable(why).into());
            }
            (InvitationState::Open(_), signed_in) => match mail_token.player.or(signed_in) {
                Some(player) => player,
                None => {
                    let name = invitee.name.unwrap_or_else(Name::guest);
                    let admission = cards.mailed_admission(game, email).await?;
                    self.node
                        .players
                        .player_at(email, &name, invitee.token.as_ref(), &admission)
                        .await?
                }
            },
        };
        if let Some(why) = self.lost_seat(game, player).await? {
            return Err(Conflict::InvitationUnusable(why).into());
        }
        let invited = mail_token.player.is_none().then_some(email.as_str());
        cards.accept_by_mail(game, invited, player, invitee.entropy.as_ref()).await
    }
}
