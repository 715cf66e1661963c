//! Choosing and opening the database.

use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use sqlx::postgres::PgConnectOptions;

use crate::{embedded::Cluster, store::Store};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// The Postgres server to use. Without one, tikis runs a private one.
    #[arg(long, env = "DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,

    /// Where the private Postgres keeps its data [default: ~/.local/share/tikis, or /var/lib/tikis
    /// for root]
    #[arg(long, env = "TIKIS_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub(super) struct Database {
    pub(super) store: Store,
    /// Where the data lives, in words.
    pub(super) place: String,
    cluster: Option<Cluster>,
}

impl Args {
    pub(super) async fn open(self) -> Result<Database> {
        match (self.database_url.filter(|url| !url.is_empty()), self.data_dir) {
            (Some(_), Some(_)) => {
                bail!("give --database-url (DATABASE_URL) or --data-dir, not both")
            }
            (Some(url), None) => {
                let store = Store::connect(parse_url(&url)?).await?;
                Ok(Database {
                    store,
                    place: "the Postgres server that was given".into(),
                    cluster: None,
                })
            }
            (None, folder) => {
                let folder = std::path::absolute(folder.map_or_else(Cluster::default_folder, Ok)?)?;
                let cluster = Cluster::start(&folder).await?;
                let store = Store::connect(cluster.options()).await?;
                Ok(Database { store, place: folder.display().to_string(), cluster: Some(cluster) })
            }
        }
    }
}

/// Never repeats the URL, which may hold a password.
fn parse_url(url: &str) -> Result<PgConnectOptions> {
    let postgres = url.starts_with("postgres://") || url.starts_with("postgresql://");
    (url.parse().ok().filter(|_| postgres)).ok_or_else(|| {
        anyhow!("the database URL must look like postgres://USER:PASSWORD@HOST:PORT/NAME")
    })
}

impl Database {
    pub(super) async fn close(self) {
        // A connection to a database that has vanished may never close.
        let _ = tokio::time::timeout(std::time::Duration::from_secs(2), self.store.close()).await;
        if let Some(cluster) = self.cluster {
            cluster.stop().await;
        }
    }
}
