use crate::rules::scene::*;
use crate::rules::{BotLevel, Command, Occupant, Options};

fn join() -> Command {
    Command::Join(someone(), None)
}

fn lobby_of(players: u8) -> Scene {
    let mut scene = Scene::lobby(json!({"seats": 4}));
    (0..players).for_each(|_| _ = scene.submit(join()).unwrap());
    scene
}

#[test]
fn a_join_takes_the_lowest_free_seat() {
    let mut scene = lobby_of(3);
    scene.submit(Command::Leave(seat(1))).unwrap();
    assert_eq!(scene.submit(join()).unwrap().happened(), ["player_joined:1"]);
}

#[test]
fn nobody_joins_or_leaves_after_the_deal_and_nobody_acts_before_it() {
    assert_eq!(lobby_of(4).refused(join()), "game_not_open");
    assert_eq!(lobby_of(4).refused(Command::Leave(seat(1))), "game_not_open");
    assert_eq!(lobby_of(3).refuses(0, RESIGN), "game_not_playing");
    assert_eq!(lobby_of(2).refused(Command::Leave(seat(3))), "forbidden");
}

#[test]
fn joining_again_only_sets_entropy() {
    let mut scene = lobby_of(0);
    let host = someone();
    let mut join = |entropy: Option<&str>| {
        let command = Command::Join(host, entropy.map(|text| text.parse().unwrap()));
        scene.submit(command).unwrap().happened()
    };
    assert_eq!(join(None), ["player_joined:0"]);
    assert_eq!(join(Some("abc")), ["entropy_set:0"]);
    assert!(join(Some("abc")).is_empty() && join(None).is_empty());
}

#[test]
fn a_bot_gives_no_entropy() {
    let bot = Command::Join(Occupant::Bot(BotLevel::Easy), Some("abc".parse().unwrap()));
    assert_eq!(
        lobby_of(1).submit(bot).unwrap().data(0),
        json!({"seat": 1, "player_id": null, "bot": "easy", "entropy": ""})
    );
}

#[test]
fn the_host_leaving_cancels_the_game() {
    let mut scene = lobby_of(2);
    assert_eq!(scene.submit(Command::Leave(seat(0))).unwrap().data(0)["reason"], "host_left");
    assert_eq!(scene.public()["status"], "cancelled");
    assert_eq!(scene.refused(join()), "game_not_open");
}

#[test]
fn a_lobby_takes_no_joins_after_200_events_but_can_still_be_left() {
    let mut scene = lobby_of(1);
    for _ in 0..99 {
        scene.submit(join()).unwrap().submit(Command::Leave(seat(1))).unwrap();
    }
    assert_eq!(scene.public()["seq"], 200);
    assert_eq!(scene.refused(join()), "limit_reached");
    assert_eq!(scene.submit(Command::Leave(seat(0))).unwrap().happened(), ["game_cancelled"]);
}

#[test]
fn a_lobby_expires_after_30_days() {
    let mut scene = lobby_of(1);
    assert!(scene.wait(30 * 86_400 - 1).last.is_empty());
    assert_eq!(scene.wait(1).data(0), json!({"reason": "expired"}));
}

#[test]
fn the_options_have_their_defaults() {
    assert_eq!(
        json!(Options::default()),
        json!({
            "seats": 2, "mode": "even_tempered", "public": false, "first_seat": null,
            "lockout_turns": 2, "retire_wilds": false, "early_attacks": false,
            "slap_window_secs": 0, "turn_secs": 259_200, "reserve_secs": 604_800,
            "on_timeout": "play", "max_turns": 2000
        })
    );
}

#[test]
fn each_option_is_held_to_its_range() {
    for (option, low, high) in [
        ("seats", 2, 6),
        ("first_seat", 0, 1),
        ("lockout_turns", 1, 12),
        ("slap_window_secs", 0, 604_800),
        ("turn_secs", 1, 2_592_000),
        ("reserve_secs", 0, 5_184_000),
        ("max_turns", 10, 10_000),
    ] {
        let with = |value: i64| serde_json::from_value::<Options>(json!({ option: value }));
        assert!(with(low).is_ok() && with(high).is_ok(), "{option}");
        for value in [low - 1, high + 1] {
            let expected = format!("`{option}` must be from {low} to {high}, not {value}");
            assert_eq!(with(value).unwrap_err().to_string(), expected);
        }
    }
}
