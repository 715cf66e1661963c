//! The games in which this node has just made it a bot's turn. It is only a hint, to spare the wait
//! for the next look at the database.

use tokio::sync::{Mutex, mpsc};

use crate::domain::log::{GameId, PlayerId};

/// A game, and the player whose share of the bots' time it uses: the one with the lowest id.
type Call = (GameId, Option<PlayerId>);

pub(crate) struct BotQueue(mpsc::Sender<Call>, Mutex<mpsc::Receiver<Call>>);

impl BotQueue {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel(1024);
        Self(sender, receiver.into())
    }

    pub(crate) fn push(&self, game: GameId, player: Option<PlayerId>) {
        let _ = self.0.try_send((game, player));
    }

    pub(crate) async fn next(&self) -> Option<Call> {
        self.1.lock().await.recv().await
    }
}
