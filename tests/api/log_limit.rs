//! Nobody can fill the disk through the log.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::support::*;

#[tokio::test]
async fn floods_are_cut_but_each_damaged_game_is_named_and_debug_has_every_request() {
    let database = Database::new().await;
    for (filter, lines) in [("warn,tikis=info", 20), ("warn,tikis=debug", 25)] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut serve = tikis();
        serve.args(["serve", "--no-rate-limit", "--log", filter]).args(database.flags());
        let server = Server::spawn(serve.stderr(log.reopen().unwrap())).await;
        for _ in 0..25 {
            let mut junk = TcpStream::connect(&*server.address).await.unwrap();
            junk.write_all(b"\x16\x03\x01 junk\r\n\r\n").await.unwrap();
            junk.read_to_end(&mut Vec::new()).await.unwrap();
        }
        let mut expected = vec![("stream error".to_owned(), lines)];
        for (reads, lines) in [(25, lines), (1, 1)] {
            let table = Table::dealt(&server, json!({})).await;
            let id = &table.id;
            let damage = format!(
                "INSERT INTO events VALUES ('{id}', 6, now(), 'garbage', '{{}}', sha256(''))"
            );
            database.execute(&damage).await;
            for _ in 0..reads {
                table.seats[0].get(&table.path).await.problem(500, "game_damaged");
            }
            expected.push((format!("game {id} is damaged"), lines));
        }
        server.terminate().await;
        let log = std::fs::read_to_string(log).unwrap();
        expected.push(("left out 5 more lines".into(), if lines == 20 { 2 } else { 0 }));
        for (words, lines) in expected {
            assert_eq!(log.matches(&words).count(), lines, "{words} in\n{log}");
        }
    }
}
