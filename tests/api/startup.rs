//! Starting and stopping, with the private cluster and without.

use std::{
    fs,
    os::unix::fs::PermissionsExt,
    path::{Path, PathBuf},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::{Pid, User, geteuid},
};
use tokio::process::Command;

use crate::support::*;

fn serve_from(folder: &Path) -> Command {
    let mut command = tikis();
    command.args(["serve", "--data-dir"]).arg(folder);
    command
}

fn pid_file(folder: &Path) -> PathBuf {
    folder.join("postgres/postmaster.pid")
}

/// The one line with which `serve` fails.
async fn complaint(serve: &mut Command) -> String {
    let said = run(serve).await.expect(1, "tikis: ");
    assert_eq!(said.lines().count(), 1, "{said}");
    said
}

#[tokio::test]
async fn the_private_cluster_keeps_a_game_through_a_kill_and_stops_cleanly_on_ctrl_c() {
    let home = tempfile::tempdir().unwrap();
    // Closed to other accounts, and too long a path for a socket.
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o700)).unwrap();
    let folder = home.path().join("a long name ".repeat(10));
    let server = Server::spawn(&mut serve_from(&folder)).await;
    assert!(server.greeting.contains(folder.to_str().unwrap()));
    let table = Table::dealt(&server, json!({})).await;
    let view = table.act(0, DRAW).await.ok();
    let second = complaint(serve_from(&folder).args(["--listen", "127.0.0.1:0"])).await;
    assert!(second.contains("another tikis is using"), "{second}");
    let check = async || run(tikis().args(["check", "--data-dir"]).arg(&folder)).await;
    check().await.expect(0, "1 sound");

    server.kill().await;
    let server = Server::spawn(serve_from(&folder).process_group(0)).await;
    assert_eq!(table.via(&server).view(0).await, view);

    assert!(server.ctrl_c().await.success());
    assert!(!pid_file(&folder).exists());
    let log = fs::read_to_string(folder.join("postgres.log")).unwrap();
    assert!(log.trim_end().ends_with("database system is shut down"), "{log}");
    check().await.expect(0, "1 sound");
}

#[tokio::test]
async fn the_private_cluster_is_restarted_after_a_crash_and_does_not_outlive_its_server() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::spawn(&mut serve_from(folder.path())).await;
    let table = Table::dealt(&server, json!({})).await;
    let view = table.act(0, DRAW).await.ok();

    let postmaster =
        || Some(fs::read_to_string(pid_file(folder.path())).ok()?.lines().next()?.to_owned());
    let crashed = postmaster().unwrap();
    kill(Pid::from_raw(crashed.parse().unwrap()), Signal::SIGQUIT).unwrap();
    eventually("a new Postgres", async || postmaster().filter(|pid| *pid != crashed)).await;
    let read =
        async || Some(table.seats[0].get(&table.path).await).filter(|answer| answer.status == 200);
    assert_eq!(eventually("the game", read).await.body, view);

    server.kill().await;
    eventually("Postgres to stop", async || postmaster().is_none().then_some(())).await;
}

#[tokio::test]
async fn an_ordinary_user_gets_a_cluster_under_their_home() {
    let home = tempfile::tempdir().unwrap();
    fs::set_permissions(home.path(), fs::Permissions::from_mode(0o777)).unwrap();
    let mut serve = tikis();
    if geteuid().is_root() {
        // The build folder may be closed to other accounts. A child does the copying, because a
        // file that this process had open for writing could be busy in its other children.
        let copy = home.path().join("program");
        let copied = Command::new("cp").arg(env!("CARGO_BIN_EXE_tikis")).arg(&copy).status();
        assert!(copied.await.unwrap().success());
        let nobody = User::from_name("nobody").unwrap().unwrap();
        serve = Command::new(copy);
        serve
            .uid(nobody.uid.as_raw())
            .gid(nobody.gid.as_raw())
            .env_remove("DATABASE_URL")
            .kill_on_drop(true);
    }
    serve.arg("serve").env("XDG_DATA_HOME", home.path()).current_dir("/");
    let server = Server::spawn(&mut serve).await;
    server.register("Alice").await;
    assert!(pid_file(&home.path().join("tikis")).exists());
    assert!(server.terminate().await.success());
}

#[tokio::test]
async fn what_keeps_the_server_from_starting_is_said_in_one_line() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let said = complaint(tikis().args(["serve", "--listen", &address])).await;
    assert!(said.contains(&address) && said.contains("in use"), "{said}");

    // Ours, so that nothing else can be there, and not listening.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let address = closed.local_addr().unwrap().to_string();
    let serve = ["serve", "--listen", "127.0.0.1:0"];
    for (url, cause) in [
        (
            format!("postgres://me:hunter2@{address}/tikis"),
            format!("cannot reach the database at {address}"),
        ),
        ("me:hunter2@nowhere".to_owned(), "must look like postgres://".to_owned()),
    ] {
        let said = complaint(tikis().args(serve).env("DATABASE_URL", url)).await;
        assert!(said.contains(&cause) && !said.contains("hunter2"), "{said}");
    }

    let mail = ["--smtp-url", "smtp://127.0.0.1:1", "--mail-from", "a@example.com"];
    let said =
        complaint(tikis().args(serve).args(mail).args(["--inbound-mail-secret", "hunter2"])).await;
    assert!(said.contains("at least 16 characters") && !said.contains("hunter2"), "{said}");

    let empty = tempfile::tempdir().unwrap();
    let mut no_postgres = serve_from(empty.path());
    let said =
        complaint(no_postgres.args(&serve[1..]).env("TIKIS_POSTGRES_BIN", empty.path())).await;
    assert!(said.contains("not installed"), "{said}");
}

/// A database notes each migration's checksum, and would not open if one changed. Add a new one.
#[tokio::test]
async fn no_released_migration_has_been_edited() {
    const RELEASED: [&str; 14] = [
        "f4d135a44363c9de",
        "cf87a3ca0dca7700",
        "74c1aadb8c18cf2c",
        "fb9c0742f6776f3d",
        "da1d832c5c943f7a",
        "fff08788561d10f6",
        "ce4157b5758e1003",
        "53a45bf1a512ee52",
        "6f343d2b6352d15a",
        "27587a7985a7a179",
        "0f2ede3d3376bc8f",
        "e9ebe8ee09dc0783",
        "2f83b7ca63d6c1f1",
        "c1f3733ecf7dd771",
    ];
    let (database, _server) = start().await;
    let checksums =
        "SELECT left(encode(checksum, 'hex'), 16) FROM _sqlx_migrations ORDER BY version";
    let run: Vec<String> = sqlx::query_scalar(checksums).fetch_all(&database.sql).await.unwrap();
    assert_eq!(run[..RELEASED.len()], RELEASED);
}

#[tokio::test]
async fn a_database_from_a_newer_version_is_left_alone() {
    let (database, _server) = start().await;
    let from_the_future = "INSERT INTO _sqlx_migrations VALUES (9999, 'later', now(), true, '', 0)";
    sqlx::query(from_the_future).execute(&database.sql).await.unwrap();
    let serve = ["serve", "--listen", "127.0.0.1:0", "--database-url", &database.url];
    assert!(complaint(tikis().args(serve)).await.contains("newer version"));
}

#[tokio::test]
async fn a_server_that_is_told_to_stop_finishes_the_move_under_way() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let stall = database.stall_appends().await;
    let stop = async {
        database.until_blocked(1).await;
        let release = async {
            let closed =
                async || tokio::net::TcpStream::connect(&table.seats[0].address).await.err();
            eventually("the port to close", closed).await;
            stall.commit().await.unwrap();
        };
        tokio::join!(server.terminate(), release).0
    };
    let (answer, exit) = tokio::join!(table.act(0, DRAW), stop);
    assert!(answer.status == 200 && exit.success());
}

#[tokio::test]
async fn the_private_clusters_log_is_rotated() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::spawn(&mut serve_from(folder.path())).await;
    let log = folder.path().join("postgres.log");
    fs::File::options().write(true).open(&log).unwrap().set_len(11 << 20).unwrap();
    eventually("a new log", async || (fs::metadata(&log).unwrap().len() < 1 << 20).then_some(()))
        .await;
    assert!(server.terminate().await.success());
    assert!(
        fs::read_to_string(folder.path().join("postgres.log.1"))
            .unwrap()
            .contains("ready to accept")
    );
    let new = fs::read_to_string(log).unwrap();
    assert!(new.contains("is shut down") && !new.contains('\0'), "{new}");
}
