//! Keeping a blocked player's words out of the blocker's mail.

use crate::{
    adapters::mail::Mail,
    app::{error::Result, games::cards::GameView},
    domain::{log::PlayerId, rules::Seat},
};

impl Mail {
    /// Takes out the names of those whom `reader` has blocked, and a title that one may have chosen.
    pub(super) async fn hide_blocked(&self, game: &mut GameView, reader: PlayerId) -> Result<()> {
        let blocked = self.node.blocks(reader).await?;
        let is_rematch = game.view.rematch_of.is_some();
        for sitter in &mut game.view.seats {
            if blocked.iter().any(|player| Some(player.id) == sitter.player_id) {
                sitter.name = None;
                if game.league.is_none() && (sitter.seat == Seat::HOST || is_rematch) {
                    game.title = None;
                }
            }
        }
        for answers in game.rematch.iter_mut().chain(&mut game.challenged) {
            for asked in answers.awaiting.iter_mut().chain(&mut answers.declined) {
                if blocked.iter().any(|player| player.name == asked.name) {
                    asked.name = "A blocked player".into();
                }
            }
        }
        Ok(())
    }
}
