use futures_util::future::join_all;

use super::league_of;
use crate::support::*;

async fn refusal(server: &Client, invite: &Value) -> String {
    let answer = server.with_invite(text(invite)).try_register("Mallory").await;
    answer.problem(403, "forbidden").to_owned()
}

#[tokio::test]
async fn any_sign_that_others_can_reach_the_server_closes_registration() {
    let database = Database::new().await;
    for (flags, mode) in [
        (&["--public-url", "https://tikis.example"][..], "invite"),
        (&["--trusted-proxy", "127.0.0.1"], "invite"),
        (&[], "open"),
        (&["--public-url", "https://tikis.example", "--registration", "open"], "open"),
    ] {
        let server = Server::on(&database, flags).await;
        assert_eq!(server.get("/v1/server").await.ok()["registration"], mode, "{flags:?}");
        let status = server.try_register("Alice").await.status;
        assert_eq!(status, if mode == "open" { 201 } else { 403 }, "{flags:?}");
    }
}

#[tokio::test]
async fn a_new_server_prints_a_link_for_its_first_account_alone() {
    let database = Database::new().await;
    let flags = ["--public-url", "https://tikis.example"];
    let servers = [Server::on(&database, &flags).await, Server::on(&database, &flags).await];
    let [first, second] = servers.each_ref().map(|it| it.greeting.split(' ').next_back().unwrap());
    assert!(first.starts_with("https://tikis.example/#/?invite="), "{first}");
    servers[0].with_invite(first).register("Alice").await;
    for link in [first, second] {
        refusal(&servers[0], &json!(link)).await;
    }
    assert!(!Server::on(&database, &flags).await.greeting.contains("invite="));
    database.tikis(&["invite"]).await.expect(0, "https://tikis.example/#/?invite=");
}

#[tokio::test]
async fn the_operators_invite_admits_its_number_even_at_once_until_it_expires_or_is_revoked() {
    let database = Database::new().await;
    let server = Server::on(&database, &["--registration", "invite"]).await;
    let invite = async |flags: &[&str]| {
        let said = database.tikis(&[&["invite"], flags].concat()).await.expect(0, "invite=");
        json!(said.lines().next().unwrap())
    };
    let link = invite(&["--places", "3"]).await;
    let typed = server
        .with_invite(&format!(" {} ", text(&link).split('=').next_back().unwrap().to_uppercase()));
    let answers = join_all((0..12).map(|_| typed.try_register("Bob"))).await;
    let admitted: Vec<_> = answers.iter().filter(|answer| answer.status == 201).collect();
    assert_eq!(admitted.len(), 3);
    // Or one place would do for any number, one after another.
    server.with_token(text(&admitted[0].body["token"])).delete("/v1/me").await.expect(204);
    assert!(refusal(&server, &link).await.contains("as many people"));

    let link = invite(&[]).await;
    database.tikis(&["invite", "--revoke"]).await.expect(0, "no longer");
    assert!(refusal(&server, &link).await.contains("does not work"));
    let link = invite(&[]).await;
    database.execute("UPDATE operator_invites SET expires_at = now() - interval '1 second'").await;
    assert!(refusal(&server, &link).await.contains("does not work"));
    assert!(refusal(&server, &json!("\u{0}")).await.contains("need an invite"));
    database.tikis(&["invite", "--places", "0"]).await.expect(1, "from 1 to 1000");
}

#[tokio::test]
async fn a_lobby_admits_one_newcomer_for_each_free_seat_and_the_list_shows_who_did() {
    let database = Database::new().await;
    let server = Server::for_members(&database, &[]).await;
    let mut table = Table::open(&server, json!({"seats": 3})).await;
    let (invite, watch_key) = (table.lobby["invite"].clone(), table.lobby["watch_key"].clone());
    refusal(&server, &watch_key).await;
    let friends = server.with_invite(text(&invite));
    table.seat(&friends.register("Bob").await).await;
    let carol = friends.register("Carol").await;
    assert!(refusal(&server, &invite).await.contains("as many people"));
    table.seat(&carol).await;
    assert!(refusal(&server, &invite).await.contains("has started"));

    let handover = carol.post(&table.route("/handover"), json!({})).await.ok()["invite"].take();
    let dan = server.with_invite(text(&handover)).register("Dan").await;
    refusal(&server, &handover).await;
    dan.post(&table.route("/join"), json!({"invite": handover})).await.ok();
    let (_, league) = league_of(&dan).await;
    server.with_invite(text(&league["invite"])).register("Eve").await;

    let listed = database.tikis(&["players", "list"]).await.expect(0, "ADMITTED BY");
    let lines: Vec<_> = listed.lines().skip(1).collect();
    let expected =
        [("Eve", "Dan", "a league"), ("Dan", "Carol", "a handover"), ("Carol", "Alice", "a lobby")];
    for (line, (name, by, how)) in lines.iter().zip(expected) {
        assert!(
            line.contains(name) && line.contains(&format!("  {by} (")) && line.ends_with(how),
            "{listed}"
        );
    }
    assert!(lines[4].contains("Alice") && lines[4].ends_with("the command line"), "{listed}");
}

#[tokio::test]
async fn a_mailed_invitation_admits_one_and_a_ban_voids_every_invite_that_a_player_holds() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let server = Server::for_members(&database, &room.flags()).await;
    let (table, mallory) =
        (Table::open(&server, json!({"seats": 5})).await, server.register("Mallory").await);
    room.enrol(&mallory, "mallory@example.com").await;
    table.join(&mallory).await.ok();
    for email in ["bob@example.com", "carol@example.com"] {
        mallory.post(&table.route("/invitations"), json!({"email": email})).await.expect(202);
    }
    let (bob, carol) = (
        room.about("bob@example.com", "Invitation").await,
        room.about("carol@example.com", "Invitation").await,
    );
    room.converse(&server, bob.says("Mallory invites you"), "join").await.says("You have a seat");
    database.tikis(&["players", "list", "kai"]).await.expect(0, "by a mailed invitation");

    let (own, (_, league)) =
        (Table::hosted_by(&mallory, json!({})).await, league_of(&mallory).await);
    let playing = Table::hosted_by(&mallory, json!({})).await;
    playing.join(&table.seats[0]).await.ok();
    let handover = mallory.post(&playing.route("/handover"), json!({})).await.ok();
    database
        .tikis(&["players", "ban", &mallory.player_id().await])
        .await
        .expect(0, "Mallory is banned");
    for held in [&table.lobby, &own.lobby, &league, &handover] {
        refusal(&server, &held["invite"]).await;
    }
    server.try_register("Mallory").await.problem(403, "forbidden");
    assert_eq!(server.send("POST", &carol.link("Take your seat"), "name=Carol").await.status, 404);
    assert_eq!(database.count("players").await, 3);
    // The lobby goes on without them, with a new invite.
    let lobby = table.view(0).await;
    assert_eq!(each(&lobby["seats"], "name"), ["Alice", "Kai Kealoha"]);
    server.with_invite(text(&lobby["invite"])).register("Dan").await;
}

#[tokio::test]
async fn a_mailed_invitation_to_a_league_admits_one_and_ends_when_the_organiser_says() {
    let (database, room) = (Database::new().await, Mailroom::open().await);
    let server = Server::for_members(&database, &room.flags()).await;
    let olga = server.register("Olga").await;
    room.enrol(&olga, "olga@example.com").await;
    let (path, _) = league_of(&olga).await;
    let mailed = async |email: &str| {
        olga.post(&format!("{path}/invitations"), json!({"email": email})).await.expect(202);
        let link = room.about(email, "Invitation").await.link("See the league");
        link.split_once("invite=").unwrap().1.to_owned()
    };
    let (anns, bobs) = (mailed("ann@example.com").await, mailed("bob@example.com").await);
    let open = async |key: &str| server.get(&format!("{path}?invite={key}")).await;
    assert_eq!(open(&anns).await.ok()["invite"], Value::Null);
    let ann = server.with_invite(&anns).register("Ann").await;
    assert!(refusal(&server, &json!(anns)).await.contains("as many people"));
    let (join, invite) = (format!("{path}/join"), json!({"invite": anns}));
    for _ in 0..2 {
        ann.post(&join, invite.clone()).await.ok();
    }
    server.register("Eve").await.post(&join, invite).await.problem(404, "not_found");

    ann.post(&format!("{path}/leave"), json!({})).await.expect(204);
    assert_eq!((open(&anns).await.status, open(&bobs).await.status), (404, 200));
    olga.post(&format!("{path}/invite"), json!({})).await.ok();
    assert!(refusal(&server, &json!(bobs)).await.contains("does not work"));
}
