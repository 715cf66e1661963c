//! Many games' records as one download, in the memory that a single game takes.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, TryStreamExt, stream};
use serde_json::json;

use super::repository::Aggregate;
use crate::{
    app::{
        error::{Conflict, Error, Result},
        jobs::in_time,
        node::Node,
    },
    domain::{
        log::{GameId, PlayerId},
        rules::Game,
        stacking::Stacking,
    },
    store::{Filter, Paging},
};

impl Node {
    /// Of each kind in turn, latest first.
    pub(crate) fn finished_games_of(
        self: &Arc<Self>,
        player: PlayerId,
        filter: Filter<'static>,
    ) -> impl Stream<Item = Result<GameId>> + use<> {
        let filter = Filter { statuses: &["finished"], by_last_change: true, ..filter };
        let store = self.store.clone();
        let pages = stream::iter([Game::KIND, Stacking::KIND]).flat_map(move |kind| {
            stream::try_unfold((store.clone(), Some(None)), move |(store, next)| async move {
                let Some(after) = next else { return Ok::<_, Error>(None) };
                let paging = Paging { after, limit: 500 };
                let page = in_time(store.games_of(player, kind, &filter, &paging)).await?;
                let ids: Vec<_> = page.rows.iter().map(|row| Ok(row.game_id)).collect();
                Ok(Some((stream::iter(ids), (store, page.next.map(Some)))))
            })
        });
        pages.try_flatten()
    }

    /// The games' records as NDJSON, in pieces. One that is damaged gets a line that says so, since
    /// it must neither go unnoticed nor keep back the rest.
    pub(crate) fn record_lines<Games: Stream<Item = Result<GameId>>>(
        self: &Arc<Self>,
        games: Games,
    ) -> impl Stream<Item = Result<Vec<u8>>> + use<Games> {
        let node = Arc::clone(self);
        let lines = games.and_then(move |id| {
            let node = Arc::clone(&node);
            async move {
                let record = in_time(async {
                    node.archive.record(id, &node.archive.players(id).await?).await
                });
                let line = match record.await {
                    Ok(record) => record.left_stream(),
                    Err(error) if error.may_pass() => return Err(error),
                    Err(error) => {
                        tracing::error!(game = %id, "it has no record: {}", error.cause());
                        let why = match error {
                            Error::Conflict(Conflict::SetAside) => "The operator has set it aside.",
                            _ => "Its stored log fails its checks.",
                        };
                        let line = json!({"game_id": id, "error": why});
                        stream::iter([Ok(line.to_string().into_bytes())]).right_stream()
                    }
                };
                Ok(line.chain(stream::iter([Ok(b"\n".to_vec())])))
            }
        });
        lines.try_flatten()
    }
}
