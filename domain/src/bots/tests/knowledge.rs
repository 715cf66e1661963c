//! A bot knows what its seat may know, and no more.

use rand::{
    SeedableRng,
    rngs::{StdRng, Xoshiro256PlusPlus},
    seq::SliceRandom,
};

use super::for_every_seat;
use crate::{
    bots::{Knowledge, hard::guess::Guesser},
    rules::{Card, Seat, scene::*, table::Table},
};

fn hidden_from(seat: Seat, table: &Table) -> Vec<Card> {
    let hands = seat.following().flat_map(|other| table.places[other].hand.iter());
    let mut cards: Vec<Card> = hands.chain(&table.deck).chain(&table.wilds).copied().collect();
    cards.sort();
    cards
}

fn deal_again(seat: Seat, table: &mut Table, rng: &mut StdRng) {
    let mut cards = hidden_from(seat, table);
    cards.shuffle(rng);
    for other in seat.following() {
        let place = &mut table.places[other];
        place.hand = cards.drain(..place.hand.len()).collect();
        place.orders = None;
    }
    table.wilds = cards.drain(..table.wilds.len()).collect();
    table.deck = cards;
}

#[test]
fn dealing_the_hidden_cards_again_changes_nothing_that_a_bot_knows() {
    let mut rng = StdRng::seed_from_u64(1);
    let mut scene = Scene::lobby(json!({}));
    for_every_seat(20, |random, seat| {
        let known = Knowledge::of(random.game(), seat);
        if known.known().is_none() {
            return;
        }
        scene.game = random.game().clone();
        while scene.game == *random.game() {
            deal_again(seat, scene.table(), &mut rng);
        }
        assert_eq!(Knowledge::of(&scene.game, seat), known);
    });
}

#[test]
fn a_bot_knows_its_own_hand() {
    let scene = Scene::dealt(json!({}));
    let other = scene.clone().hand(0, "red-ku red-ku red-ku");
    assert_ne!(Knowledge::of(&scene.game, seat(0)), Knowledge::of(&other.game, seat(0)));
}

#[test]
fn a_guess_deals_exactly_the_hidden_cards_into_piles_and_hands_of_the_right_sizes() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    for_every_seat(20, |random, seat| {
        let knowledge = Knowledge::of(random.game(), seat);
        let Some((known, table)) = knowledge.known().zip(random.game().table()) else { return };
        let guess = Guesser::new(known).guess(&mut rng);

        let hands = seat.following().flat_map(|other| &guess.hands[other.index()]);
        let mut dealt: Vec<Card> = hands.chain(&guess.deck).chain(&guess.wilds).copied().collect();
        dealt.sort();
        assert_eq!(dealt, hidden_from(seat, table));
        assert_eq!((guess.deck.len(), guess.wilds.len()), (table.deck.len(), table.wilds.len()));
        assert!(guess.wilds.iter().all(|card| card.is_wild()));
        assert_eq!(guess.hands[seat.index()][..], table.places[seat].hand[..]);
        for (other, place) in table.places.iter() {
            assert_eq!(guess.hands[other.index()].len(), place.hand.len());
        }
    });
}
