//! Accepting an invitation, by reply or by its link: one person gets one seat and one account.

use super::{Mail, tickets::Ticket};
use crate::{
    app::{
        error::{Error, Result},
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
    /// The players whom an invitation is known to be for: a rematch's, or the address's.
    pub(super) async fn owners(
        &self,
        player: Option<PlayerId>,
        email: &str,
    ) -> Result<Vec<PlayerId>> {
        match player {
            Some(player) => Ok(vec![player]),
            None => Ok(self.node.store.confirmed_players(email).await?),
        }
    }

    pub(super) async fn invitation_state(
        &self,
        ticket: &Ticket,
        game: GameId,
    ) -> Result<InvitationState> {
        self.node
            .cards
            .invitation_state(
                game,
                &ticket.email,
                &self.owners(ticket.player, &ticket.email).await?,
            )
            .await
    }

    /// Gives the player who has the invitation's seat. That may be somebody who accepted it earlier.
    pub(super) async fn accept(
        &self,
        ticket: &Ticket,
        game: GameId,
        invitee: Invitee,
    ) -> Result<PlayerId> {
        let (cards, email) = (&self.node.cards, &ticket.email);
        let player = match (self.invitation_state(ticket, game).await?, invitee.signed_in) {
            (InvitationState::Accepted(player), _) => player,
            // Checked first, so that nobody is registered for a game that they cannot join.
            (InvitationState::Unusable(why), _) => {
                return Err(Error::conflict("game_not_open", why));
            }
            (InvitationState::Open(_), signed_in) => match ticket.player.or(signed_in) {
                Some(player) => player,
                None => {
                    let name = invitee.name.unwrap_or_else(Name::guest);
                    self.node.players.player_at(email, &name, invitee.token.as_ref()).await?
                }
            },
        };
        let player = match ticket.player {
            Some(_) => player,
            None => cards.claim_invitation(game, email, player).await?,
        };
        cards.join_as_invited(game, &player.into(), invitee.entropy.as_ref()).await?;
        Ok(player)
    }
}
