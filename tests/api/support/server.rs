use std::{
    ops::Deref,
    process::{ExitStatus, Stdio},
};

use nix::{
    sys::signal::{Signal, kill, killpg},
    unistd::Pid,
};
use tikis::test_support::deals;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
};

use super::{Client, Database, print_deal_seed};

/// The real binary, untouched by the settings of whoever runs the tests.
pub fn tikis() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tikis"));
    let ours = |name: &str| name.starts_with("TIKIS_") && name != "TIKIS_POSTGRES_BIN";
    std::env::vars()
        .filter(|(name, _)| ours(name))
        .for_each(|(name, _)| _ = command.env_remove(name));
    command.env(deals::SEED_VARIABLE, deals::seed().to_string());
    command.env_remove("DATABASE_URL").stdin(Stdio::null()).kill_on_drop(true);
    command
}

/// How a command ended, and all that it printed.
#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub said: String,
}

impl Ran {
    #[track_caller]
    pub fn expect(self, code: i32, words: &str) -> String {
        assert!(self.code == code && self.said.contains(words), "{self:?}");
        self.said
    }
}

pub async fn run(command: &mut Command) -> Ran {
    let output = command.output().await.unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Ran { code: output.status.code().unwrap(), said }
}

/// A `tikis serve` process. It is also a client of itself, with no token.
pub struct Server {
    pub process: Child,
    pub greeting: String,
    client: Client,
}

impl Server {
    pub async fn on(database: &Database, flags: &[&str]) -> Self {
        Self::spawn(tikis().args(["serve", "--no-rate-limit"]).args(database.flags()).args(flags))
            .await
    }

    /// With `--registration invite`. Its `register` brings the operator's invite.
    pub async fn for_members(database: &Database, flags: &[&str]) -> Self {
        let mut server = Self::on(database, &[flags, &["--registration", "invite"]].concat()).await;
        let said = database.tikis(&["invite", "--places", "1000"]).await.expect(0, "invite=");
        server.client = server.client.with_invite(said.lines().next().unwrap());
        server
    }

    pub async fn spawn(serve: &mut Command) -> Self {
        print_deal_seed();
        serve.args(["--listen", "127.0.0.1:0"]).stdout(Stdio::piped());
        let mut process = serve.spawn().unwrap();
        let mut lines = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut greeting = String::new();
        while !greeting.contains("http://") {
            greeting += &lines.next_line().await.unwrap().expect("the server should start");
        }
        // Its last line comes in the same write.
        if !lines.get_ref().buffer().is_empty() {
            greeting += &format!("\n{}", lines.next_line().await.unwrap().unwrap());
        }
        let address = greeting.split("http://").nth(1).unwrap().split(['/', ' ']).next().unwrap();
        Self { client: Client::new(address), process, greeting }
    }

    /// The value of a metric that has no labels.
    pub async fn metric(&self, name: &str) -> f64 {
        let page = self.get("/metrics").await.text;
        let value = page.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        value.unwrap_or_else(|| panic!("there is no metric {name}")).parse().unwrap()
    }

    /// `kill -9`.
    pub async fn kill(mut self) {
        self.process.kill().await.unwrap();
    }

    pub async fn terminate(mut self) -> ExitStatus {
        kill(self.pid(), Signal::SIGTERM).unwrap();
        self.process.wait().await.unwrap()
    }

    /// Interrupts the process group that the server leads, as a terminal does.
    pub async fn ctrl_c(mut self) -> ExitStatus {
        killpg(self.pid(), Signal::SIGINT).unwrap();
        self.process.wait().await.unwrap()
    }

    fn pid(&self) -> Pid {
        Pid::from_raw(self.process.id().unwrap().cast_signed())
    }
}

impl Deref for Server {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}
