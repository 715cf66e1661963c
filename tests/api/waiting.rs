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
