use crate::rules::scene::*;
use crate::{
    log::PlayerId,
    rules::{BotLevel, Command, Occupant, offer::Terms},
};

const DAY: u32 = 86_400;

fn clock(on_timeout: &str) -> Scene {
    Scene::full(json!({"seats": 3, "turn_secs": 60, "reserve_secs": 40, "on_timeout": on_timeout}))
}

fn give(from: u8, to: u8, secs: u32) -> Command {
    Command::GiveTime { from: Some(seat(from)), to: seat(to), secs }
}

fn stand_in(number: u8, bot: Option<BotLevel>) -> Command {
    Command::SetStandIn { seat: seat(number), bot, away: false }
}

/// The seat's player offers it by a link, with which `successor` comes.
fn hand_over(scene: &mut Scene, number: u8, successor: PlayerId) -> Result<(), &'static str> {
    let terms = Terms::Successor { from: scene.player(number), seat: seat(number), to: None };
    let mut trial = scene.clone();
    trial.submit(Command::offer(terms)).map_err(|refusal| refusal.code())?;
    let offer = trial.game.pending_offers().last().unwrap().id;
    for command in
        [Command::ClaimOffer(offer, successor), Command::Join(Occupant::Player(successor), None)]
    {
        trial.submit(command).map_err(|refusal| refusal.code())?;
    }
    *scene = trial;
    Ok(())
}

#[test]
fn given_time_moves_a_running_deadline_and_what_is_left_of_it_stays_in_the_reserve() {
    let mut scene = clock("forfeit");
    scene.wait(90).submit(give(1, 0, 100)).unwrap().submit(give(0, 2, 5)).unwrap();
    assert_eq!(scene.public()["deadline"], "1970-01-01T00:03:20.000Z");
    scene.wait(60).turn(0, discard("green-lono"));
    let reserves = [0, 1, 2].map(|seat| scene.public()["seats"][seat]["reserve_ms"].take());
    assert_eq!(reserves, [50_000, 40_000, 45_000]);
}

#[test]
fn time_comes_too_late_once_the_deadline_has_passed() {
    let mut scene = clock("forfeit");
    scene.now = scene.now.plus(100_000);
    assert_eq!(scene.refused(give(1, 0, DAY)), "target_is_out");
}

#[test]
fn a_seat_gets_60_days_in_all_and_none_from_itself() {
    let mut scene = clock("play");
    scene.submit(give(1, 0, 59 * DAY)).unwrap();
    assert_eq!(scene.refused(give(2, 0, DAY + 1)), "limit_reached");
    scene.submit(give(2, 0, DAY)).unwrap().wait(50 * u64::from(DAY)).turn(0, discard("green-lono"));
    assert_eq!(scene.refused(give(1, 0, 1)), "limit_reached");
    for wrong in [give(1, 1, 5), give(1, 2, 0), give(1, 3, 5)] {
        assert_eq!(scene.refused(wrong), "invalid_request");
    }
    assert_eq!(Scene::dealt(json!({"turn_secs": null})).refused(give(1, 0, 5)), "no_clock");
    assert_eq!(scene.act(2, RESIGN).refused(give(2, 1, 5)), "seat_is_out");
}

#[test]
fn a_seat_makes_ten_arrangements_a_turn_but_can_always_be_taken_back() {
    let mut scene = clock("play");
    (0..9).for_each(|_| _ = scene.submit(give(1, 0, 1)).unwrap());
    scene.submit(stand_in(1, Some(BotLevel::Easy))).unwrap();
    assert_eq!(scene.refused(give(1, 0, 1)), "limit_reached");
    assert_eq!(scene.submit(stand_in(1, None)).unwrap().happened(), ["stand_in_ended:1"]);
    scene.turn(0, discard("green-lono")).submit(give(1, 0, 1)).unwrap();
}

#[test]
fn either_the_player_or_their_stand_in_moves_and_the_log_says_which() {
    let mut scene = clock("play");
    let bot_draws = Command::Move { seat: seat(0), action: DRAW, seen: None, by_bot: true };
    assert_eq!(scene.refused(bot_draws.clone()), "forbidden");
    scene.submit(stand_in(0, Some(BotLevel::Hard))).unwrap();
    assert!(scene.submit(stand_in(0, Some(BotLevel::Hard))).unwrap().last.is_empty());
    assert_eq!(scene.refuses(0, DRAW), "stand_in_playing");
    assert_eq!(scene.view(0)["you"]["legal_actions"], json!([]));
    assert_eq!(scene.submit(bot_draws).unwrap().happened(), ["card_drawn:0:bot"]);
    assert_eq!(scene.clone().act(0, RESIGN).happened()[0], "seat_out:0");
    scene.submit(stand_in(0, None)).unwrap();
    assert_eq!(scene.act(0, discard("green-lono")).happened()[0], "card_discarded:0:player");
}

#[test]
fn an_absence_ends_only_the_stand_ins_that_it_started() {
    let mut scene = clock("stand_in");
    let away = |number, bot| Command::SetStandIn { seat: seat(number), bot, away: true };
    scene.submit(stand_in(1, Some(BotLevel::Hard))).unwrap().wait(100);
    assert!(scene.submit(away(0, None)).unwrap().last.is_empty());
    for bot in [Some(BotLevel::Easy), None] {
        assert!(scene.submit(away(1, bot)).unwrap().last.is_empty());
        assert_eq!(scene.submit(away(0, bot)).unwrap().last.len(), 1);
    }
    assert_eq!([0, 1].map(|number| scene.game.stand_in(seat(number)).is_some()), [false, true]);
}

#[test]
fn a_timeout_can_start_a_stand_in_who_gets_the_turn_afresh() {
    let mut scene = clock("stand_in");
    assert_eq!(scene.wait(100).happened(), ["turn_timed_out:0", "stand_in_started:0:timeout"]);
    let view = scene.public();
    assert_eq!(view["seats"][0]["stand_in"], json!({"bot": "normal", "by": "timeout"}));
    assert_eq!((&view["turn"], &view["deadline"]), (&json!(1), &json!("1970-01-01T00:02:40.000Z")));
    assert_eq!(
        scene.wait(60).happened()[1..3],
        ["card_drawn:0:timeout", "card_discarded:0:timeout"]
    );
}

#[test]
fn taking_the_seat_back_after_each_timeout_does_not_stall_a_game() {
    let mut scene = clock("stand_in");
    for _ in 0..2 {
        scene.wait(100).submit(stand_in(0, None)).unwrap();
    }
    assert_eq!(scene.wait(100).happened()[..2], ["turn_timed_out:0", "seat_out:0"]);
}

#[test]
fn a_successor_gets_the_cards_and_the_clock_but_no_orders_or_stand_in() {
    let mut scene = clock("play").hand(1, "red-ku red-lono any-any");
    scene.orders(1, Some("red-any"), None).submit(stand_in(1, Some(BotLevel::Easy))).unwrap();
    let (before, successor) = (scene.public(), PlayerId::random());
    hand_over(&mut scene, 1, successor).unwrap();
    let view = scene.view(1);
    assert_eq!(view["you"]["hand"], json!(["any-any", "red-ku", "red-lono"]));
    assert_eq!(view["you"]["orders"], json!({"slap": null, "draw": null}));
    assert_eq!(view["seats"][1]["player_id"], json!(successor));
    assert_eq!(
        (&view["seats"][1]["stand_in"], &view["deadline"]),
        (&Value::Null, &before["deadline"])
    );
}

#[test]
fn nobody_takes_a_seat_who_has_held_another() {
    let mut scene = clock("play");
    let (first, resigned) = (scene.player(0), scene.player(2));
    hand_over(scene.act(2, RESIGN), 0, PlayerId::random()).unwrap();
    for player in [first, resigned] {
        assert_eq!(hand_over(&mut scene, 1, player), Err("forbidden"));
    }
    assert_eq!(hand_over(&mut scene, 2, PlayerId::random()), Err("seat_is_out"));
    assert_eq!(scene.game.former_players(), [first]);
    hand_over(&mut scene, 0, first).unwrap();
    assert!(!scene.game.former_players().contains(&first));
}

#[test]
fn an_early_start_closes_the_gaps_and_deals_as_a_smaller_table_would() {
    let (host, removed, last) = (someone(), someone(), Occupant::Bot(BotLevel::Easy));
    let mut scene = Scene::lobby(json!({"seats": 5, "first_seat": 2}));
    scene.submit(Command::Join(host, Some("a".parse().unwrap()))).unwrap();
    assert_eq!(scene.refused(Command::Start), "too_few_players");
    for occupant in [removed, last] {
        scene.submit(Command::Join(occupant, None)).unwrap();
    }
    assert_eq!(scene.submit(Command::Remove(seat(1))).unwrap().happened(), ["player_removed:1"]);
    assert_eq!(scene.refused(Command::Join(removed, None)), "forbidden");
    for wrong in [0, 1] {
        assert_eq!(scene.refused(Command::Remove(seat(wrong))), "invalid_request");
    }
    assert_eq!(
        scene.submit(Command::Start).unwrap().happened(),
        ["lobby_closed", "cards_dealt", "turn_started:1"]
    );
    assert_eq!(scene.data(0), json!({"seats": [0, 2]}));

    let mut small = Scene::lobby(json!({"seats": 2, "first_seat": 1}));
    small
        .submit(Command::Join(host, Some("a".parse().unwrap())))
        .unwrap()
        .submit(Command::Join(last, None))
        .unwrap();
    assert_eq!((scene.data(1), scene.game.options()), (small.data(1), small.game.options()));
    for late in [Command::Start, Command::Remove(seat(1))] {
        assert_eq!(scene.refused(late), "game_not_open");
    }
}
