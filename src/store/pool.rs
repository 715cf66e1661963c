//! The connections, and how a lone statement is sent over them.

use std::{fmt, io, sync::Arc};

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Either, Execute, Executor, Postgres, SqlStr,
    postgres::{PgQueryResult, PgRow, PgStatement, PgTypeInfo},
};
use tokio::sync::watch;

use super::{
    Workload,
    connect::{Connections, Server},
};

type Step = Either<PgQueryResult, PgRow>;

#[derive(Clone)]
pub(super) struct Pool {
    /// The connections to the primary. A failover replaces them all.
    pub(super) current: watch::Receiver<Server>,
    /// Behind a transaction pooler, a statement's preparation and its execution could reach
    /// different sessions. A transaction round the two keeps them together.
    pub(super) behind_pooler: bool,
}

impl Pool {
    /// Those that the current workload may use.
    pub(super) fn connections(&self) -> Arc<Connections> {
        let server = self.current.borrow();
        Arc::clone(match Workload::current() {
            Workload::Heartbeat => &server.for_heartbeats,
            Workload::Deadlines => &server.for_deadlines,
            Workload::Request(_) | Workload::Other => &server.shared,
        })
    }

    pub(super) fn append_connections(&self) -> Arc<Connections> {
        Arc::clone(&self.current.borrow().for_appends)
    }

    /// Gives `work` up if there is a failover, since the old primary may never answer.
    pub(super) async fn until_failover<T>(
        &self,
        work: impl Future<Output = sqlx::Result<T>>,
    ) -> sqlx::Result<T> {
        let mut current = self.current.clone();
        current.mark_unchanged();
        tokio::select! {
            biased;
            done = work => done,
            Ok(()) = current.changed() => Err(io::Error::other("the primary has changed").into()),
        }
    }

    /// Runs `query` to its commit, and only then gives what it returned.
    pub(super) async fn run<'q>(
        &self,
        connections: Arc<Connections>,
        query: impl Execute<'q, Postgres> + 'q,
    ) -> sqlx::Result<Vec<Step>> {
        let mut connection = connections.acquire().await?;
        if self.behind_pooler {
            connection.begin().await?;
        }
        let steps = connection.fetch_many(query).try_collect().await?;
        connection.finish().await.map(|()| steps)
    }
}

impl fmt::Debug for Pool {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pool")
    }
}

impl<'p> Executor<'p> for &'p Pool {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, sqlx::Result<Step>>
    where
        'p: 'e,
        E: Execute<'q, Postgres> + 'q,
    {
        let steps = self.until_failover(async move { self.run(self.connections(), query).await });
        steps.map_ok(|steps| stream::iter(steps).map(Ok)).try_flatten_stream().boxed()
    }

    fn fetch_optional<'e, 'q: 'e, E>(self, query: E) -> BoxFuture<'e, sqlx::Result<Option<PgRow>>>
    where
        'p: 'e,
        E: Execute<'q, Postgres> + 'q,
    {
        async move { self.fetch(query).try_next().await }.boxed()
    }

    fn prepare_with<'e>(
        self,
        sql: SqlStr,
        types: &'e [PgTypeInfo],
    ) -> BoxFuture<'e, sqlx::Result<PgStatement>>
    where
        'p: 'e,
    {
        async move { self.connections().acquire().await?.prepare_with(sql, types).await }.boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<sqlx::Describe<Postgres>>>
    where
        'p: 'e,
    {
        async move { self.connections().acquire().await?.describe(sql).await }.boxed()
    }
}
