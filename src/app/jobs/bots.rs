//! Playing bots' turns.

use std::{collections::HashMap, num::NonZero, sync::Arc, thread, time::Duration};

use thread_priority::ThreadPriority;
use tokio::{
    sync::{Semaphore, oneshot},
    task::{self, JoinSet},
};

use super::in_time;
use crate::{
    app::{
        error::{Error, Result},
        games::cards::BotTurn,
        node::Node,
    },
    domain::{
        bots::{self, Knowledge},
        log::{GameId, Timestamp},
        rules::{Action, BotLevel},
    },
};

/// The node that made a move normally answers it. A game left this long is anyone's: that node may
/// have died.
const ABANDONED_AFTER: Duration = Duration::from_secs(1);
const PAGE: u16 = 1000;

/// What bots may use at once, so that people's requests never queue behind them.
struct Allowance {
    connections: Semaphore,
    cores: Semaphore,
}

pub(super) async fn run(node: Arc<Node>) {
    let cores = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
    let allowance =
        Arc::new(Allowance { connections: Semaphore::new(4), cores: Semaphore::new(cores) });
    let mut polls = tokio::time::interval(ABANDONED_AFTER);
    let mut tasks = JoinSet::new();
    // For each game being played: its task, and whether it was called again meanwhile.
    let mut playing = HashMap::<GameId, (task::Id, bool)>::new();
    loop {
        let called = tokio::select! {
            game = node.bots.next() => Vec::from_iter(game),
            _ = polls.tick() => {
                let before = node.clock.now().millis() - ABANDONED_AFTER.as_millis() as i64;
                in_time(node.store.games_for_bots(Timestamp::from_millis(before), PAGE)).await.unwrap_or_default()
            }
            Some(ended) = tasks.join_next_with_id() => {
                let ended = ended.map_or_else(|panic| panic.id(), |(id, ())| id);
                let ended = playing.extract_if(|_, (task, _)| *task == ended);
                ended.filter(|(_, (_, again))| *again).map(|(game, _)| game).collect()
            }
        };
        for game in called {
            playing.entry(game).and_modify(|(_, again)| *again = true).or_insert_with(|| {
                (tasks.spawn(play(Arc::clone(&node), Arc::clone(&allowance), game)).id(), false)
            });
        }
    }
}

/// Makes one move. If a bot is next too, that move's append calls for it.
async fn play(node: Arc<Node>, allowance: Arc<Allowance>, game: GameId) {
    let played = async {
        let connection = allowance.connections.acquire().await;
        let Some(BotTurn { level, knowledge, asked }) = in_time(node.cards.bot_turn(game)).await?
        else {
            return Ok(());
        };
        drop(connection);
        let action = think(level, knowledge, &allowance.cores).await.ok_or(Error::Busy)?;
        let _connection = allowance.connections.acquire().await;
        in_time(node.cards.bot_acts(game, asked, action)).await
    };
    if let Result::Err(error) = played.await {
        tracing::warn!(%game, "a bot could not move, and will try again: {error}");
    }
}

async fn think(level: BotLevel, knowledge: Knowledge, cores: &Semaphore) -> Option<Action> {
    if level != BotLevel::Hard {
        return bots::choose(level, &knowledge, &mut rand::rng());
    }
    let _core = cores.acquire().await;
    let (answer, chosen) = oneshot::channel();
    let search = move || {
        // A niceness of about 10, so that requests come first.
        let _ = ThreadPriority::Crossplatform(25.try_into().unwrap_or_default()).set_for_current();
        answer.send(bots::choose(level, &knowledge, &mut rand::rng()))
    };
    thread::Builder::new().name("bot".into()).spawn(search).ok()?;
    chosen.await.ok()?
}
