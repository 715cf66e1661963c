//! Tells Cargo of the folders that are built into the binary, and keeps sqlx off the database.

fn main() {
    for folder in ["migrations", "src/adapters/web/client"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Queries are checked against .sqlx, even if DATABASE_URL is set for running the server.
    // Only scripts/prepare-queries has them checked against a database.
    println!("cargo::rerun-if-env-changed=TIKIS_QUERY_DATA");
    let offline = std::env::var_os("TIKIS_QUERY_DATA").is_none();
    println!("cargo::rustc-env=SQLX_OFFLINE={offline}");
}
