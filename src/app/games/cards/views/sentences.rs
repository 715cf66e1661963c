//! Events in words, so that a client need not word them.

use crate::app::games::cards::{CardGames, views::SeenEntry};
use crate::{
    app::{
        error::{Error, Result},
        games::repository::LoadedGame,
    },
    domain::{
        log::Entry,
        record::{bot_name, sentence_at_table},
        rules::{Game, Occupant, Seat, seen::SeenEvent},
    },
    store::Names,
};

type Seating = Vec<(Seat, Occupant)>;

fn seating(game: &Game) -> Seating {
    game.sitters().map(|(seat, sitter)| (seat, sitter.occupant)).collect()
}

/// With the seat's number only where the name alone would not do.
fn name(seat: Seat, occupant: Option<Occupant>, seating: &Seating, names: &Names) -> String {
    let name_of = |occupant| match occupant {
        Occupant::Player(id) => names.get(&id).map(String::as_str),
        Occupant::Bot(level) => Some(bot_name(level)),
    };
    match occupant.and_then(name_of) {
        Some(name) if seating.iter().any(|&(at, it)| at != seat && name_of(it) == Some(name)) => {
            format!("{name} (seat {seat})")
        }
        Some(name) => name.to_owned(),
        None => format!("Seat {seat}"),
    }
}

impl CardGames {
    /// Words `seen`, which are `entries` as their viewer may know them.
    pub(in crate::app) async fn add_sentences(
        &self,
        loaded: &LoadedGame<Game>,
        entries: &[Entry],
        seen: &mut [SeenEntry],
    ) -> Result<()> {
        let seatings = self.seatings(loaded, entries, seen).await?;
        let mut players: Vec<_> =
            seatings.iter().flatten().filter_map(|it| it.1.player_id()).collect();
        players.sort_unstable();
        players.dedup();
        let names = self.repository.services().players.names(&players).await?;
        for (entry, seating) in seen.iter_mut().zip(&seatings) {
            let occupant = |seat| seating.iter().find(|it| it.0 == seat).map(|it| it.1);
            let name = |seat, occupant| name(seat, occupant, seating, &names);
            entry.sentence = Some(sentence_at_table(&entry.event, occupant, name));
        }
        Ok(())
    }

    /// Who sat where before each entry, and after the last. Once dealt, that changes only by a handover.
    async fn seatings(
        &self,
        loaded: &LoadedGame<Game>,
        entries: &[Entry],
        seen: &[SeenEntry],
    ) -> Result<Vec<Seating>> {
        use SeenEvent::{EntropySet, PlayerJoined, PlayerLeft, PlayerRemoved};
        let in_lobby = |it: &SeenEntry| {
            matches!(it.event, PlayerJoined(_) | PlayerLeft(_) | PlayerRemoved(_) | EntropySet(_))
        };
        let has_changed = !loaded.game().former_players().is_empty() || seen.iter().any(in_lobby);
        let Some(first) = entries.first().filter(|_| has_changed) else {
            return Ok(vec![seating(loaded.game()); entries.len()]);
        };
        let before = self.repository.rewind(loaded.clone().into(), (first.seq - 1).max(1)).await?;
        let (mut ledger, mut seatings) = (before.ledger.clone(), vec![seating(before.game())]);
        for entry in entries {
            if entry.seq > 1 {
                ledger.fold(entry).map_err(|bad| Error::damaged(loaded.id, bad))?;
            }
            seatings.push(seating(ledger.game()));
        }
        Ok(seatings)
    }
}
