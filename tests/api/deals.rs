//! The seed that lets a failed test be run again.

use tikis::test_support::deals::SEED_VARIABLE;

use crate::support::*;

/// The first hands of a server's next two games.
async fn hands(server: &Client) -> [Value; 2] {
    let deal = async || {
        let table = Table::dealt(server, json!({})).await;
        json!([table.view(0).await["you"]["hand"], table.view(1).await["you"]["hand"]])
    };
    [deal().await, deal().await]
}

#[tokio::test]
async fn servers_deal_alike_with_a_seed_and_only_then() {
    let mut clocked = Clocked::new().await;
    let seeded = hands(&*Server::on(&clocked.database, &[]).await).await;
    assert_ne!(seeded[0], seeded[1]);
    assert_eq!(hands(&clocked.start_node(&[]).await).await, seeded);

    let unseeded = async || {
        let mut serve = tikis();
        serve.args(["serve", "--no-rate-limit"]).args(clocked.database.flags());
        hands(&*Server::spawn(serve.env_remove(SEED_VARIABLE)).await).await
    };
    assert_ne!(unseeded().await, unseeded().await);
    clocked.stop().await;
}
