//! The link in a game's mail.

use super::{ALICE, Post};
use crate::support::*;

#[tokio::test]
async fn its_key_opens_that_seat_and_nothing_else_until_the_address_is_given_up() {
    let post = Post::new().await;
    let (table, turn) = post.game(json!({}), &["Bob"]).await;
    let link = turn.link("Open your seat");
    let holder =
        post.server.with_token(link.strip_prefix(&format!("/#/games/{}?seat=", table.id)).unwrap());
    assert_eq!(holder.get(&table.path).await.ok(), table.view(0).await);
    holder.send("POST", &table.route("/actions"), DRAW).await.ok();
    for part in ["/events", "/audit", "/invitations"] {
        holder.get(&table.route(part)).await.ok();
    }

    let other = Table::hosted_by(&table.seats[0], json!({})).await;
    for (method, path, body) in [
        ("GET", &*other.path, ""),
        ("POST", &other.route("/leave"), ""),
        ("GET", "/v1/me", ""),
        ("GET", "/v1/me/games", ""),
        ("PATCH", "/v1/me", r#"{"email": null}"#),
        ("DELETE", "/v1/me", ""),
        ("POST", "/v1/me/tokens", ""),
        ("DELETE", &format!("/v1/me/tokens/{}", table.id), ""),
        ("POST", "/v1/games", ""),
        ("POST", &table.route("/rematch"), ""),
        ("POST", &table.route("/invitations"), r#"{"email": "a@example.com"}"#),
    ] {
        holder.send(method, path, body).await.problem(403, "forbidden");
    }
    let unsubscribe = turn.link("unsubscribe");
    for other_key in [
        unsubscribe.trim_start_matches("/mail/"),
        text(&turn.0["message-id"]).trim_matches(['<', '>']),
    ] {
        post.server.with_token(other_key).get(&table.path).await.problem(401, "unauthorized");
    }

    table.seats[0].patch("/v1/me", json!({"email": null})).await.ok();
    post.room.enrol(&table.seats[0], ALICE).await;
    holder.get(&table.path).await.problem(401, "unauthorized");
}
