//! Finding the primary. The harness has a primary go silent; `scripts/test-patroni` has real ones.

use sqlx::{ConnectOptions, Executor};
use tikis::test_support::Cluster;

use crate::support::*;

#[tokio::test]
async fn connections_to_a_primary_that_has_become_read_only_are_dropped() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let name = &database.name;
    // Each session keeps the setting that it began with, as it would keep its server.
    Database::administer(format!("ALTER DATABASE {name} SET default_transaction_read_only = on"))
        .await;
    let cut = format!(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    );
    Database::administer(cut).await;
    for _ in 0..20 {
        table.act(0, DRAW).await.problem(503, "unavailable");
    }
    server.get("/readyz").await.problem(503, "unavailable");

    Database::administer(format!("ALTER DATABASE {name} RESET default_transaction_read_only"))
        .await;
    eventually("the draw", async || (table.act(0, DRAW).await.status == 200).then_some(())).await;
    for name in ["A", "B", "C", "D", "E", "F", "G", "H"] {
        table.seats[0].patch("/v1/me", json!({"name": name})).await.ok();
    }
}

#[tokio::test]
async fn of_several_hosts_the_one_that_takes_writes_is_used() {
    let (database, folder) = (Database::new().await, tempfile::tempdir().unwrap());
    let standby = Cluster::start(folder.path()).await.unwrap();
    let mut sql = standby.options().connect().await.unwrap();
    for statement in
        ["CREATE DATABASE NAME", "ALTER DATABASE NAME SET default_transaction_read_only = on"]
    {
        sql.execute(sqlx::AssertSqlSafe(statement.replace("NAME", &database.name))).await.unwrap();
    }
    let [read_only, primary] = [&standby.options(), &*database.sql.connect_options()]
        .map(|options| options.get_socket().unwrap().display().to_string());
    let serve = |hosts: &[&str]| {
        let (name, hosts, mut serve) = (&database.name, hosts.join(","), tikis());
        let url = format!("postgres://tikis@/{name}?host={hosts}&target_session_attrs=read-write");
        serve.arg("serve").env("DATABASE_URL", url);
        serve
    };
    let said = run(serve(&["/nowhere", &read_only]).args(["--listen", "127.0.0.1:0"])).await;
    said.expect(1, &format!("nor at {read_only}: it is read-only"));
    Server::spawn(&mut serve(&["/nowhere", &read_only, &primary])).await.register("Alice").await;
    assert_eq!(database.count("players").await, 1);
    standby.stop().await;
}
