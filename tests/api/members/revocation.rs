use super::{league_of, say};
use crate::support::*;

#[tokio::test]
async fn a_long_poll_gives_nothing_once_its_token_is_revoked_even_on_another_node() {
    let (database, server) = start().await;
    let (other, table) = (Server::on(&database, &[]).await, Table::dealt(&server, json!({})).await);
    let token = table.seats[0].post("/v1/me/tokens", json!({"scope": "read"})).await.expect(201);
    let thief = other.with_token(text(&token["token"]));
    let events = table.route(&format!("/events?after={}&wait=60", table.view(0).await["seq"]));
    let talk = table.route("/messages?wait=60");
    let revoke_and_play = async {
        eventually("both polls", async || {
            (other.metric("tikis_waiting_requests").await == 2.0).then_some(())
        })
        .await;
        thief.via(&server).delete("/v1/me/tokens/current").await.expect(204);
        table.act(0, DRAW).await.ok();
        say(&table, 1, "Aloha").await;
    };
    let (events, talk, ()) = tokio::join!(thief.get(&events), thief.get(&talk), revoke_and_play);
    events.problem(401, "unauthorized");
    talk.problem(401, "unauthorized");
}

#[tokio::test]
async fn removing_a_player_replaces_the_keys_and_the_past_does_not_show_them_the_new_ones() {
    let (database, server) = start().await;
    let other = Server::on(&database, &[]).await;
    for public in [false, true] {
        let table = Table::open(&server, json!({"seats": 3, "public": public})).await;
        let (host, bob) = (&table.seats[0], server.register("Bob").await.with_key("join"));
        let joined = table.join(&bob).await.ok();
        let watch = |key: &Value| table.route(&format!("?watch={}", text(key)));
        other.get(&watch(&joined["watch_key"])).await.ok();

        let lobby = host.delete(&table.route("/seats/1")).await.ok();
        assert!(lobby["invite"] != joined["invite"] && lobby["watch_key"] != joined["watch_key"]);
        other.get(&watch(&lobby["watch_key"])).await.ok();
        let past = bob.get(&table.route(&format!("?at={}", joined["seq"]))).await;
        for answer in [table.join(&bob).await, past] {
            assert!(
                !answer.text.contains(text(&lobby["invite"]))
                    && !answer.text.contains(text(&lobby["watch_key"]))
            );
        }
        if !public {
            other.get(&watch(&joined["watch_key"])).await.problem(404, "not_found");
            table.join(&other.register("Bob again").await).await.problem(404, "not_found");
        }
    }
}

#[tokio::test]
async fn every_key_can_be_replaced_by_those_who_hand_it_out() {
    let (database, server) = start().await;
    let other = Server::on(&database, &[]).await;
    let mut table = Table::open(&server, json!({"seats": 3})).await;
    table.seat(&server.register("Bob").await).await;
    let (alice, bob, eve) = (&table.seats[0], &table.seats[1], &server.register("Eve").await);
    let sheet = alice.post("/v1/stacking-games", json!({"players": ["A", "B"]})).await.expect(201);
    let (sheet_path, (league_path, league)) =
        (format!("/v1/stacking-games/{}", text(&sheet["id"])), league_of(alice).await);
    bob.post(&table.route("/invite"), json!({})).await.problem(403, "forbidden");
    for (player, path, old, route, field, parameter) in [
        (alice, &table.path, &table.lobby, "invite", "invite", "invite"),
        (bob, &table.path, &table.lobby, "watch-key", "watch_key", "watch"),
        (alice, &sheet_path, &sheet, "watch-key", "watch_key", "watch"),
        (alice, &league_path, &league, "watch-key", "watch_key", "watch"),
    ] {
        let open = async |with: &Value| {
            other.get(&format!("{path}?{parameter}={}", text(&with[field]))).await.status
        };
        let route = format!("{path}/{route}");
        eve.post(&route, json!({})).await.problem(404, "not_found");
        assert_eq!(open(old).await, 200);
        let new = player.post(&route, json!({})).await.ok();
        assert_eq!((open(old).await, open(&new).await), (404, 200), "{route}");
    }
    let said = database.tikis(&["replace-keys", &table.id]).await.expect(0, "watch key");
    assert_eq!(table.view(0).await["watch_key"], said.split_whitespace().next_back().unwrap());
}

#[tokio::test]
async fn a_removed_members_key_opens_neither_the_league_nor_its_tables() {
    let (_database, server) = start().await;
    let olga = server.register("Olga").await;
    let (path, league) = league_of(&olga).await;
    let mut members = Vec::new();
    for name in ["Ann", "Bob", "Cy"] {
        members.push(server.register(name).await);
        members[members.len() - 1]
            .post(&format!("{path}/join"), json!({"invite": league["invite"]}))
            .await
            .ok();
    }
    let round = olga.post(&format!("{path}/rounds"), json!({"seats": 3})).await.expect(201);
    let table = format!("/v1/games/{}", text(&round["tables"][0]["game_id"]));
    let opens = async |league: &Value| {
        let key = format!("?watch={}", text(&league["watch_key"]));
        [
            server.get(&format!("{path}{key}")).await.status,
            server.get(&format!("{table}{key}")).await.status,
        ]
    };
    assert_eq!(opens(&league).await, [200, 200]);
    olga.delete(&format!("{path}/members/{}", members[0].player_id().await)).await.expect(204);
    let later = members[1].get(&path).await.ok();
    assert_eq!([opens(&league).await, opens(&later).await], [[404, 404], [200, 200]]);
    server
        .get(&format!("{path}?invite={}", text(&league["invite"])))
        .await
        .problem(404, "not_found");
}

#[tokio::test]
async fn the_metrics_are_not_served_through_a_proxy() {
    let (_database, server) = start().await;
    assert_eq!(server.get("/metrics").await.status, 200);
    for (name, value) in
        [("X-Forwarded-For", "127.0.0.1"), ("Forwarded", "for=x"), ("Host", "tikis.example")]
    {
        server.with_header(name, value).get("/metrics").await.problem(404, "not_found");
    }
}

#[tokio::test]
async fn the_keys_of_a_member_who_leaves_or_is_erased_open_the_league_no_more() {
    let database = Database::new().await;
    let server = Server::for_members(&database, &[]).await;
    let olga = server.register("Olga").await;
    let (path, _) = league_of(&olga).await;
    for (method, route) in [("POST", &*format!("{path}/leave")), ("DELETE", "/v1/me")] {
        let (league, ann) = (olga.get(&path).await.ok(), server.register("Ann").await);
        ann.post(&format!("{path}/join"), json!({"invite": league["invite"]})).await.ok();
        ann.send(method, route, "").await.expect(204);
        for (parameter, field) in [("watch", "watch_key"), ("invite", "invite")] {
            let with_key = format!("{path}?{parameter}={}", text(&league[field]));
            server.get(&with_key).await.problem(404, "not_found");
        }
        let invited = server.with_invite(text(&league["invite"]));
        invited.try_register("Ann").await.problem(403, "forbidden");
    }
}
