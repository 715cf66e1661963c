//! What must hold at every point of every game, checked on seeded ones.

use std::collections::{BTreeSet, HashSet};

use crate::{
    log::{Decider, Ledger},
    rules::{Action, Card, Command, Event, Game, Seat, Source, Status},
    test_support::RandomGame,
};

/// Calls `check` on each game after every step.
fn at_every_step(games: u64, mut check: impl FnMut(&RandomGame)) {
    for (seed, mut random) in RandomGame::of_both_sorts(games) {
        check(&random);
        while random.step() {
            check(&random);
        }
        assert_eq!(random.game().status(), Status::Finished, "seed {seed}");
    }
}

#[test]
fn all_87_cards_are_accounted_for_after_every_event() {
    let pack: Vec<Card> = Card::pack().collect();
    for (seed, random) in RandomGame::of_both_sorts(60) {
        let random = random.played_out();
        let mut ledger =
            Ledger::<Game>::begin(random.ledger.secret().clone(), &random.log[0]).unwrap();
        let (mut retired, mut discarded) = (Vec::new(), Vec::new());
        for entry in &random.log[1..] {
            let event = ledger.fold(entry).unwrap();
            let Some(table) = ledger.game().table() else { continue };
            if matches!(event, Event::DeckReshuffled(_)) && table.options.retire_wilds {
                retired.extend(discarded.iter().filter(|card: &&Card| card.is_wild()));
            }
            discarded = table.discard.cards().collect();
            let mut all = [&table.deck[..], &table.wilds, &discarded, &retired].concat();
            for (_, place) in table.places.iter() {
                all.extend(place.hand.iter().chain(place.family.iter()));
            }
            all.sort();
            assert_eq!(all, pack, "seed {seed}, event {}", entry.seq);
        }
    }
}

/// Every action on a card that `seat` holds or that lies open, and on one that does neither.
fn candidates(game: &Game, seat: Seat) -> HashSet<Action> {
    let table = game.table().unwrap();
    let and_another = |cards: &[Card]| {
        cards
            .iter()
            .copied()
            .chain(Card::kinds().find(|kind| !cards.contains(kind)))
            .collect::<Vec<_>>()
    };
    let mut actions = HashSet::from([Action::DRAW, Action::Pass]);
    actions.extend(and_another(table.discard.top().as_slice()).into_iter().map(Action::take));
    for card in and_another(&table.places[seat].hand) {
        actions.extend([Action::Discard { card }, Action::Slap { card }]);
        for (seat, place) in table.places.iter() {
            let replaced = and_another(&place.family).into_iter().map(Some).chain([None]);
            actions.extend(replaced.map(|replace| Action::Play { card, seat, replace }));
        }
    }
    actions
}

#[test]
fn an_action_is_accepted_exactly_when_it_is_listed() {
    at_every_step(10, |random| {
        let game = random.game();
        for seat in Seat::all(game.options().seats) {
            let accepted = |action: &Action| {
                let by_bot = game.stand_in(seat).is_some();
                let command = Command::Move { seat, action: *action, seen: None, by_bot };
                game.decide(&command, game.updated_at, random.ledger.secret()).refusal.is_none()
            };
            let listed = game.legal_actions(seat);
            let expected: HashSet<Action> =
                candidates(game, seat).into_iter().filter(accepted).collect();
            assert_eq!(HashSet::from_iter(listed.iter().copied()), expected);
            assert_eq!(listed.len(), expected.len(), "an action is listed twice");
            let can_take = listed.iter().any(|a| matches!(a, Action::Draw { card: Some(_), .. }));
            assert_eq!(accepted(&Action::Draw { from: Source::Discard, card: None }), can_take);
        }
    });
}

#[test]
fn some_seat_can_always_move_and_the_game_knows_which() {
    at_every_step(60, |random| {
        let game = random.game();
        let seats = Seat::all(game.options().seats);
        let able: Vec<Seat> = seats.filter(|&seat| !game.legal_actions(seat).is_empty()).collect();
        assert!(!able.is_empty());
        assert_eq!(able, game.waiting_on().collect::<Vec<_>>());
    });
}

#[test]
fn folding_the_log_gives_the_live_state_and_nobody_can_act_in_the_middle_of_an_append() {
    for (seed, mut random) in RandomGame::of_both_sorts(60) {
        let mut folded =
            Ledger::<Game>::begin(random.ledger.secret().clone(), &random.log[0]).unwrap();
        random.log[1..].iter().for_each(|entry| _ = folded.fold(entry).unwrap());
        while folded.game().status() == Status::Playing {
            random.step();
            for entry in &random.log[folded.head().seq as usize..] {
                folded.fold(entry).unwrap();
                let stuck = Seat::all(6).all(|seat| folded.game().legal_actions(seat).is_empty());
                let more = (entry.seq as usize) < random.log.len();
                assert_eq!(stuck, more || folded.game().result().is_some(), "seed {seed}");
            }
            assert_eq!(folded, random.ledger, "seed {seed}");
        }
    }
}

#[test]
fn the_random_games_reach_every_event_of_play() {
    let logs = (0..60).flat_map(|seed| RandomGame::new(seed).played_out().log);
    let kinds: BTreeSet<String> = logs.map(|entry| entry.kind).collect();
    let expected = "card_discarded card_drawn card_played cards_dealt clock_extended \
                    deck_reshuffled game_created game_finished orders_set passed pickup_refused \
                    player_joined seat_out slapped turn_started turn_timed_out";
    assert_eq!(Vec::from_iter(&kinds), Vec::from_iter(expected.split(' ')));

    let logs = (0..20).flat_map(|seed| RandomGame::with_absences(seed).played_out().log);
    let more: BTreeSet<String> = logs.map(|entry| entry.kind).collect();
    let expected = "lobby_closed offer_claimed offer_declined offer_withdrawn player_removed seat_handed_over \
         seat_offered stand_in_ended stand_in_started time_given";
    assert_eq!(Vec::from_iter(more.difference(&kinds)), Vec::from_iter(expected.split(' ')));
}
