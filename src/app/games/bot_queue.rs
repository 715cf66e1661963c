//! The games in which this node has just made it a bot's turn. It is only a hint, to spare the wait
//! for the next look at the database.

use tokio::sync::{Mutex, mpsc};

use crate::domain::log::GameId;

pub(crate) struct BotQueue(mpsc::Sender<GameId>, Mutex<mpsc::Receiver<GameId>>);

impl BotQueue {
    pub(crate) fn new() -> Self {
        let (sender, receiver) = mpsc::channel(1024);
        Self(sender, receiver.into())
    }

    pub(crate) fn push(&self, game: GameId) {
        let _ = self.0.try_send(game);
    }

    pub(crate) async fn next(&self) -> Option<GameId> {
        self.1.lock().await.recv().await
    }
}
