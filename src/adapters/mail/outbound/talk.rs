//! Keeping track of which table talk a player has been mailed.

use crate::{
    adapters::mail::Mail,
    app::{
        error::Result,
        games::cards::{GameView, mentioned},
    },
    domain::log::{GameId, PlayerId},
};

/// The talk that a mail has in it.
#[derive(Clone, Copy)]
pub(super) struct Carried {
    pub(super) game: GameId,
    pub(super) player: PlayerId,
    /// The number of its last message.
    pub(super) up_to: i32,
}

impl Mail {
    /// Only for a mail that the relay has accepted, so that a retry has the talk again.
    pub(super) async fn note_carried(&self, talk: Option<Carried>) -> Result<()> {
        let Some(Carried { game, player, up_to }) = talk else { return Ok(()) };
        self.node.cards.note_talk_mailed(game, player, up_to).await
    }

    /// Whether any talk that no mail has carried calls `player` by name.
    pub(super) async fn has_new_mention(&self, game: &GameView, player: PlayerId) -> Result<bool> {
        let seats = game.view.seats.iter();
        let names = seats.filter_map(|it| it.player_id.zip(it.name.clone())).collect();
        let talk = self.node.cards.talk_to_mail(game.view.id, player).await?;
        Ok(talk.iter().any(|message| mentioned(&message.text, &names).contains(&player)))
    }
}
