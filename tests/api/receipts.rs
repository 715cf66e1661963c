//! Signed receipts, from an honest server and from ones that cheat.

use actix_web::{App, HttpRequest, HttpResponse, HttpServer, web};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use ed25519_dalek::{Signature, VerifyingKey};
use tikis::test_support::record;

use crate::support::*;

const RESIGN: &str = r#"{"type": "resign"}"#;

fn part(receipt: &Value, index: usize) -> Vec<u8> {
    BASE64.decode(text(receipt).split('.').nth(index).unwrap()).unwrap()
}

fn claims(receipt: &Value) -> Value {
    serde_json::from_slice(&part(receipt, 1)).unwrap()
}

async fn receipt(table: &Table) -> Value {
    table.seats[0].get(&table.route("/receipt")).await.ok()["receipt"].take()
}

async fn judged(server: &Client, record: &Value, receipt: &Value) -> Ran {
    let key = server.get("/v1/server-key").await.ok()["public_key"].take();
    verify(record, &["--key", text(&key), "--receipt", text(receipt)]).await
}

#[tokio::test]
async fn a_receipt_is_a_jws_of_the_head_under_the_published_key() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let kept = receipt(&table).await;
    let head = list(&table.events().await).last().unwrap().clone();
    let expected =
        json!({"game_id": table.id, "seq": head["seq"], "hash": head["hash"], "at": head["at"]});
    assert_eq!(claims(&kept), expected);
    server.get(&table.route("/receipt")).await.problem(404, "not_found");
    let watched = table.route(&format!("/receipt?watch={}", text(&table.lobby["watch_key"])));
    assert_eq!(server.get(&watched).await.ok()["receipt"], kept);

    database.tikis(&["rotate-key"]).await.expect(0, "now signed by");
    let keys = server.get("/v1/jwks").await.ok()["keys"].take();
    let header: Value = serde_json::from_slice(&part(&kept, 0)).unwrap();
    assert_eq!((&header["alg"], &header["kid"]), (&json!("EdDSA"), &keys[1]["kid"]));
    let key = BASE64.decode(text(&keys[1]["x"])).unwrap();
    let signed = text(&kept).rsplit_once('.').unwrap().0.as_bytes();
    let signature = Signature::from_slice(&part(&kept, 2)).unwrap();
    VerifyingKey::try_from(&key[..]).unwrap().verify_strict(signed, &signature).unwrap();

    table.act(0, RESIGN).await.ok();
    let [new, old] = [0, 1].map(|index| text(&keys[index]["kid"]));
    let flags = ["--key", new, "--key", old, "--receipt", text(&kept)];
    verify(&table.record().await, &flags).await.expect(0, "they agree");
}

#[tokio::test]
async fn each_refused_action_has_a_receipt_and_a_repeat_adds_no_event() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let mut receipts = Vec::new();
    for (seat, tried, code) in
        [(1, DRAW, "not_your_turn"), (0, TAKE, "discard_empty"), (0, TAKE, "discard_empty")]
    {
        let answer = table.act(seat, tried).await;
        answer.problem(409, code);
        let (told, view) = (claims(&answer.body["receipt"]), table.view(0).await);
        let expected = json!([seat, action(tried), code, view["seq"], view["hash"]]);
        assert_eq!(json!(["seat", "action", "code", "seq", "hash"].map(|it| &told[it])), expected);
        assert!(text(&told["tried_at"]) >= text(&told["at"]));
        receipts.push(answer.body["receipt"].clone());
    }
    assert_eq!(table.count("pickup_refused").await, 1);
    let malformed = table.act(0, json!({"type": "draw", "from": "deck", "seen": 99})).await;
    assert!(malformed.expect(400).get("receipt").is_none());

    table.act(0, RESIGN).await.ok();
    receipts.push(table.act(1, DRAW).await.expect(409)["receipt"].take());
    let record = table.record().await;
    for receipt in &receipts {
        judged(&server, &record, receipt).await.expect(0, "The rules refuse it too: ");
    }
}

#[tokio::test]
async fn a_take_that_loses_to_a_slap_is_in_the_audit_and_the_record_verifies() {
    let (_database, server) = start().await;
    let table = Table::dealt(&server, json!({"mode": "ill_tempered", "seats": 3})).await;
    let (taker, slapper, slap, seen) = loop {
        let seen = table.step().await;
        let taker = seen["active_seat"].as_u64().unwrap() as usize;
        let slapper = (taker + 1) % 3;
        let legal = table.view(slapper).await["you"]["legal_actions"].take();
        let covers = |it: &&Value| it["type"] == "slap" && it["card"] != seen["discard"]["top"];
        if let Some(slap) = list(&legal).iter().find(covers) {
            break (taker, slapper, slap.clone(), seen);
        }
    };
    table.act(slapper, &slap).await.ok();
    let late =
        table.act(taker, json!({"type": "draw", "from": "discard", "seen": seen["seq"]})).await;
    late.problem(409, "stale_view");

    let get = async |rest: String| table.seats[0].get(&table.route(&rest)).await;
    let audit = get(format!("/audit?turn={}", seen["turn"])).await.ok();
    let noted = &audit["refusals"][0];
    assert_eq!(
        json!([noted["code"], noted["card"], noted["top"], noted["benefit"]]),
        json!(["discard_changed", seen["discard"]["top"], slap["card"], null])
    );
    assert_eq!(each(&audit["moments"], "top"), [noted["card"].clone(), noted["top"].clone()]);
    assert_eq!(get(format!("?turn={}", seen["turn"])).await.ok()["seq"], seen["seq"]);
    let time = text(&noted["at"]).replace('Z', "+00:00");
    assert_eq!(get(format!("?time={time}")).await.ok()["seq"], noted["seq"]);
    for (query, cause) in [
        ("?turn=9999", "the turns run from 1 to"),
        ("/audit?time=2001-01-01T00:00:00Z", "before the game was created"),
        ("/audit?time=noon", "a time with its zone"),
        ("?at=1&turn=1", "only one"),
    ] {
        assert!(get(query.into()).await.problem(400, "invalid_request").contains(cause), "{query}");
    }

    for seat in [0, 1] {
        table.act(seat, RESIGN).await.ok();
    }
    judged(&server, &table.record().await, &late.body["receipt"]).await.expect(0, "`stale_view`");
}

#[tokio::test]
async fn an_operator_who_takes_a_move_back_has_signed_two_histories() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let drawn = table.act(0, DRAW).await.ok()["seq"].take();
    let before = receipt(&table).await;

    let unlock = "ALTER TABLE events DISABLE TRIGGER events_are_append_only";
    database.execute(&format!("{unlock}; DELETE FROM events WHERE seq = {drawn}")).await;
    database.tikis(&["rebuild", "--accept-loss", &table.id]).await.expect(0, "1 rebuilt");
    table.act(0, TAKE).await.problem(409, "discard_empty");
    let after = receipt(&table).await;

    let two = "the server signed two different histories";
    let both = ["verify", "--receipt", text(&before), "--receipt", text(&after)];
    run(tikis().args(both)).await.expect(1, two);
    table.act(1, RESIGN).await.ok();
    let record = table.record().await;
    judged(&server, &record, &after).await.expect(0, "they agree");
    judged(&server, &record, &before).await.expect(1, two);
}

/// A front end that has the server's key. It passes requests on, but refuses every take as locked.
fn crooked_front(server: &Client, key: [u8; 32]) -> Client {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let (front, server) =
        (Client::new(&listener.local_addr().unwrap().to_string()), server.clone());
    let answer = move |request: HttpRequest, body: String| {
        let token = request.headers().get("authorization").unwrap().to_str().unwrap();
        let (player, path) =
            (server.with_token(&token["Bearer ".len()..]), request.path().to_owned());
        async move {
            if !body.contains(r#""discard""#) || !body.contains(r#""draw""#) {
                let answer = player.send(request.method().as_str(), &path, body).await;
                return HttpResponse::build(answer.status.try_into().unwrap()).body(answer.text);
            }
            let game = path.trim_end_matches("/actions");
            let mut told = claims(&player.get(&format!("{game}/receipt")).await.ok()["receipt"]);
            told["seat"] = player.get(game).await.ok()["you"]["seat"].take();
            (told["action"], told["code"]) = (action(&body), json!("discard_locked"));
            told["tried_at"] = told["at"].clone();
            let receipt = record::receipt(&told, key);
            HttpResponse::Conflict().json(json!({"code": "discard_locked", "receipt": receipt}))
        }
    };
    let front_end = HttpServer::new(move || App::new().default_service(web::to(answer.clone())));
    tokio::spawn(front_end.workers(1).disable_signals().listen(listener).unwrap().run());
    front
}

#[tokio::test]
async fn a_server_that_refuses_a_legal_take_has_signed_for_it() {
    let (database, key) = (Database::new().await, [1; 32]);
    let server = Server::on(&database, &["--signing-key", &hex::encode(key)]).await;
    let table = Table::dealt(&server, json!({"mode": "ill_tempered"})).await;
    let table = table.via(&crooked_front(&server, key));
    assert!(table.play_until(|view| view["discard"]["top"].is_string()).await);
    let seat = table.view(0).await["active_seat"].as_u64().unwrap() as usize;
    let refused = table.act(seat, TAKE).await.expect(409);
    table.act(seat, RESIGN).await.ok();

    let record = table.record().await;
    verify(&record, &[]).await.expect(0, "valid");
    let said = judged(&server, &record, &refused["receipt"]).await;
    said.expect(1, "the server refused a move that was legal");
}
