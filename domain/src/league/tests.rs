use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use uuid::Uuid;

use super::{seating::table_sizes, *};
use crate::log::{GameId, PlayerId, Timestamp};

fn player(number: u128) -> PlayerId {
    PlayerId(Uuid::from_u128(number))
}

#[test]
fn tables_are_as_near_the_size_asked_for_as_the_number_of_members_allows() {
    for (members, seats, sizes) in [
        (9, 3, &[3, 3, 3][..]),
        (7, 3, &[3, 4]),
        (8, 3, &[2, 3, 3]),
        (5, 2, &[2, 3]),
        (5, 4, &[5]),
        (7, 6, &[3, 4]),
        (2, 6, &[2]),
    ] {
        assert_eq!(table_sizes(members, seats).as_deref(), Some(sizes));
    }
    for seats in 2..=6 {
        assert_eq!((table_sizes(0, seats), table_sizes(1, seats)), (None, None));
        for members in 2..200 {
            assert_eq!(table_sizes(members, seats).map(|it| it.iter().sum()), Some(members));
        }
    }
}

/// The most often that two members met, and the fewest and the most first turns that one had.
fn season(members: u128, seats: usize, rounds: usize, seed: u64) -> (u32, usize, usize) {
    let members: Vec<_> = (0..members).map(player).collect();
    let (mut rng, mut tables) = (StdRng::seed_from_u64(seed), Vec::new());
    for _ in 0..rounds {
        let round = seat_round(&members, seats, &tables, &mut rng);
        let mut seated = round.concat();
        seated.sort();
        assert_eq!(seated, members);
        tables.extend(round);
    }
    let mut met = HashMap::new();
    for table in &tables {
        for pair in table.iter().flat_map(|a| table.iter().map(move |b| (a, b))) {
            *met.entry(pair).or_insert(0) += u32::from(pair.0 != pair.1);
        }
    }
    let firsts = |&member| tables.iter().filter(|table| table[0] == member).count();
    let firsts: BTreeSet<_> = members.iter().map(firsts).collect();
    (met.into_values().max().unwrap(), *firsts.first().unwrap(), *firsts.last().unwrap())
}

#[test]
fn nine_at_tables_of_three_meet_nobody_twice_and_each_go_first_once() {
    for seed in 0..3 {
        assert_eq!(season(9, 3, 3, seed), (1, 1, 1), "seed {seed}");
    }
}

#[test]
fn eight_in_pairs_play_a_round_robin() {
    assert_eq!(season(8, 2, 7, 1), (1, 3, 4));
}

#[test]
fn a_large_league_repeats_no_meeting_and_shares_first_turns_out() {
    let (met, fewest, most) = season(200, 4, 8, 1);
    assert!(met == 1 && fewest >= 1 && most <= 3, "{met}, {fewest}, {most}");
}

fn outcome(number: u128, finishes: &[(u128, Finish)]) -> Outcome {
    Outcome {
        game_id: GameId(Uuid::from_u128(number)),
        created_at: Timestamp::from_millis(number as i64 / 2),
        finishes: finishes.iter().map(|&(number, finish)| (player(number), finish)).collect(),
    }
}

fn standings(outcomes: Vec<Outcome>) -> Standings {
    let mut standings = Standings::default();
    standings.extend(outcomes);
    standings
}

#[test]
fn points_come_first_then_wins_then_rating_and_those_who_are_level_share_a_rank() {
    use Finish::*;
    let mut standings = standings(vec![
        outcome(1, &[(1, Won), (2, Lost), (3, Out)]),
        outcome(2, &[(4, Drew), (5, Drew), (6, Out)]),
        outcome(3, &[]),
    ]);
    standings.include(player(7));
    let lines = standings.ranked(&BTreeMap::new());
    let lines = lines.iter().map(|it| (it.rank, it.player_id.0.as_u128(), it.played, it.points));
    assert_eq!(
        Vec::from_iter(lines),
        [
            (Some(1), 1, 1, 3),
            (Some(2), 4, 1, 1),
            (Some(2), 5, 1, 1),
            (Some(4), 2, 1, 0),
            (Some(5), 3, 1, 0),
            (Some(5), 6, 1, 0),
            (None, 7, 0, 0),
        ]
    );
}

#[test]
fn the_order_in_which_games_are_noticed_changes_nothing() {
    let game = |n| outcome(n, &[(n % 5, Finish::Won), (5 + n % 3, Finish::Lost)]);
    let mut outcomes: Vec<_> = (0..30).map(game).collect();
    let in_order = standings(outcomes.clone());
    outcomes.shuffle(&mut StdRng::seed_from_u64(1));
    assert_eq!(standings(outcomes), in_order);
}

#[test]
fn a_name_is_only_text_in_a_spreadsheet() -> Result<(), Box<dyn std::error::Error>> {
    let names = BTreeMap::from([(player(1), "=1+1".into()), (player(2), "Kū, \"the\"".into())]);
    let lines = standings(vec![outcome(1, &[(1, Finish::Won), (2, Finish::Lost)])]).ranked(&names);
    assert_eq!(
        String::from_utf8(to_csv(lines)?)?,
        "\u{feff}rank,player_id,name,played,won,drawn,points,rating\n\
         1,00000000-0000-0000-0000-000000000001,'=1+1,1,1,0,3,27.64\n\
         2,00000000-0000-0000-0000-000000000002,\"Kū, \"\"the\"\"\",1,0,0,0,22.36\n"
    );
    Ok(())
}
