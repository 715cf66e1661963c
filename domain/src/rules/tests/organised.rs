//! A league's games, which have an organiser instead of a host.

use crate::rules::scene::*;
use crate::{
    log::{Decider, PlayerId},
    rules::{Command, Event, Game, Occupant, Setup, event::LeagueGame, offer::Terms},
};

fn hosted() -> Scene {
    let clock = json!({"seats": 3, "first_seat": 0, "turn_secs": 60, "reserve_secs": 0, "on_timeout": "stand_in"});
    Scene::lobby(clock)
}

fn organised() -> Scene {
    let scene = hosted();
    let league = Some(LeagueGame { id: uuid::Uuid::nil(), round: 1, table: 1 });
    let setup = Setup { league, ..scene.game.setup };
    Scene { game: Game::create(scene.game.id, setup, scene.now, &scene.secret).0, ..scene }
}

fn join_at(scene: &mut Scene, number: u8) -> Vec<String> {
    let to = PlayerId::random();
    scene.submit(Command::offer(Terms::League { to, seat: seat(number) })).unwrap();
    scene.submit(Command::Join(Occupant::Player(to), None)).unwrap().happened()
}

fn dealt(mut scene: Scene) -> Scene {
    (0..3).for_each(|number| _ = join_at(&mut scene, number));
    scene
}

#[test]
fn version_2_is_read_as_a_leagues_game_and_goes_on_writing_time_as_it_did() {
    let scene = hosted();
    let (_, Event::GameCreated(mut created)) =
        Game::create(scene.game.id, scene.game.setup, scene.now, &scene.secret)
    else {
        panic!("a game starts with its creation")
    };
    assert_eq!(created.rules_version, 3);
    created.rules_version = 2;
    let old =
        Scene { game: Game::begin(&Event::GameCreated(created), scene.now).unwrap(), ..scene };
    let grant = Command::GiveTime { from: None, to: seat(1), secs: 5 };
    assert_eq!(dealt(old).submit(grant.clone()).unwrap().happened(), ["time_given:1"]);
    assert_eq!(dealt(organised()).submit(grant.clone()).unwrap().happened(), ["time_granted"]);
    assert_eq!(Scene::dealt(json!({})).refused(grant), "forbidden");
}

#[test]
fn only_an_organiser_with_no_seat_offers_anothers_and_only_while_its_timeout_lasts() {
    let succession = |from| Command::offer(Terms::Successor { from, seat: seat(0), to: None });
    let (mut scene, organiser) = (dealt(organised()), PlayerId::random());
    assert_eq!(scene.refused(succession(organiser)), "forbidden");
    let rival = scene.wait(60).player(1);
    assert_eq!(scene.refused(succession(rival)), "forbidden");
    let offer =
        scene.submit(succession(organiser)).unwrap().game.pending_offers().next().unwrap().id;
    assert_eq!(scene.refused(Command::ClaimOffer(offer, organiser)), "forbidden");
    scene.submit(Command::SetStandIn { seat: seat(0), bot: None, away: false }).unwrap();
    assert_eq!(scene.refused(Command::ClaimOffer(offer, PlayerId::random())), "game_not_open");

    let mut scene =
        Scene::dealt(json!({"turn_secs": 60, "reserve_secs": 0, "on_timeout": "stand_in"}));
    let host = scene.turn(0, add("green-lono", 0)).wait(60).player(0);
    assert!(scene.game.stand_in(seat(1)).is_some());
    assert_eq!(
        scene.refused(Command::offer(Terms::Successor { from: host, seat: seat(1), to: None })),
        "forbidden"
    );
}

#[test]
fn a_player_takes_the_seat_that_is_named_if_it_is_free() {
    let mut scene = organised();
    assert_eq!(join_at(&mut scene, 2), ["player_joined:2"]);
    assert_eq!(join_at(&mut scene, 2), ["player_joined:0"]);
    assert_eq!(join_at(&mut scene, 5)[0], "player_joined:1");
    assert_eq!(organised().refused(Command::Join(someone(), None)), "forbidden");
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
    let mut scene = dealt(organised());
    let before = scene.game.due_at().unwrap();
    scene.submit(Command::GiveTime { from: None, to: seat(0), secs: 5 }).unwrap();
    assert_eq!(scene.game.due_at(), Some(before.plus(5000)));
    assert_eq!(scene.refused(Command::CallOff), "game_not_open");
}
