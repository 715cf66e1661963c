use crate::support::*;

#[tokio::test]
async fn the_committed_openapi_document_is_the_one_that_the_code_generates() {
    let (_database, server) = start().await;
    let served = server.get("/openapi.yaml").await.text;
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/openapi.yaml");
    if std::env::var_os("UPDATE_OPENAPI").is_some() {
        std::fs::write(path, &served).unwrap();
    }
    let committed = std::fs::read_to_string(path).unwrap();
    assert!(committed == served, "openapi.yaml is stale: run UPDATE_OPENAPI=1 scripts/test");

    for reference in served.split("#/components/schemas/").skip(1) {
        let name = reference.split('\'').next().unwrap();
        assert!(served.contains(&format!("\n    {name}:\n")), "the schema {name} is missing");
    }
}

#[tokio::test]
async fn the_docs_page_takes_everything_from_this_server() {
    let (_database, server) = start().await;
    let page = server.get("/docs").await.text;
    assert!(page.contains("default-src 'self'"));
    let files: Vec<&str> = page.split('"').filter(|part| part.starts_with("/docs/")).collect();
    assert_eq!(files.len(), 4);
    for file in files {
        assert_eq!(server.get(file).await.status, 200, "{file}");
    }
    let settings = server.get("/docs/swagger-initializer.js").await.text;
    assert!(
        settings.contains("\"/openapi.yaml\"") && settings.contains(r#""validatorUrl": "none""#)
    );
}
