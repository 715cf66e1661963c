//! Taking in a game that another server ran.

use super::{Archive, KINDS};
use crate::{
    app::{
        error::{Error, Result},
        players::Name,
    },
    domain::record::{Label, Verified},
    store::{Append, Appended, GameMetadata, Keys, Names, Signed},
};

pub(crate) enum Imported {
    /// The watch key is how people see a private game whose players have no account here.
    New {
        watch_key: String,
    },
    AlreadyHere,
}

impl Archive {
    pub(crate) async fn import(&self, Verified { record, .. }: &Verified) -> Result<Imported> {
        let (id, log) = (record.game_id, &record.events);
        let (kind, folded) = (KINDS
            .iter()
            .find_map(|kind| Some((kind, (kind.fold)(id, &record.secret, log, 0).ok()?))))
        .ok_or_else(|| Error::Invalid("this version does not host that game".into()))?;

        // Names are not signed, so take only sound ones, and only of those who played.
        let name = |label: &Label| Some(label.name.as_ref()?.parse::<Name>().ok()?.to_string());
        let names: Names = (record.players.iter())
            .filter_map(|label| Some((label.player_id?, name(label)?)))
            .filter(|(player, _)| folded.players.contains(player))
            .collect();
        let guests = record.players.iter().filter(|label| label.player_id.is_none());
        let metadata = GameMetadata {
            kind: kind.name.to_owned(),
            secret: record.secret.clone(),
            keys: Keys::random(),
            guests: guests.map_while(name).take(6).collect(),
            title: None,
            signed: Some(Signed { public_key: record.public_key.0, signature: record.signature.0 }),
        };
        let watch_key = metadata.keys.watch_key.clone();
        let last = folded.seq;
        let append = Append {
            game_id: id,
            after: None,
            events: log.clone(),
            metadata: Some(metadata.into()),
            projections: folded.projections,
            subscriptions: Vec::new(),
            notices: Vec::new(),
            response: None,
        };
        // Names first, since a repeat after a failure does nothing once the game is here.
        if self.store.metadata(id).await?.is_none() {
            self.store.add_imported_names(&names).await?;
        }
        if self.store.append(append).await? == Appended::Committed {
            return Ok(Imported::New { watch_key });
        }
        let ours = self.store.entries(id, last, 2).await?;
        if ours.last() == log.last() {
            Ok(Imported::AlreadyHere)
        } else {
            Err(Error::Invalid(format!("a different game with the id {id} is already here")))
        }
    }
}
