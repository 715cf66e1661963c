//! The connections, and how a lone statement is sent over them.

use std::io;

use futures_util::{
    FutureExt, StreamExt, TryFutureExt, TryStreamExt,
    future::BoxFuture,
    stream::{self, BoxStream},
};
use sqlx::{
    Connection, Either, Execute, Executor, PgConnection, PgPool, Postgres, SqlStr,
    postgres::{PgQueryResult, PgRow, PgStatement, PgTypeInfo},
};
use tokio::sync::watch;

/// If this node loses touch in mid-transaction, Postgres ends it rather than keep its locks, or its
/// place in the queue for one.
pub(super) const BEGIN: &str =
    "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '10s'; SET LOCAL lock_timeout = '8s'";

type Step = Either<PgQueryResult, PgRow>;

#[derive(Debug, Clone)]
pub(super) struct Pool {
    /// The connections to the primary. A failover replaces them all.
    pub(super) current: watch::Receiver<PgPool>,
    /// Behind a transaction pooler, a statement's preparation and its execution could reach
    /// different sessions. A transaction round the two keeps them together.
    pub(super) behind_pooler: bool,
}

impl Pool {
    pub(super) fn connections(&self) -> PgPool {
        self.current.borrow().clone()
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
        connection: &mut PgConnection,
        query: impl Execute<'q, Postgres> + 'q,
    ) -> sqlx::Result<Vec<Step>> {
        if !self.behind_pooler {
            return connection.fetch_many(query).try_collect().await;
        }
        let mut transaction = connection.begin_with(BEGIN).await?;
        let steps = transaction.fetch_many(query).try_collect().await?;
        transaction.commit().await.map(|()| steps)
    }
}

impl<'p> Executor<'p> for &'p Pool {
    type Database = Postgres;

    fn fetch_many<'e, 'q: 'e, E>(self, query: E) -> BoxStream<'e, sqlx::Result<Step>>
    where
        'p: 'e,
        E: Execute<'q, Postgres> + 'q,
    {
        let steps = self.until_failover(async move {
            self.run(&mut *self.connections().acquire().await?, query).await
        });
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
        async move { self.connections().prepare_with(sql, types).await }.boxed()
    }

    fn describe<'e>(self, sql: SqlStr) -> BoxFuture<'e, sqlx::Result<sqlx::Describe<Postgres>>>
    where
        'p: 'e,
    {
        async move { self.connections().describe(sql).await }.boxed()
    }
}
