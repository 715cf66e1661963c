use futures_util::future::join_all;

use crate::support::*;

async fn until_waiting(node: &Server, requests: u8) {
    let all_there = async || node.metric("tikis_waiting_requests").await == f64::from(requests);
    eventually("the requests to wait", async || all_there().await.then_some(())).await;
}

#[tokio::test]
async fn a_wait_ends_with_the_next_event_on_this_node_or_another_and_holds_no_connection() {
    let (database, server) = start().await;
    let other_node = Server::on(&database, &[]).await;
    let table = Table::dealt(&server, json!({})).await;
    let path = table.route("/events?after=5&wait=60");
    // More than a node has connections: if each held one, the move could not be made.
    let waiters = [&server, &other_node].repeat(40).into_iter();
    let waits = join_all(waiters.map(async |node| table.seats[1].via(node).get(&path).await.ok()));
    let the_move = async {
        let nothing_yet = table.seats[1].get(&table.route("/events?after=5&wait=1")).await.ok();
        assert_eq!(nothing_yet, json!({"events": [], "next_after": 5, "has_more": false}));
        until_waiting(&server, 40).await;
        until_waiting(&other_node, 40).await;
        table.act(0, DRAW).await.ok();
    };
    for page in tokio::join!(waits, the_move).0 {
        assert_eq!(each(&page["events"], "type"), ["card_drawn"]);
        assert!(page["events"][0]["data"]["card"].is_null());
    }
}

#[tokio::test]
async fn an_invite_stops_showing_events_at_the_deal_even_in_mid_wait() {
    let (_database, server) = start().await;
    let table = Table::open(&server, json!({})).await;
    let path = |wait| {
        table.route(&format!("/events?after=2&wait={wait}&invite={}", text(&table.lobby["invite"])))
    };
    let deal = async {
        until_waiting(&server, 1).await;
        // The invite still lets a request in, and the first has not been turned away meanwhile.
        server.get(&path(1)).await.ok();
        until_waiting(&server, 1).await;
        table.join(&server.register("Bob").await).await.ok();
    };
    tokio::join!(async { server.get(&path(60)).await }, deal).0.problem(404, "not_found");
}

#[tokio::test]
async fn a_client_that_is_ahead_of_the_log_or_on_another_history_is_told() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let events =
        async |query: &str| table.seats[1].get(&table.route(&format!("/events?{query}"))).await;
    database.execute("CREATE TABLE backup AS TABLE summaries").await;
    table.step().await;
    let lost = table.step().await;
    let (seq, hash) = (&lost["seq"], text(&lost["hash"]));
    events(&format!("after={seq}&hash={hash}")).await.ok();
    events(&format!("hash={hash}")).await.problem(400, "invalid_request");

    let wait = format!("after={seq}&wait=60");
    let (waited, ()) = tokio::join!(events(&wait), async {
        until_waiting(&server, 1).await;
        let restore = "ALTER TABLE events DISABLE TRIGGER events_are_append_only; DELETE FROM events WHERE seq > 5;
                       DELETE FROM summaries; INSERT INTO summaries TABLE backup";
        database.execute(restore).await;
    });
    for answer in [waited, events(&wait).await] {
        assert!(answer.problem(409, "history_changed").contains("now ends at 5"));
    }
    // The log catches up with the client, and then passes it.
    for steps in [2, 1] {
        for _ in 0..steps {
            table.step().await;
        }
        events(&format!("after={seq}&hash={hash}")).await.problem(409, "history_changed");
    }
    events(&format!("after=5&hash={}", text(&table.events().await[4]["hash"]))).await.ok();
}

#[tokio::test]
async fn one_read_serves_all_who_wait_on_a_game() {
    let (database, log) = (Database::new().await, tempfile::NamedTempFile::new().unwrap());
    let mut serve = tikis();
    serve.args(["serve", "--no-rate-limit", "--log", "tikis::app=debug"]).args(database.flags());
    let server = Server::spawn(serve.stderr(log.reopen().unwrap())).await;
    let table = Table::dealt(&server, json!({"public": true})).await;
    let path = table.route("/events?after=5&wait=60");
    let waits = join_all((0..200).map(async |_| server.get(&path).await.ok()));
    let the_move = async {
        until_waiting(&server, 200).await;
        table.act(0, DRAW).await.ok();
    };
    assert!(tokio::join!(waits, the_move).0.iter().all(|page| page["next_after"] == 6));
    assert_eq!(
        std::fs::read_to_string(log).unwrap().matches("reading for those who wait").count(),
        1
    );
}
