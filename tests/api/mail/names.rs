//! Names that could pass for something else.

use super::{ALICE, Post};
use crate::support::*;

#[tokio::test]
async fn a_name_written_as_an_encoded_word_is_not_decoded_in_the_subject() {
    let post = Post::new().await;
    let (_table, turn) = post.game(json!({}), &["=?UTF-8?B?SGFja2Vk?="]).await;
    assert_eq!(turn.subject(), "[Tikis] Your turn: Game with = ?UTF-8?B?SGFja2Vk?=, turn 1");
}

#[tokio::test]
async fn an_opponent_called_you_is_not_taken_for_the_reader() {
    let post = Post::new().await;
    let (table, _) = post.game(json!({}), &["You"]).await;
    table.play_until(|view| view["turn"] == 3).await;
    let turn = post.room.about(ALICE, "Your turn: Game with \"You\" (seat 1), turn 3").await;
    turn.says("\"You\" (seat 1) drew a card");
    assert!(!turn.text().contains("You drew a card"), "{}", turn.text());
}
