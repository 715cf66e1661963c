use serde_json::{Value, json};

use super::*;
use crate::log::{Ledger, PlayerId};

struct Table(Ledger<Stacking>);

impl Table {
    fn new(seats: u8, first_seat: u8, tikis: u8, spinner_max: u8) -> Self {
        let setup =
            Setup { scorekeeper: PlayerId::random(), seats, first_seat, tikis, spinner_max };
        let secret = Secret::from_bytes([7; 32]);
        Self(Ledger::create(GameId::random(), setup, secret, Timestamp::from_millis(0)).0)
    }

    fn act(&mut self, action: Action) -> Result<Value, Refusal> {
        let decision = self.0.submit(&action, Timestamp::from_millis(0));
        decision.refusal.map_or_else(|| Ok(json!(decision.events[0].data)), Err)
    }

    /// Takes a turn for each score, and gives the seats that took them.
    fn turns(&mut self, scores: &[u8]) -> Vec<Value> {
        let mut turn = |&stacked| {
            self.act(Action::Spin).unwrap();
            self.act(Action::Report { stacked }).unwrap()["seat"].take()
        };
        scores.iter().map(&mut turn).collect()
    }

    fn view(&self) -> Value {
        json!(self.0.game().view(&[]))
    }
}

#[test]
fn the_spins_have_the_values_that_other_code_works_out_from_the_secret() {
    let mut table = Table::new(6, 0, 120, 20);
    for shown in [16, 13, 3, 13, 13, 17] {
        assert_eq!(table.act(Action::Spin).unwrap()["shown"], shown);
        table.act(Action::Report { stacked: 0 }).unwrap();
    }
}

#[test]
fn figures_that_do_not_share_evenly_stay_in_the_box_and_a_share_caps_the_target() {
    let mut table = Table::new(4, 0, 11, 20);
    assert_eq!(table.view()["share"], 2);
    let spun = table.act(Action::Spin).unwrap();
    assert!(spun["shown"].as_u64() > Some(2));
    assert_eq!([&spun["target"], &table.view()["target"]], [2, 2]);
}

#[test]
fn a_fall_keeps_the_figures_placed_before_it_and_can_still_win() {
    let mut table = Table::new(2, 0, 6, 20);
    table.turns(&[2, 1]);
    let view = table.view();
    assert_eq!(
        view["seats"][0],
        json!({"seat": 0, "name": null, "score": 2, "fell": true, "in_round": true})
    );
    assert_eq!(view["result"], json!({"winner": 0}));
    assert_eq!(table.act(Action::Spin), Err(Refusal::GameOver));
}

#[test]
fn a_three_way_tie_can_take_two_tiebreaks_in_the_same_order_and_from_zero() {
    let mut table = Table::new(4, 2, 30, 1);
    assert_eq!(table.turns(&[1, 0, 1, 1]), [2, 3, 0, 1]);
    let view = table.view();
    assert_eq!((&view["round"], &view["seats"][2]["score"]), (&json!(2), &json!(0)));
    assert_eq!(view["seats"][3]["in_round"], false);
    assert_eq!(table.turns(&[1, 0, 1]), [2, 0, 1]);
    assert_eq!(table.turns(&[0, 1]), [2, 1]);
    assert_eq!([&table.view()["round"], &table.view()["result"]["winner"]], [3, 1]);
}

#[test]
fn a_tie_after_20_rounds_is_a_draw() {
    let mut table = Table::new(2, 0, 30, 1);
    table.turns(&[1; 38]);
    assert_eq!(table.view()["status"], "playing");
    table.turns(&[1; 2]);
    assert_eq!(table.view()["result"], json!({"winner": null}));
}
