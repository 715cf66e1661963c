use crate::support::*;

#[tokio::test]
async fn a_bad_request_is_told_its_cause_and_changes_nothing() {
    let (database, server) = start().await;
    let table = Table::dealt(&server, json!({})).await;
    let (actions, join, orders) =
        (table.route("/actions"), table.route("/join"), table.route("/orders"));
    let deep = format!(r#"{{"name": {}}}"#, "[".repeat(30_000));
    let long = json!({"name": "x".repeat(65)}).to_string();
    let patterns = json!({"slap": vec!["red-ku"; 37]}).to_string();
    let stored = database.dump().await;

    for (path, body, cause) in [
        ("/v1/players", r#"{"name": "Al"#, "not valid JSON"),
        ("/v1/players", r#"{"name": "Al"} x"#, "trailing characters"),
        ("/v1/players", r#"["Al"]"#, "JSON object"),
        ("/v1/players", "name=Al", "JSON object"),
        ("/v1/players", &deep, "`name`"),
        ("/v1/players", "", "`name`"),
        ("/v1/players", r#"{"name": "Al", "admin": true}"#, "`admin`"),
        ("/v1/players", r#"{"name": "Al", "name": "Bo"}"#, "duplicate field `name`"),
        ("/v1/players", r#"{"name": "A\u0000l"}"#, "U+0000"),
        ("/v1/players", r#"{"name": "A\u202el"}"#, "U+202E"),
        ("/v1/players", r#"{"name": "\ud800"}"#, "`name`"),
        ("/v1/players", r#"{"name": "  "}"#, "1 to 64"),
        ("/v1/players", &long, "not 65"),
        ("/v1/players?name=Al", r#"{"name": "Al"}"#, "in the query"),
        ("/v1/me/tokens", r#"{"label": "\u0000"}"#, "`label`"),
        ("/v1/games", r#"{"seats": 7}"#, "`seats` must be from 2 to 6"),
        ("/v1/games", r#"{"seats": 99999999999999999999999}"#, "`seats`"),
        ("/v1/games", r#"{"seats": 2.5}"#, "whole number"),
        ("/v1/games", r#"{"max_turns": 1e999}"#, "`max_turns`"),
        ("/v1/games", r#"{"turn_secs": -1}"#, "`turn_secs`"),
        ("/v1/games", r#"{"mode": "grumpy"}"#, "`grumpy`"),
        ("/v1/games/42/actions", DRAW, "not a game id"),
        (&join, r#"{"entropy": "a,b"}"#, "`entropy`"),
        (&actions, "", "`type`"),
        (&actions, r#"{"type": "dance"}"#, "`dance`"),
        (&actions, r#"{"type": "draw"}"#, "`from`"),
        (&actions, r#"{"type": "draw", "from": "deck", "card": "red-ku"}"#, "`card`"),
        (&actions, r#"{"type": "draw", "from": "deck", "seen": -1}"#, "`seen`"),
        (&actions, r#"{"type": "draw", "from": "deck", "seen": 99}"#, "`seen`"),
        (&actions, r#"{"type": "resign", "seat": 1}"#, "`seat`"),
        (&actions, r#"{"type": "play", "card": "pink-ku"}"#, "pink-ku"),
        (&actions, r#"{"type": "play", "card": "red-ku", "seat": 256}"#, "`seat`"),
        (&actions, r#"{"type": "play", "card": "red-ku", "seat": 2}"#, "`seat`"),
        (&orders, r#"{"slap": ["red-ku", "x"]}"#, "`slap[1]`"),
        (&orders, &patterns, "at most 36"),
    ] {
        let method = if path == orders { "PUT" } else { "POST" };
        let answer = table.seats[0].send(method, path, body).await;
        let detail = answer.problem(400, "invalid_request");
        assert!(detail.contains(cause), "{path} {body:.60}: {detail}");
    }
    for (path, cause) in [
        ("/v1/games?limit=201".to_owned(), "`limit`"),
        ("/v1/games?limit=99999999999999999999".to_owned(), "`limit`"),
        ("/v1/games?status=%00".to_owned(), "`status`"),
        ("/v1/games?cursor=nonsense".to_owned(), "`cursor`"),
        ("/v1/me?verbose=1".to_owned(), "`verbose`"),
        ("/v1/me/games?waiting_on_me=maybe".to_owned(), "`waiting_on_me`"),
        ("/v1/games/%00%ff".to_owned(), "`id`"),
        (table.route("?at=-1"), "`at`"),
        (table.route("/events?wait=61"), "`wait`"),
        (table.route("/events?limit=0"), "`limit`"),
    ] {
        let answer = table.seats[0].get(&path).await;
        assert!(answer.problem(400, "invalid_request").contains(cause), "{path}: {}", answer.text);
    }
    let answer = server.send("POST", "/v1/players", b"{\"name\": \"\xff\"}").await;
    assert!(answer.problem(400, "invalid_request").contains("UTF-8"));
    let answer = table.seats[0].with_key(&"k".repeat(256)).post(&actions, action(DRAW)).await;
    assert!(answer.problem(400, "invalid_request").contains("Idempotency-Key"));
    assert_eq!(database.dump().await, stored);
}

#[tokio::test]
async fn a_body_may_be_64_kib_and_no_more() {
    let (_database, server) = start().await;
    let padded = |length: usize| format!(r#"{{"name": "Al"}}{}"#, " ".repeat(length - 14));
    server.send("POST", "/v1/players", padded(65_536)).await.expect(201);
    for length in [65_537, 300_000] {
        let answer = server.send("POST", "/v1/players", padded(length)).await;
        assert!(answer.problem(413, "too_large").contains("64 KiB"));
    }
}

#[tokio::test]
async fn a_body_is_json_whatever_its_type_or_byte_order_mark() {
    let (_database, server) = start().await;
    let body = "\u{feff}{\"name\": \"Kū\"}\r\n";
    let utf16: Vec<u8> = body.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [body.as_bytes(), &utf16] {
        let form = server.with_header("Content-Type", "application/x-www-form-urlencoded");
        assert_eq!(form.send("POST", "/v1/players", bytes).await.expect(201)["name"], "Kū");
    }
}

#[tokio::test]
async fn a_missing_or_bad_token_is_told_which() {
    let (_database, server) = start().await;
    for (client, path, cause) in [
        (Client::clone(&server), "/v1/me", "needs `Authorization"),
        (server.with_token("tikis_0"), "/v1/me", "unknown"),
        (server.with_token("tikis_0"), "/v1/games", "unknown"),
        (server.with_header("Authorization", "Basic eDp5"), "/v1/me", "must be `Bearer"),
    ] {
        let answer = client.get(path).await;
        assert!(answer.problem(401, "unauthorized").contains(cause), "{}", answer.text);
        assert_eq!(answer.headers["www-authenticate"], "Bearer");
    }
}

#[tokio::test]
async fn unknown_routes_and_methods_get_problem_documents_too() {
    let (_database, server) = start().await;
    for path in ["/v2/games", "/v1/games/", "/docs/nothing.js"] {
        server.get(path).await.problem(404, "not_found");
    }
    for (path, allowed) in [("/v1/me", "GET, PATCH, DELETE"), ("/openapi.yaml", "GET")] {
        let answer = server.post(path, json!({})).await;
        answer.problem(405, "method_not_allowed");
        assert_eq!(answer.headers["allow"], allowed);
    }
    assert_eq!(server.send("HEAD", "/healthz", "").await.status, 200);
}

#[tokio::test]
async fn a_name_needs_a_character_that_can_be_seen() {
    let (_database, server) = start().await;
    for name in [
        "\u{200B}",
        "\u{3164}\u{115F}",
        "\u{2800} \u{2800}",
        "\u{FEFF}\u{AD}\u{2060}",
        "\u{301}",
        "\u{E0041}\u{FE0F}",
    ] {
        let answer = server.post("/v1/players", json!({"name": name})).await;
        assert!(answer.problem(400, "invalid_request").contains("can be seen"), "{name:?}");
    }
    for name in ["👩\u{200D}🚀", "می\u{200C}خواهم", "Ku\u{304}", "."] {
        assert_eq!(server.register(name).await.get("/v1/me").await.ok()["name"], name);
    }
}
