//! Playing by mail, through a real SMTP server.

mod accounts;
mod invitations;
mod replies;
mod seat_links;

use crate::support::*;

const ALICE: &str = "alice@example.com";

struct Post {
    database: Database,
    server: Server,
    room: Mailroom,
}

impl Post {
    async fn new() -> Self {
        let (database, room) = (Database::new().await, Mailroom::open().await);
        Self { server: Server::on(&database, &room.flags()).await, database, room }
    }

    /// A game whose seat 0 plays by mail, and the mail that tells of its first turn.
    async fn game(&self, options: Value, others: &[&str]) -> (Table, Mail) {
        let mut table = Table::open(&self.server, options).await;
        self.room.enrol(&table.seats[0], ALICE).await;
        for name in others {
            table.seat(&self.server.register(name).await).await;
        }
        self.room.about(ALICE, "The cards are dealt").await;
        (table, self.room.about(ALICE, "Your turn").await)
    }

    async fn say(&self, mail: &Mail, body: &str) -> Mail {
        self.room.converse(&self.server, mail, body).await
    }
}

async fn start_with_mail() -> (Clocked, Client, Mailroom) {
    let (mut world, room) = (Clocked::new().await, Mailroom::open().await);
    let server = world.start_node(&room.flags()).await;
    (world, server, room)
}

/// Waits until all that is due has been sent or dropped.
async fn quiet(world: &Clocked) {
    let unsent = "outbox WHERE due_at IS NOT NULL AND message ->> 'type' <> 'deadline_near'";
    eventually("the outbox", async || (world.database.count(unsent).await == 0).then_some(()))
        .await;
}

/// Opens a link, as a mail scanner would, and then presses its button.
async fn follow(world: &Clocked, server: &Client, link: &str, form: &str) -> Answer {
    quiet(world).await;
    let before = world.database.dump().await;
    assert!(server.get(link).await.text.contains("<button"));
    assert_eq!(world.database.dump().await, before);
    server.send("POST", link, form).await
}

/// The token that a page hands on to the site.
fn token_in(page: &str) -> &str {
    page.split("token=").nth(1).unwrap().split('&').next().unwrap()
}
