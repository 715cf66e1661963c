//! A league's games, which have an organiser instead of a host.

use crate::rules::scene::*;
use crate::{
    log::Decider,
    rules::{Command, Game, Setup},
};

fn hosted() -> Scene {
    Scene::lobby(json!({"seats": 3, "first_seat": 0}))
}

fn organised() -> Scene {
    let scene = hosted();
    let setup = Setup { is_organised: true, ..scene.game.setup };
    Scene { game: Game::create(scene.game.id, setup, scene.now, &scene.secret).0, ..scene }
}

fn join_at(scene: &mut Scene, number: u8) -> Vec<String> {
    scene.submit(Command::JoinAt(seat(number), someone(), None)).unwrap().happened()
}

#[test]
fn only_an_organised_game_is_of_version_2() {
    assert_eq!([hosted(), organised()].map(|scene| scene.game.rules_version), [1, 2]);
}

#[test]
fn a_player_takes_the_seat_that_is_named_if_it_is_free() {
    let mut scene = organised();
    assert_eq!(join_at(&mut scene, 2), ["player_joined:2"]);
    assert_eq!(join_at(&mut scene, 2), ["player_joined:0"]);
    assert_eq!(join_at(&mut scene, 5)[0], "player_joined:1");
    assert_eq!(join_at(&mut hosted(), 2), ["player_joined:0"]);
}

#[test]
fn seat_0_leaves_as_any_other_and_only_an_organiser_calls_a_game_off() {
    let mut scene = organised();
    join_at(&mut scene, 0);
    assert_eq!(scene.submit(Command::Leave(seat(0))).unwrap().happened(), ["player_left:0"]);
    assert_eq!(scene.submit(Command::CallOff).unwrap().data(0)["reason"], "called_off");
    assert_eq!(scene.refused(Command::CallOff), "game_not_open");
    assert_eq!(hosted().refused(Command::CallOff), "forbidden");
}

#[test]
fn the_organiser_gives_time_from_no_other_seat_and_cannot_call_off_a_dealt_game() {
    let mut scene = organised();
    (0..3).for_each(|number| _ = join_at(&mut scene, number));
    let before = scene.game.due_at().unwrap();
    scene.submit(Command::GiveTime(seat(0), seat(0), 5)).unwrap();
    assert_eq!(scene.game.due_at(), Some(before.plus(5000)));
    assert_eq!(scene.refused(Command::CallOff), "game_not_open");
}
