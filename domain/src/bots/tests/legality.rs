//! A bot has an action exactly when its seat has one, and the rules allow it.

use std::collections::HashSet;

use rand::{SeedableRng, rngs::StdRng};

use super::{LEVELS, choice, for_every_seat};
use crate::{
    bots::{Knowledge, choose, hard},
    rules::{Action, BotLevel, scene::*},
};

fn keeps_to_the_rules(games: u64, bot: impl Fn(&Knowledge, &mut StdRng) -> Option<Action>) {
    let mut rng = StdRng::seed_from_u64(7);
    for_every_seat(games, |random, seat| {
        let legal = random.game().legal_actions(seat);
        match bot(&Knowledge::of(random.game(), seat), &mut rng) {
            Some(action) => assert!(legal.contains(&action), "{action:?} is not in {legal:?}"),
            None => assert_eq!(legal, []),
        }
    });
}

#[test]
fn easy_keeps_to_the_rules() {
    keeps_to_the_rules(30, |knowledge, rng| choose(BotLevel::Easy, knowledge, rng));
}

#[test]
fn normal_keeps_to_the_rules() {
    keeps_to_the_rules(60, |knowledge, rng| choose(BotLevel::Normal, knowledge, rng));
}

#[test]
fn hard_keeps_to_the_rules_even_on_one_guess_a_heat() {
    keeps_to_the_rules(10, |knowledge, rng| hard::choose(knowledge.known()?, 1, rng));
}

#[test]
fn a_bot_chooses_among_all_the_legal_actions_but_answers_a_slap_window_before_it_draws() {
    for_every_seat(30, |random, seat| {
        let mut legal = random.game().legal_actions(seat);
        if legal.contains(&Action::Pass) {
            legal.retain(|action| !matches!(action, Action::Draw { .. }));
        }
        let knowledge = Knowledge::of(random.game(), seat);
        let answers = knowledge.known().map(|known| known.outlook().answers()).unwrap_or_default();
        assert_eq!(answers.len(), legal.len());
        assert_eq!(HashSet::<Action>::from_iter(answers), HashSet::from_iter(legal));
    });
}

#[test]
fn a_bot_has_nothing_to_do_before_the_deal_or_in_a_seat_that_the_table_lacks() {
    for level in LEVELS {
        assert_eq!(choice(level, &Scene::lobby(json!({})).game, seat(0), 0), None);
        assert_eq!(choice(level, &Scene::dealt(json!({})).game, seat(5), 0), None);
    }
}
