//! All that is kept about one player, as one JSON object.

use std::sync::Arc;

use futures_util::{Stream, StreamExt, stream};
use serde_json::{Value, json};

use crate::{
    app::{
        blocking::READERS,
        error::{Error, Result},
        games::{
            Visitor,
            repository::{Aggregate, EventQuery, MAX_PAGE},
        },
        jobs::in_time,
        node::Node,
    },
    domain::{
        log::{GameId, PlayerId, Seq},
        rules::Game,
    },
};

impl Node {
    /// In pieces, a game at a time. Each game is as the player may see it.
    pub(crate) async fn export(
        self: &Arc<Self>,
        player: PlayerId,
    ) -> Result<impl Stream<Item = Result<Vec<u8>>> + use<>> {
        let profile = self.store.profile(player).await?.ok_or_else(Error::no_such_player)?;
        let mut rows = self.store.export(player).await?;
        rows["profile"] = serde_json::to_value(profile)?;
        let start =
            format!(r#"{},"games":["#, rows.to_string().strip_suffix('}').unwrap_or_default());
        let node = Arc::clone(self);
        let games = stream::iter(self.store.all_games_of(player).await?).enumerate();
        let games = games.then(move |(index, (kind, id))| {
            let node = Arc::clone(&node);
            async move {
                let game = match in_time(READERS.run(node.exported_game(player, &kind, id))).await {
                    Err(error) if !error.may_pass() => {
                        json!({"id": id, "error": error.to_string()})
                    }
                    game => game?,
                };
                Ok(format!("{}\n{game}", if index == 0 { "" } else { "," }).into_bytes())
            }
        });
        let text = |text: String| stream::iter([Ok(text.into_bytes())]);
        Ok(text(start).chain(games).chain(text("]}\n".into())))
    }

    async fn exported_game(&self, player: PlayerId, kind: &str, id: GameId) -> Result<Value> {
        let visitor = Visitor { player: Some(player), ..Visitor::default() };
        let is_cards = kind == Game::KIND;
        let view = match is_cards {
            true => json!(self.cards.view(id, &visitor, None, false).await?),
            false => json!(self.stacking.view(id, &visitor, None).await?),
        };
        let mut events = Vec::new();
        loop {
            let after = events.len() as Seq;
            let query = EventQuery { after, hash: None, limit: MAX_PAGE, wait: Default::default() };
            let mut page = match is_cards {
                true => json!(self.cards.events(id, &visitor, &query, false).await?),
                false => json!(self.stacking.events(id, &visitor, &query).await?),
            };
            events.extend(page["events"].as_array_mut().into_iter().flat_map(std::mem::take));
            if page["has_more"] != true {
                return Ok(json!({"id": id, "kind": kind, "view": view, "events": events}));
            }
        }
    }
}
