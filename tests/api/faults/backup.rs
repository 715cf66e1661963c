//! The commands in `docs/backup.md`, run as they are written.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use sqlx::{AssertSqlSafe, ConnectOptions, postgres::PgConnectOptions};
use tempfile::TempDir;
use tokio::process::Command;

use crate::support::*;

const GUIDE: &str = include_str!("../../../docs/backup.md");

/// An operator's terminal, in a folder of its own.
struct Shell {
    folder: TempDir,
    path: String,
}

impl Shell {
    /// With `tikis` and the programs of this Postgres on its `PATH`.
    async fn open(postgres: &PgConnectOptions) -> Self {
        let query = sqlx::query_scalar("SELECT setting FROM pg_config WHERE name = 'BINDIR'");
        let programs: String =
            query.fetch_one(&mut postgres.connect().await.unwrap()).await.unwrap();
        let ours = Path::new(env!("CARGO_BIN_EXE_tikis")).parent().unwrap().display();
        let path = format!("{ours}:{programs}:{}", std::env::var("PATH").unwrap());
        Self { folder: tempfile::tempdir().unwrap(), path }
    }

    /// Runs the commands under a heading of the guide, and gives all that they print.
    async fn follow(&self, heading: &str, variables: &[(&str, &str)]) -> String {
        let section = GUIDE.split_once(&format!("# {heading}\n")).expect(heading).1;
        let commands = section.split_once("```sh\n").unwrap().1.split_once("```").unwrap().0;
        let mut sh = Command::new("sh");
        sh.args(["-euc", commands]).current_dir(&self.folder).kill_on_drop(true).env_clear();
        sh.envs(std::env::var("TIKIS_POSTGRES_BIN").map(|bin| ("TIKIS_POSTGRES_BIN", bin)));
        run(sh.env("PATH", &self.path).envs(variables.iter().copied())).await.expect(0, "")
    }

    fn keeps_private(&self, file: &str) {
        let mode = fs::metadata(self.folder.path().join(file)).unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "others can read {file}");
    }
}

/// What a server held when it was backed up.
struct Held {
    finished: Table,
    record: Value,
    playing: Table,
    view: Value,
    keys: Value,
}

impl Held {
    async fn by(server: &Server) -> Self {
        let finished = Table::dealt(server, json!({})).await;
        finished.act(0, json!({"type": "resign"})).await.ok();
        // With no clock, or the time that a restore takes could be credited and change the view.
        let playing = Table::dealt(server, json!({"max_turns": 10, "turn_secs": null})).await;
        let view = Self::draw(&playing).await;
        let keys = server.get("/v1/server-key").await.ok();
        Self { record: finished.record().await, finished, playing, view, keys }
    }

    async fn draw(table: &Table) -> Value {
        table.seats[0].with_key("draw").post(&table.route("/actions"), action(DRAW)).await.ok()
    }

    /// Checks that all of it is on `server`, and plays the game out there. Gives the record.
    async fn is_back(&self, server: &Server, postgres: &PgConnectOptions) -> Value {
        assert_eq!(server.get("/v1/server-key").await.ok(), self.keys);
        assert_eq!(self.finished.via(server).record().await, self.record);
        let table = self.playing.via(server);
        assert_eq!(table.view(0).await, self.view);
        assert_eq!(Self::draw(&table).await, self.view);
        table.play_out().await;
        let (record, key) = (table.record().await, text(&self.keys["public_key"]));
        verify(&record, &["--key", key, "--receipt", &receipt(&self.view)]).await.expect(0, "");

        let mut sql = postgres.connect().await.unwrap();
        for change in ["UPDATE events SET data = '{}'", "DELETE FROM events", "TRUNCATE events"] {
            for role in ["origin", "replica"] {
                let statements = format!("SET LOCAL session_replication_role = {role}; {change}");
                let error = sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut sql).await;
                assert!(error.unwrap_err().to_string().contains("append-only"), "{change}");
            }
        }
        record
    }
}

fn receipt(view: &Value) -> String {
    format!("{}:{}", view["seq"], text(&view["hash"]))
}

/// Without the parameters that only sqlx knows, which Postgres's programs refuse.
fn plain_url(database: &Database) -> String {
    let options = database.sql.connect_options();
    let sockets = options.get_socket().unwrap().display();
    format!("postgres:///{}?host={sockets}&user=tikis", database.name)
}

async fn serve_from(data: &str) -> (Server, PgConnectOptions) {
    let server =
        Server::spawn(tikis().args(["serve", "--no-rate-limit", "--data-dir", data])).await;
    let about = fs::read_to_string(PathBuf::from(data).join("postgres/postmaster.pid")).unwrap();
    let options = PgConnectOptions::new_without_pgpass().socket(about.lines().nth(4).unwrap());
    (server, options.port(5432).username("tikis").database("postgres"))
}

/// A folder with two data folders to be, the second for the restore.
fn data_folders() -> (TempDir, [String; 2]) {
    let home = tempfile::tempdir().unwrap();
    let folders = ["old data", "new data"].map(|name| home.path().join(name).display().to_string());
    (home, folders)
}

#[tokio::test]
async fn a_dump_of_the_operators_postgres_brings_back_all_but_the_moves_made_after_it() {
    let (database, server) = start().await;
    let held = Held::by(&server).await;
    let shell = Shell::open(&database.sql.connect_options()).await;
    let url = plain_url(&database);
    shell.follow("Dump your Postgres", &[("DATABASE_URL", &url)]).await;
    shell.keeps_private("tikis.dump");
    let lost = held.playing.step().await;
    assert!(server.terminate().await.success());

    Database::administer(format!("DROP DATABASE {} WITH (FORCE)", database.name)).await;
    Database::administer(format!("CREATE DATABASE {}", database.name)).await;
    let said = shell.follow("Restore into your Postgres", &[("NEW_URL", &url)]).await;
    assert!(said.contains("2 sound, 0 failed"), "{said}");
    let server = Server::on(&database, &[]).await;
    let record = held.is_back(&server, &database.sql.connect_options()).await;
    verify(&record, &["--receipt", &receipt(&lost)]).await.expect(1, "receipt");
}

#[tokio::test]
async fn a_cold_copy_of_the_private_cluster_brings_everything_back() {
    let (_home, [old, new]) = data_folders();
    let (server, postgres) = serve_from(&old).await;
    let (held, shell) = (Held::by(&server).await, Shell::open(&postgres).await);
    assert!(server.terminate().await.success());
    shell.follow("Copy the stopped cluster", &[("DATA", &old)]).await;
    shell.keeps_private("tikis.tar.gz");
    fs::remove_dir_all(old).unwrap();

    let said = shell.follow("Restore a copy", &[("NEW_DATA", &new)]).await;
    assert!(said.contains("2 sound, 0 failed"), "{said}");
    let (server, postgres) = serve_from(&new).await;
    held.is_back(&server, &postgres).await;
    assert!(server.terminate().await.success());
}

#[tokio::test]
async fn a_dump_of_the_running_private_cluster_brings_everything_back() {
    let (_home, [old, new]) = data_folders();
    let (server, postgres) = serve_from(&old).await;
    let (held, shell) = (Held::by(&server).await, Shell::open(&postgres).await);
    shell.follow("Dump the running cluster", &[("DATA", &old)]).await;
    shell.keeps_private("tikis.dump");
    assert!(server.terminate().await.success());
    fs::remove_dir_all(old).unwrap();

    let (empty, _) = serve_from(&new).await;
    let said = shell.follow("Restore a dump", &[("NEW_DATA", &new)]).await;
    assert!(said.contains("2 sound, 0 failed"), "{said}");
    assert!(empty.terminate().await.success());
    let (server, postgres) = serve_from(&new).await;
    held.is_back(&server, &postgres).await;
    assert!(server.terminate().await.success());
}
