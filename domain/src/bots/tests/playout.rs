//! The search's own fast rules are the real ones.

use std::collections::VecDeque;

use rand::{
    RngExt, SeedableRng,
    rngs::{StdRng, Xoshiro256PlusPlus},
    seq::IndexedRandom,
};

use crate::{
    bots::{Knowledge, hard::guess::Guesser, normal, reading::Reading, simulation::next_to_act},
    rules::{Action, Card, Command, Seat, family::Family},
    test_support::RandomGame,
};

fn sorted<'a>(cards: impl IntoIterator<Item = &'a Card>) -> Vec<Card> {
    let mut cards: Vec<Card> = cards.into_iter().copied().collect();
    cards.sort();
    cards
}

/// Puts the real top card at the end that `seat` takes from.
fn stack(pile: &mut VecDeque<Card>, real: &[Card], seat: Seat, searcher: Seat) {
    *pile = real.iter().copied().collect();
    if seat == searcher {
        pile.make_contiguous().reverse();
    }
}

#[test]
fn a_playout_stays_equal_to_the_real_game_whatever_is_played() {
    let mut rng = StdRng::seed_from_u64(3);
    let (mut wins, mut draws, mut reshuffles) = (0, 0, 0);
    for seed in 0..60 {
        let mut real = RandomGame::new(seed);
        if seed % 3 == 0 && real.game().options().seats > 2 {
            real.submit(&Command::Act(Seat::HOST, Action::Resign));
        }
        let searcher = next_to_act(real.game()).unwrap();
        let knowledge = Knowledge::of(real.game(), searcher);
        let guesser = Guesser::new(knowledge.known().unwrap());
        let mut playout = guesser.guess(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        for (seat, place) in real.game().table().unwrap().places.iter() {
            playout.hands[seat.index()] = place.hand.iter().copied().collect();
        }

        while let Some(seat) = next_to_act(real.game()) {
            let knowledge = Knowledge::of(real.game(), seat);
            let (expected, outlook) = (knowledge.known().unwrap().outlook(), playout.outlook());
            let (board, outlook) = (expected.board, outlook.unwrap());
            assert_eq!((outlook.seat, outlook.question), (seat, expected.question));
            assert_eq!(sorted(outlook.hand), expected.hand);
            assert_eq!(outlook.board.places, board.places);
            assert_eq!((outlook.board.turn, outlook.board.on_turn), (board.turn, board.on_turn));
            assert_eq!(outlook.board.offer(), board.offer());
            assert_eq!(outlook.board.wilds_left, board.wilds_left);

            let at_random = expected.answers().choose(&mut rng).copied();
            let action = if rng.random() { at_random } else { normal::choose(expected) }.unwrap();
            let table = real.game().table().unwrap();
            stack(&mut playout.deck, &table.deck, seat, searcher);
            stack(&mut playout.wilds, &table.wilds, seat, searcher);
            playout.act(seat, action);
            real.submit(&Command::Act(seat, action));

            let table = real.game().table().unwrap();
            assert!(playout.board.pile.iter().map(|&(card, _)| card).eq(table.discard.cards()));
            assert_eq!(sorted(&playout.deck), sorted(&table.deck));
            assert_eq!(sorted(&playout.wilds), sorted(&table.wilds));
        }
        assert!(playout.outlook().is_none());
        assert_eq!(playout.winner, real.game().result().unwrap().winner);
        *if playout.winner.is_some() { &mut wins } else { &mut draws } += 1;
        reshuffles += real.game().table().unwrap().reshuffles;
    }
    assert!(wins > 0 && draws > 0 && reshuffles > 0, "{wins}, {draws}, {reshuffles}");
}

#[test]
fn progress_is_five_exactly_when_the_rules_call_a_family_complete() {
    let mut rng = StdRng::seed_from_u64(4);
    // One colour, one stranger and every wild, so that many families are complete or nearly.
    let pack: Vec<Card> = Card::pack().filter(|card| card.is_wild()).collect();
    let regulars = "red-kane red-ku red-ku red-laka red-lono red-maui blue-ku";
    let pack = [pack, crate::rules::scene::cards(regulars)].concat();
    let mut complete = 0;
    for _ in 0..20_000 {
        let cards: Vec<Card> = pack.sample(&mut rng, 6).copied().collect();
        let mut family: Family = cards[..5].iter().copied().collect();
        let after = Reading::of(&family).progress_after(cards[5], Some(cards[0]));
        family.place(cards[5], Some(cards[0]));
        assert_eq!(after, Reading::of(&family).progress(), "{cards:?}");
        assert_eq!(after == 5, family.is_complete(), "{cards:?}");
        complete += u32::from(after == 5);
    }
    assert!(complete > 100, "{complete}");
}
