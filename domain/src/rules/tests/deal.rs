//! The deal, against values worked out from the record format by other code.

use crate::rules::scene::*;
use crate::{
    log::{Decider, GameId, PlayerId},
    rules::{Card, Command, Event, Game, Occupant, Setup, event::Rematch},
};

const EVEN_DECK: &str = "\
    red-maui any-any purple-maui blue-lono purple-kane blue-ku green-lono green-laka yellow-kane
    green-maui yellow-maui red-kane purple-ku any-laka any-maui purple-laka blue-kane
    yellow-lono green-maui blue-maui green-lono green-ku yellow-ku blue-maui blue-laka red-any
    yellow-ku green-lono blue-lono yellow-laka red-maui green-laka purple-maui red-lono
    purple-ku yellow-kane blue-kane purple-lono purple-lono any-any red-laka purple-laka
    green-ku red-lono yellow-maui any-ku green-kane yellow-laka green-kane yellow-ku red-ku
    red-laka purple-laka blue-ku green-maui blue-any red-laka yellow-maui any-kane any-lono
    yellow-kane blue-ku purple-lono red-maui blue-laka green-laka red-kane red-kane purple-maui
    green-any purple-ku blue-laka yellow-lono green-kane yellow-lono blue-kane purple-any
    red-lono red-ku blue-maui green-ku red-ku purple-kane purple-kane blue-lono yellow-any
    yellow-laka";

const ILL_DECK: &str = "\
    yellow-lono blue-kane red-lono green-ku purple-lono blue-maui purple-ku purple-kane
    yellow-maui purple-laka red-maui purple-maui blue-ku blue-laka red-kane blue-lono
    purple-laka green-laka purple-ku green-maui green-ku green-kane red-lono purple-ku
    green-kane yellow-laka purple-kane red-laka yellow-laka purple-maui yellow-maui blue-laka
    red-ku red-laka blue-kane yellow-kane red-ku green-maui yellow-ku blue-ku green-lono
    green-lono yellow-kane yellow-ku red-kane blue-lono purple-laka blue-laka yellow-ku
    blue-kane blue-ku yellow-maui blue-maui red-ku yellow-lono green-kane purple-kane red-maui
    red-lono red-laka green-laka red-kane blue-maui green-lono blue-lono purple-lono yellow-laka
    red-maui green-laka green-maui yellow-kane purple-maui purple-lono green-ku yellow-lono";

const ILL_WILDS: &str = "\
    any-any any-laka green-any red-any purple-any any-ku any-maui any-any yellow-any any-lono
    any-kane blue-any";

fn deal(options: Value, entropy: [&str; 3]) -> Scene {
    let mut scene = Scene::lobby(options);
    for entropy in entropy {
        scene.submit(Command::Join(someone(), Some(entropy.parse().unwrap()))).unwrap();
    }
    scene
}

/// The deck from which the hands came, and the wild pile.
fn piles(scene: &Scene) -> (Vec<Card>, Vec<Card>) {
    let Event::CardsDealt(dealt) = &scene.last[1] else { panic!("not dealt") };
    assert!(dealt.hands.iter().all(|hand| hand.len() == 3));
    ([dealt.hands.concat(), dealt.deck.clone()].concat(), dealt.wilds.clone())
}

#[test]
fn an_even_tempered_deal_has_its_known_order_and_first_seat() {
    let scene = deal(json!({"seats": 3}), ["", "alice", "bob-2"]);
    assert_eq!(piles(&scene), (cards(EVEN_DECK), vec![]));
    assert_eq!(scene.happened(), ["player_joined:2", "cards_dealt", "turn_started:2"]);
    assert_eq!(scene.view(0)["you"]["hand"], json!(["any-any", "purple-maui", "red-maui"]));
}

#[test]
fn an_ill_tempered_deal_keeps_the_wilds_apart_in_their_known_order() {
    let scene = deal(json!({"seats": 3, "mode": "ill_tempered"}), ["", "alice", "bob-2"]);
    assert_eq!(piles(&scene), (cards(ILL_DECK), cards(ILL_WILDS)));
}

#[test]
fn any_seats_entropy_changes_the_deal() {
    assert_ne!(piles(&deal(json!({"seats": 3}), ["x", "alice", "bob-2"])).0, cards(EVEN_DECK));
}

#[test]
fn the_options_may_name_the_first_seat() {
    let scene = deal(json!({"seats": 3, "first_seat": 1}), ["", "alice", "bob-2"]);
    assert_eq!(scene.public()["active_seat"], 1);
}

#[test]
fn the_last_winner_starts_a_rematch_wherever_they_sit() {
    let players = [(); 3].map(|()| PlayerId::random());
    for (number, winner) in players.into_iter().enumerate() {
        let mut scene = Scene::lobby(json!({"seats": 3}));
        let rematch = Some(Rematch { of: GameId::random(), winner: Some(winner) });
        let setup = Setup { rematch, ..scene.game.setup };
        scene.game = Game::create(GameId::random(), setup, scene.now, &scene.secret).0;
        for to in players {
            scene.submit(Command::offer(crate::rules::offer::Terms::Rematch { to })).unwrap();
        }
        for player in players {
            scene.submit(Command::Join(Occupant::Player(player), None)).unwrap();
        }
        assert_eq!(scene.public()["active_seat"], number);
    }
}
