use super::{Answer, Client, Value, json, list, text};

pub const DRAW: &str = r#"{"type": "draw", "from": "deck"}"#;
pub const TAKE: &str = r#"{"type": "draw", "from": "discard"}"#;

pub fn action(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

const NAMES: [&str; 6] = ["Alice", "Bob", "Carol", "Dan", "Eve", "Fay"];

/// A game, and a client for each of its seats.
#[derive(Clone)]
pub struct Table {
    pub id: String,
    pub path: String,
    pub seats: Vec<Client>,
    /// The answer to creating it.
    pub lobby: Value,
}

impl Table {
    /// A game in which only `host` sits. Seat 0 will go first.
    pub async fn hosted_by(host: &Client, mut options: Value) -> Self {
        options["first_seat"] = json!(0);
        let lobby = host.post("/v1/games", options).await.expect(201);
        let id = text(&lobby["id"]).to_owned();
        Self { path: format!("/v1/games/{id}"), id, seats: vec![host.clone()], lobby }
    }

    pub async fn open(server: &Client, options: Value) -> Self {
        Self::hosted_by(&server.register(NAMES[0]).await, options).await
    }

    pub async fn dealt(server: &Client, options: Value) -> Self {
        let mut table = Self::open(server, options).await;
        let seats = table.lobby["options"]["seats"].as_u64().unwrap() as usize;
        for name in &NAMES[1..seats] {
            table.seat(&server.register(name).await).await;
        }
        table
    }

    pub async fn join(&self, player: &Client) -> Answer {
        player.post(&self.route("/join"), json!({"invite": self.lobby["invite"]})).await
    }

    pub async fn seat(&mut self, player: &Client) {
        self.join(player).await.ok();
        self.seats.push(player.clone());
    }

    /// The same game and players, on another server.
    pub fn via(&self, server: &Client) -> Self {
        Self { seats: self.seats.iter().map(|seat| seat.via(server)).collect(), ..self.clone() }
    }

    pub fn route(&self, rest: &str) -> String {
        format!("{}{rest}", self.path)
    }

    pub async fn view(&self, seat: usize) -> Value {
        self.seats[seat].get(&self.path).await.ok()
    }

    pub async fn act(&self, seat: usize, action: impl ToString) -> Answer {
        self.seats[seat].send("POST", &self.route("/actions"), action.to_string()).await
    }

    pub async fn orders(&self, seat: usize, orders: Value) -> Answer {
        self.seats[seat].send("PUT", &self.route("/orders"), orders.to_string()).await
    }

    /// The log as seat 0 sees it, as far as one page goes.
    pub async fn events(&self) -> Value {
        self.seats[0].get(&self.route("/events")).await.ok()["events"].take()
    }

    pub async fn record(&self) -> Value {
        self.seats[0].get(&self.route("/record")).await.ok()
    }

    pub async fn count(&self, kind: &str) -> usize {
        list(&self.events().await).iter().filter(|event| event["type"] == kind).count()
    }

    /// Makes the next action of a seat that avoids winning, so that no lucky deal ends a test early.
    pub async fn step(&self) -> Value {
        self.step_by(dawdle).await
    }

    async fn step_by(&self, choose: fn(&Value) -> &Value) -> Value {
        let seat = self.view(0).await["active_seat"].as_u64().unwrap() as usize;
        self.act(seat, choose(&self.view(seat).await)).await.ok()
    }

    /// Plays until `reached` holds. False if the game ends first.
    pub async fn play_until(&self, reached: impl Fn(&Value) -> bool) -> bool {
        loop {
            let view = self.step().await;
            if reached(&view) || view["status"] != "playing" {
                return reached(&view);
            }
        }
    }

    pub async fn play_out(&self) -> Value {
        while self.step_by(greedy).await["status"] == "playing" {}
        self.view(0).await
    }
}

/// How many gods a family has in its best colour.
fn progress(family: &[&str]) -> usize {
    let in_colour = |colour: &str| {
        let fitting = family.iter().filter_map(|card| card.split_once('-'));
        let mut gods: Vec<&str> =
            fitting.filter(|(own, _)| [colour, "any"].contains(own)).map(|(_, god)| god).collect();
        gods.sort_unstable();
        gods.dedup_by(|a, b| a == b && *a != "any");
        gods.len()
    };
    ["blue", "green", "purple", "red", "yellow"].map(in_colour).into_iter().max().unwrap()
}

/// How far along the viewer's own family would be after `action`, if that is a move that leaves
/// the other families alone.
fn progress_after(view: &Value, action: &Value) -> Option<usize> {
    let seat = &view["you"]["seat"];
    let family = list(&view["seats"][seat.as_u64().unwrap() as usize]["family"]);
    let mut family: Vec<&str> = family.iter().map(text).collect();
    if action["seat"] == *seat {
        if let Some(spot) = family.iter().position(|card| action["replace"] == *card) {
            family.remove(spot);
        }
        family.push(text(&action["card"]));
    } else if action["type"] != "discard" {
        return None;
    }
    Some(progress(&family))
}

/// Slaps if it can, draws from the deck, and does most for its own family.
pub fn greedy(view: &Value) -> &Value {
    let worth = |action: &&Value| {
        (action["type"] == "slap", progress_after(view, action), action["from"] == "deck")
    };
    list(&view["you"]["legal_actions"]).iter().max_by_key(worth).unwrap()
}

/// Draws from the deck, and does least for its own family.
fn dawdle(view: &Value) -> &Value {
    let worth = |action: &&Value| {
        (action["from"] != "deck", progress_after(view, action).unwrap_or(usize::MAX))
    };
    list(&view["you"]["legal_actions"]).iter().min_by_key(worth).unwrap()
}
