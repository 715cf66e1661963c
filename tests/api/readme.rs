use tokio::process::Command;

use crate::support::*;

#[tokio::test]
async fn the_readmes_game_works_as_pasted() {
    let (database, server) = start().await;
    let blocks = include_str!("../../README.md").split("```sh\n").skip(1);
    let mut scripts = blocks.filter_map(|block| block.split("```").next());
    let game = scripts.find(|script| script.contains("/actions")).unwrap();
    let script = game.replace("127.0.0.1:8080", &server.address);
    assert_ne!(script, game);

    let output =
        Command::new("bash").args(["-c", &script]).env("no_proxy", "*").output().await.unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    let last = String::from_utf8(output.stdout).unwrap().lines().last().unwrap().to_owned();
    assert_eq!(action(&last)["reason"], "family_complete");
    assert_eq!(database.count("events WHERE type = 'game_finished'").await, 1);
}
