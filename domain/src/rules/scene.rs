//! A game with its cards laid out by hand.
#![allow(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

pub use serde_json::{Value, json};

use crate::{
    log::{Decider, GameId, PlayerId, Secret, Timestamp},
    rules::{
        Action, Card, Command, Event, Game, Occupant, Options, Orders, Refusal, Seat, Source,
        game::Stage, table::Table,
    },
};

/// A full family that is far from complete.
pub const JUMBLE: &str = "blue-kane green-kane purple-kane red-kane yellow-ku";
pub const DRAW: Action = Action::DRAW;
pub const TAKE: Action = Action::Draw { from: Source::Discard, card: None };
pub const PASS: Action = Action::Pass;
pub const RESIGN: Action = Action::Resign;

pub fn card(name: &str) -> Card {
    name.parse().unwrap()
}

pub fn cards(names: &str) -> Vec<Card> {
    names.split_whitespace().map(card).collect()
}

pub fn seat(number: u8) -> Seat {
    Seat::new(number).unwrap()
}

pub fn add(name: &str, to: u8) -> Action {
    Action::Play { card: card(name), seat: seat(to), replace: None }
}

pub fn swap(name: &str, to: u8, old: &str) -> Action {
    Action::Play { card: card(name), seat: seat(to), replace: Some(card(old)) }
}

pub fn discard(name: &str) -> Action {
    Action::Discard { card: card(name) }
}

pub fn slap(name: &str) -> Action {
    Action::Slap { card: card(name) }
}

/// A move that is refused if the table has changed since event `seen`.
pub fn having_seen(seen: u32, number: u8, action: Action) -> Command {
    Command::Move { seat: seat(number), action, seen: Some(seen), by_bot: false }
}

pub fn someone() -> Occupant {
    Occupant::Player(PlayerId::random())
}

#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    pub now: Timestamp,
    pub secret: Secret,
    /// The events of the latest command.
    pub last: Vec<Event>,
}

impl Scene {
    /// A game that nobody has joined, created at the start of 1970.
    pub fn lobby(options: Value) -> Self {
        let secret = Secret::from_bytes(std::array::from_fn(|index| index as u8));
        let now = Timestamp::from_millis(0);
        let options: Options = serde_json::from_value(options).unwrap();
        let (game, _) = Game::create(GameId::random(), options.into(), now, &secret);
        Self { game, now, secret, last: Vec::new() }
    }

    /// Turn 1, with seat 0 to draw. Every hand is three `green-lono`, as is all of the deck.
    pub fn dealt(mut options: Value) -> Self {
        options["first_seat"] = json!(0);
        let mut scene = Self::lobby(options);
        for _ in 0..scene.game.options().seats {
            scene.submit(Command::Join(someone(), None)).unwrap();
        }
        scene.table().deck.fill(card("green-lono"));
        (0..scene.game.options().seats)
            .fold(scene, |scene, number| scene.hand(number, "green-lono green-lono green-lono"))
    }

    /// As [`Self::dealt`], and every family is the [`JUMBLE`].
    pub fn full(options: Value) -> Self {
        let scene = Self::dealt(options);
        (0..scene.game.options().seats).fold(scene, |scene, number| scene.family(number, JUMBLE))
    }

    pub fn hand(mut self, number: u8, names: &str) -> Self {
        self.table().places[seat(number)].hand = cards(names).into_iter().collect();
        self
    }

    pub fn family(mut self, number: u8, names: &str) -> Self {
        self.table().places[seat(number)].family = cards(names).into_iter().collect();
        self
    }

    /// The whole deck, top first.
    pub fn deck(mut self, names: &str) -> Self {
        self.table().deck = cards(names).into_iter().rev().collect();
        self
    }

    /// The whole wild pile, top first.
    pub fn wilds(mut self, names: &str) -> Self {
        self.table().wilds = cards(names).into_iter().rev().collect();
        self
    }

    /// Adds to the discard pile, bottom first.
    pub fn pile(mut self, names: &str) -> Self {
        cards(names).into_iter().for_each(|card| self.table().discard.put(card, None));
        self
    }

    pub fn table(&mut self) -> &mut Table {
        match &mut self.game.stage {
            Stage::Playing(table) | Stage::Finished(table, _) => table,
            _ => panic!("the game has not been dealt"),
        }
    }

    pub fn submit(&mut self, command: Command) -> Result<&mut Self, Refusal> {
        let decision = self.game.play(&command, self.now, &self.secret);
        self.last = decision.events;
        decision.refusal.map_or(Ok(self), Err)
    }

    #[track_caller]
    pub fn act(&mut self, number: u8, action: Action) -> &mut Self {
        self.submit(Command::Act(seat(number), action)).unwrap()
    }

    /// Draws from the deck, then makes the move.
    #[track_caller]
    pub fn turn(&mut self, number: u8, action: Action) -> &mut Self {
        self.act(number, DRAW).act(number, action)
    }

    #[track_caller]
    pub fn orders(&mut self, number: u8, slap: Option<&str>, draw: Option<&str>) -> &mut Self {
        let orders = Orders::new(slap.map(cards), draw.map(cards));
        self.submit(Command::SetOrders(seat(number), orders)).unwrap()
    }

    pub fn player(&self, number: u8) -> PlayerId {
        self.game.occupant(seat(number)).unwrap().player_id().unwrap()
    }

    /// Moves the time on, and lets whatever is due happen.
    pub fn wait_ms(&mut self, ms: u64) -> &mut Self {
        self.now = self.now.plus(ms);
        self.submit(Command::Tick).unwrap()
    }

    pub fn wait(&mut self, secs: u64) -> &mut Self {
        self.wait_ms(secs * 1000)
    }

    /// The code with which `command` is refused.
    #[track_caller]
    pub fn refused(&mut self, command: Command) -> &'static str {
        self.submit(command).err().expect("it should be refused").code()
    }

    #[track_caller]
    pub fn refuses(&mut self, number: u8, action: Action) -> &'static str {
        self.refused(Command::Act(seat(number), action))
    }

    pub fn view(&self, number: u8) -> Value {
        json!(self.game.view(Some(seat(number))))
    }

    pub fn public(&self) -> Value {
        json!(self.game.view(None))
    }

    /// The data of the latest command's nth event.
    pub fn data(&self, nth: usize) -> Value {
        json!(self.last[nth])["data"].take()
    }

    /// The latest command's events, as `type`, then `:seat` and `:by` where they have them.
    pub fn happened(&self) -> Vec<String> {
        let describe = |event: Value| {
            let parts = [&event["type"], &event["data"]["seat"], &event["data"]["by"]];
            let parts = parts.into_iter().filter(|part| !part.is_null());
            parts.map(|part| part.to_string().replace('"', "")).collect::<Vec<_>>().join(":")
        };
        self.last.iter().map(|event| describe(json!(event))).collect()
    }
}
