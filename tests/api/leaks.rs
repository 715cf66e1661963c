//! If every card that a viewer cannot see were another, they would be shown the very same.

use std::collections::BTreeMap;

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use tikis::{
    log::{Entry, GameId},
    test_support::{RandomGame, record::chained},
};

use crate::support::*;

/// One physical card between two shuffles.
struct Slot {
    face: Value,
    /// The shuffle, and the pile, among whose cards it is hidden.
    among: (usize, bool),
    seen: bool,
    /// Where the log names it.
    mentions: Vec<String>,
}

/// Follows each card through a log, noting whether `viewer` ever sees it.
#[derive(Default)]
struct Tracker {
    slots: Vec<Slot>,
    hands: Vec<Vec<usize>>,
    deck: Vec<usize>,
    wilds: Vec<usize>,
}

impl Tracker {
    fn slot(&mut self, face: &Value, among: (usize, bool), seen: bool) -> usize {
        self.slots.push(Slot { face: face.clone(), among, seen, mentions: Vec::new() });
        self.slots.len() - 1
    }

    /// Slots for a list of cards in the log. Those in `kept` were face down already.
    fn pile(
        &mut self,
        log: &Value,
        at: &str,
        among: (usize, bool),
        mut kept: Vec<usize>,
    ) -> Vec<usize> {
        let faces = list(log.pointer(at).unwrap()).iter().enumerate();
        let slots = faces.map(|(index, face)| {
            let slot = match kept.iter().position(|&slot| self.slots[slot].face == *face) {
                Some(position) => kept.remove(position),
                None => self.slot(face, among, false),
            };
            self.slots[slot].mentions.push(format!("{at}/{index}"));
            slot
        });
        slots.collect()
    }

    fn take(&mut self, slot: usize, seat: usize, mention: String) {
        self.slots[slot].mentions.push(mention);
        self.hands[seat].push(slot);
    }

    fn follow(log: &Value, viewer: Option<usize>) -> Self {
        let mut this = Self::default();
        for (n, event) in list(log).iter().enumerate() {
            let (kind, data) = (text(&event["type"]), &event["data"]);
            let seat = data["seat"].as_u64().unwrap_or(0) as usize;
            if kind == "cards_dealt" {
                let hands = 0..list(&data["hands"]).len();
                this.hands = hands
                    .map(|seat| {
                        this.pile(log, &format!("/{n}/data/hands/{seat}"), (n, false), vec![])
                    })
                    .collect();
            }
            if ["card_played", "card_discarded", "slapped"].contains(&kind) {
                let held =
                    this.hands[seat].iter().position(|&slot| this.slots[slot].face == data["card"]);
                let slot = this.hands[seat].remove(held.unwrap());
                this.slots[slot].seen = true;
            }
            match kind {
                "cards_dealt" | "deck_reshuffled" => {
                    this.deck = this.pile(log, &format!("/{n}/data/deck"), (n, false), vec![]);
                    this.wilds =
                        this.pile(log, &format!("/{n}/data/wilds"), (n, true), this.wilds.clone());
                }
                "card_drawn" => {
                    let from_deck = data["from"] == "deck";
                    let slot = if from_deck {
                        this.deck.remove(0)
                    } else {
                        this.slot(&data["card"], (n, false), true)
                    };
                    this.take(slot, seat, format!("/{n}/data/card"));
                }
                "slapped" => {
                    let slot = this.wilds.remove(0);
                    this.take(slot, seat, format!("/{n}/data/wild"));
                }
                _ => {}
            }
            for &slot in viewer.and_then(|seat| this.hands.get(seat)).into_iter().flatten() {
                this.slots[slot].seen = true;
            }
        }
        this
    }
}

/// The same game, with all that `viewer` cannot know dealt again, and others' orders changed.
fn dealt_again(log: &[Entry], viewer: Option<usize>, rng: &mut StdRng) -> Vec<Entry> {
    let mut log = json!(log);
    let mut hidden = BTreeMap::<_, Vec<Slot>>::new();
    for slot in Tracker::follow(&log, viewer).slots.into_iter().filter(|slot| !slot.seen) {
        hidden.entry(slot.among).or_default().push(slot);
    }
    for slots in hidden.values() {
        let mut faces: Vec<&Value> = slots.iter().map(|slot| &slot.face).collect();
        faces.shuffle(rng);
        for (slot, face) in slots.iter().zip(faces) {
            slot.mentions.iter().for_each(|at| *log.pointer_mut(at).unwrap() = face.clone());
        }
    }
    for event in log.as_array_mut().unwrap() {
        if event["type"] == "orders_set" && event["data"]["seat"] != json!(viewer) {
            let lists =
                event["data"].as_object_mut().unwrap().values_mut().filter_map(Value::as_array_mut);
            lists.for_each(|patterns| patterns.push(json!("any-any")));
        }
    }
    serde_json::from_str(&log.to_string()).unwrap()
}

/// They differ, and tell nothing without the secret that keys them.
fn without_hashes(mut answer: Value) -> Value {
    answer["hash"] = Value::Null;
    for event in answer["events"].as_array_mut().into_iter().flatten() {
        event["hash"] = Value::Null;
    }
    answer
}

#[tokio::test]
async fn no_view_or_event_depends_on_a_card_that_its_viewer_cannot_see() {
    let (database, server) = start().await;
    let mut rng = StdRng::seed_from_u64(1);
    let mut kinds = Vec::new();
    let with_absences = (10..14).map(|seed| (seed, RandomGame::with_absences(seed)));
    for (seed, game) in (0..10).map(|seed| (seed, RandomGame::new(seed))).chain(with_absences) {
        let dealt = game.log.len();
        let (first_players, game) = (database.players_of(&game, &server).await, game.played_out());
        let players = database.players_of(&game, &server).await;
        let seat = seed as usize % players.len();
        kinds.extend(game.log.iter().map(|entry| entry.kind.clone()));

        // One who has handed their seat over may know no more than a spectator.
        let former =
            first_players.iter().find(|first| players.iter().all(|it| it.token != first.token));
        let lengths = [dealt, game.log.len() / 2, game.log.len()];
        let viewers = [(Some(seat), &players[seat], &lengths[..]), (None, &*server, &lengths)];
        for (viewer, client, lengths) in
            viewers.into_iter().chain(former.map(|it| (None, it, &lengths[2..])))
        {
            for &length in lengths {
                let real = &game.log[..length];
                let other = chained(game.ledger.secret(), dealt_again(real, viewer, &mut rng));
                assert_ne!(real, other);
                let mut shown = Vec::new();
                for log in [real, &other] {
                    let id = GameId::random().to_string();
                    database.plant(&id, &game, log).await;
                    let mut answers = Vec::new();
                    for rest in [String::new(), format!("?at={}", length - 1), "/events".to_owned()]
                    {
                        answers.push(without_hashes(
                            client.get(&format!("/v1/games/{id}{rest}")).await.ok(),
                        ));
                    }
                    shown.push(answers);
                }
                assert!(shown[0] == shown[1], "seed {seed}, viewer {viewer:?}, {length} events");
            }
        }
    }
    for secretive in
        ["deck_reshuffled", "slapped", "orders_set", "seat_handed_over", "stand_in_started"]
    {
        assert!(kinds.iter().any(|kind| kind == secretive), "no game had {secretive}");
    }
}
