use std::collections::BTreeSet;

use base64::prelude::*;
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use super::upgraded::each_release;
use crate::support::*;

const NOTICES: [&str; 7] = [
    "game_started",
    "your_turn",
    "you_may_slap",
    "deadline_near",
    "you_timed_out",
    "game_over",
    "rematch_offered",
];
const LETTERS: [&str; 4] = ["confirmation", "sign_in", "invitation", "answer"];

#[tokio::test]
async fn what_was_pending_is_delivered() {
    each_release(async |site| {
        // Into the last quarter of a turn of one hour, when its deadline warning is due.
        site.clocked.wait(50 * 60).await;
        let (mut mailed, mut posted) = (BTreeSet::new(), BTreeSet::new());
        for pending in list(&site.notes["pending"]) {
            let (id, what) = (text(&pending["id"]), pending.to_string());
            if let Some(address) = pending["email"].as_str() {
                let mail =
                    site.room.take(&what, |mail| text(&mail.0["message-id"]).contains(&id[..8]));
                let mail = mail.await;
                assert_eq!(mail.to(), address);
                if pending["type"] == "answer" {
                    assert_eq!(
                        mail.0["in-reply-to"],
                        format!("<{}>", text(&pending["in_reply_to"]))
                    );
                }
                mailed.insert(text(&pending["type"]));
            } else if pending["format"] == "slack" {
                let subject = match pending["game_id"].as_str() {
                    Some(game) => {
                        let path = format!("/v1/games/{game}");
                        site.player("Olga").get(&path).await.ok()["title"].take()
                    }
                    None => pending["league"].clone(),
                };
                site.receiver.saying(text(&subject)).await;
            } else {
                let is_it = |post: &Value| post["headers"]["webhook-id"] == id;
                let post =
                    eventually(&what, async || site.receiver.posts().into_iter().find(is_it));
                let post = post.await;
                assert_eq!(post["body"]["type"], pending["type"]);
                assert_eq!(post["body"]["data"]["game_id"], pending["game_id"]);
                let expected = signature(&post, text(&site.notes["webhook"]["secret"]));
                assert_eq!(post["headers"]["webhook-signature"], expected);
                posted.insert(text(&pending["type"]));
            }
        }
        if site.release >= 2 {
            assert!(posted.is_superset(&["challenged", "mentioned"].into()), "{posted:?}");
            assert!(mailed.is_superset(&["challenged", "mentioned", "league_invitation"].into()));
        }
        assert!(NOTICES.iter().all(|kind| posted.contains(kind)), "{posted:?}");
        assert!(NOTICES.iter().chain(&LETTERS).all(|kind| mailed.contains(kind)), "{mailed:?}");
    })
    .await;
}

/// What a receiver that holds `secret` expects.
fn signature(post: &Value, secret: &str) -> String {
    let key = BASE64_STANDARD.decode(secret.strip_prefix("whsec_").unwrap()).unwrap();
    let [id, time] = ["webhook-id", "webhook-timestamp"].map(|name| text(&post["headers"][name]));
    let mac = Hmac::<Sha256>::new_from_slice(&key).unwrap();
    let mac = mac.chain_update(format!("{id}.{time}.{}", text(&post["raw"])));
    format!("v1,{}", BASE64_STANDARD.encode(mac.finalize().into_bytes()))
}
