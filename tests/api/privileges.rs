//! What other roles of a shared Postgres can do with Tikis's tables.

use sqlx::AssertSqlSafe;

use crate::support::*;

/// An empty database as a hosted service sets one up. Its owner is no superuser.
struct Hosted {
    database: Database,
    owner: String,
    /// Needs quotes.
    anon: String,
}

impl Hosted {
    async fn new() -> Self {
        let database = Database::empty().await;
        // Roles belong to the whole cluster.
        let name = &database.name;
        let (owner, anon) = (format!("{name}_owner"), format!("{name} Anon"));
        let mut set_up = format!(
            r#"CREATE ROLE {owner} LOGIN; CREATE ROLE "{anon}";
               GRANT ALL ON SCHEMA public TO {owner}, "{anon}";"#
        );
        for sort in ["TABLES", "SEQUENCES", "FUNCTIONS"] {
            set_up += &format!(
                r#"ALTER DEFAULT PRIVILEGES FOR ROLE {owner} IN SCHEMA public GRANT ALL ON {sort} TO "{anon}";
                   ALTER DEFAULT PRIVILEGES FOR ROLE {owner} GRANT ALL ON {sort} TO PUBLIC;"#
            );
        }
        database.execute(&set_up).await;
        Self { database, owner, anon }
    }

    fn url(&self, role: &str) -> String {
        self.database.url.replacen("//tikis", &format!("//{role}"), 1)
    }

    async fn check_as(&self, role: &str) -> Ran {
        run(tikis().arg("check").env("DATABASE_URL", self.url(role))).await
    }

    async fn serve_as(&self, role: &str) -> Server {
        Server::spawn(tikis().arg("serve").env("DATABASE_URL", self.url(role))).await
    }

    async fn execute_as(&self, role: &str, statements: &str) -> sqlx::Result<()> {
        let mut transaction = self.database.sql.begin().await?;
        let statements = format!(r#"SET LOCAL ROLE "{role}"; {statements}"#);
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut *transaction).await?;
        transaction.commit().await
    }

    /// Whatever in the schema `anon` can use in any way, whichever migration made it.
    async fn open_to_anon(&self) -> Vec<String> {
        let query = sqlx::query_scalar(
            "SELECT relname::text FROM pg_class
             WHERE relnamespace = 'public'::regnamespace AND CASE
                 WHEN relkind IN ('i', 'I', 'c') THEN false
                 WHEN relkind = 'S' THEN has_sequence_privilege($1::name, oid, 'USAGE, SELECT, UPDATE')
                 ELSE has_table_privilege($1::name, oid, 'DELETE, TRUNCATE, TRIGGER')
                   OR has_any_column_privilege($1::name, oid, 'SELECT, INSERT, UPDATE, REFERENCES') END
             UNION ALL
             SELECT proname FROM pg_proc
             WHERE pronamespace = 'public'::regnamespace AND has_function_privilege($1::name, oid, 'EXECUTE')
             ORDER BY 1",
        );
        query.bind(&self.anon).fetch_all(&self.database.sql).await.unwrap()
    }
}

#[tokio::test]
async fn default_privileges_open_nothing_of_ours_and_another_programs_are_kept() {
    let hosted = Hosted::new().await;
    let theirs = "CREATE TABLE news (id serial); CREATE FUNCTION headline() RETURNS int RETURN 1";
    hosted.execute_as(&hosted.owner, theirs).await.unwrap();

    let (server, _second) =
        tokio::join!(hosted.serve_as(&hosted.owner), hosted.serve_as(&hosted.owner));
    Table::dealt(&server, json!({})).await.act(0, DRAW).await.ok();
    assert_eq!(hosted.open_to_anon().await, ["headline", "news", "news_id_seq"]);
    let refused = hosted.execute_as(&hosted.anon, "TABLE signing_keys").await.unwrap_err();
    assert!(refused.to_string().contains("permission denied"), "{refused}");
}

#[tokio::test]
async fn an_upgrade_closes_an_open_database_and_names_the_roles_once() {
    let hosted = Hosted::new().await;
    hosted.execute_as(&hosted.owner, include_str!("releases/2/database.sql")).await.unwrap();
    hosted.execute_as(&hosted.anon, "TABLE signing_keys").await.unwrap();

    let warning = format!(r#"revoked the privileges of "{}", PUBLIC"#, hosted.anon);
    assert!(hosted.check_as(&hosted.owner).await.expect(0, &warning).contains("pg_read_all_data"));
    assert_eq!(hosted.open_to_anon().await, [""; 0]);
    assert!(!hosted.check_as(&hosted.owner).await.expect(0, "0 failed").contains("revoked"));
}

#[tokio::test]
async fn a_later_grant_is_revoked_and_membership_is_not() {
    let hosted = Hosted::new().await;
    let Hosted { database, owner, anon } = &hosted;
    hosted.check_as(owner).await.expect(0, "0 failed");
    let [second, backup] = ["second", "backup"].map(|role| format!("{}_{role}", database.name));
    let grants = format!(
        r#"CREATE ROLE {backup} IN ROLE pg_read_all_data; CREATE ROLE {second} LOGIN;
           GRANT ALL ON SCHEMA public TO {second};
           GRANT ALL ON ALL TABLES IN SCHEMA public TO {second} WITH GRANT OPTION;
           GRANT SELECT (secret) ON games TO "{anon}""#
    );
    database.execute(&grants).await;
    hosted.execute_as(&second, &format!(r#"GRANT SELECT ON events TO "{anon}""#)).await.unwrap();
    assert_eq!(hosted.open_to_anon().await, ["events", "games"]);
    hosted.check_as(&second).await.expect(1, "connect as the owner");

    hosted.check_as(owner).await.expect(0, "revoked");
    assert_eq!(hosted.open_to_anon().await, [""; 0]);

    database.execute(&format!("GRANT {owner} TO {second}")).await;
    let server = hosted.serve_as(&second).await;
    Table::dealt(&server, json!({})).await.act(0, DRAW).await.ok();
    hosted.execute_as(&backup, "TABLE games; TABLE signing_keys").await.unwrap();
}
