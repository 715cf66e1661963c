//! Bots' seats and turns. A bot's move takes the same path as a person's.

use crate::app::games::cards::{CardGames, GameView};
use crate::{
    app::{error::Result, players::Caller},
    domain::{
        bots::Knowledge,
        log::{GameId, Seq},
        rules::{Action, BotLevel, Command, Game, Occupant, Seat},
    },
};

/// A decision that the table is waiting for a bot to make.
pub(crate) struct BotTurn {
    pub(crate) level: BotLevel,
    pub(crate) knowledge: Knowledge,
    pub(crate) asked: Asked,
}

#[derive(Clone, Copy)]
pub(crate) struct Asked {
    seat: Seat,
    seq: Seq,
}

/// The bot that acts next. Those asked about a slap answer before the next draw can close it.
pub(in crate::app) fn bot_to_move(game: &Game) -> Option<(Seat, BotLevel)> {
    let asked = game.in_play()?.window.iter().flat_map(|window| window.unanswered());
    asked.chain(game.waiting_on()).find_map(|seat| Some((seat, game.bot_for(seat)?)))
}

impl CardGames {
    pub(crate) async fn add_bot(
        &self,
        id: GameId,
        caller: &Caller,
        level: BotLevel,
    ) -> Result<GameView> {
        self.submit(id, caller, |loaded| {
            loaded.require_host(caller.player, "add a bot")?;
            Ok(Command::Join(Occupant::Bot(level), None))
        })
        .await
    }

    pub(crate) async fn bot_turn(&self, id: GameId) -> Result<Option<BotTurn>> {
        let loaded = self.repository.load(id).await?;
        let game = loaded.game();
        let Some(((seat, level), table)) = bot_to_move(game).zip(game.in_play()) else {
            return Ok(None);
        };
        // With no person left to play against, the game should end rather than be searched.
        let opposed = table.seats_left().any(|seat| game.acting_player(seat).is_some());
        Ok(Some(BotTurn {
            level: if level == BotLevel::Hard && !opposed { BotLevel::Normal } else { level },
            knowledge: Knowledge::of(game, seat),
            asked: Asked { seat, seq: loaded.ledger.head().seq },
        }))
    }

    /// Does nothing if the game has moved on, as when another node made this move first.
    pub(crate) async fn bot_acts(&self, id: GameId, asked: Asked, action: Action) -> Result<()> {
        let acted = self.repository.submit(id, None, |loaded| {
            let current = loaded.ledger.head().seq == asked.seq;
            let act = Command::Move { seat: asked.seat, action, seen: None, by_bot: true };
            Ok(if current { act } else { Command::Tick })
        });
        acted.await.map(drop)
    }
}
