//! Serves the web table, whose files are built into the binary. It uses only the public API.

use std::sync::LazyLock;

use actix_web::{HttpRequest, HttpResponse, guard, http::header, web};
use regex::bytes::{Captures, Regex};
use rust_embed::{Embed, EmbeddedFile};

#[derive(Embed)]
#[folder = "src/adapters/web/client"]
// Only the type checker reads it.
#[exclude = "api/types.js"]
struct Client;

/// Each file with its path.
static FILES: LazyLock<Vec<(String, EmbeddedFile)>> = LazyLock::new(|| {
    let path = |name: &str| if name == "index.html" { "/".into() } else { format!("/web/{name}") };
    let file = |name: &str| Client::get(name).map(|file| without_comments(name, file));
    Client::iter().filter_map(|name| Some((path(&name), file(&name)?))).collect()
});

/// Types and comments are a fifth of the scripts, and no use to a phone. Only those that begin a line
/// go, and their line breaks stay, so that a browser's line numbers are the source's.
fn without_comments(name: &str, mut file: EmbeddedFile) -> EmbeddedFile {
    static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?m)^[ \t]*(//.*|/\*\*(?s:.*?)\*/)").expect("the pattern is valid")
    });
    if name.ends_with(".js") {
        let breaks = |comment: &Captures<'_>| -> Vec<u8> {
            comment[0].iter().copied().filter(|&byte| byte == b'\n').collect()
        };
        file.data = COMMENT.replace_all(&file.data, breaks).into_owned().into();
    }
    file
}

/// Scripts, styles and requests go to this server alone, and no string can become markup.
pub(crate) const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

/// Each file is a route of its own, so any other path or method gets the API's problem document.
pub(crate) fn configure(config: &mut web::ServiceConfig) {
    for (path, file) in FILES.iter() {
        let handler = move |request: HttpRequest| async move { serve(file, &request) };
        config.service(web::resource(path.as_str()).guard(guard::Get()).to(handler));
    }
}

pub(crate) fn is_file(path: &str) -> bool {
    FILES.iter().any(|(own, _)| own == path)
}

fn serve(file: &'static EmbeddedFile, request: &HttpRequest) -> HttpResponse {
    let etag = format!("\"{}\"", hex::encode(file.metadata.sha256_hash()));
    let tags = request.headers().get_all(header::IF_NONE_MATCH);
    // A proxy that compresses the answer marks its tag as weak.
    let unchanged = (tags.flat_map(|tags| tags.to_str().unwrap_or_default().split(',')))
        .any(|tag| tag.trim().trim_start_matches("W/") == etag);
    let mut response = if unchanged { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response
        .insert_header((header::ETAG, etag))
        // Asking every time keeps a browser from mixing the modules of two releases.
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::REFERRER_POLICY, "no-referrer"));
    if unchanged {
        response.finish()
    } else {
        response
            .content_type(format!("{}; charset=utf-8", file.metadata.mimetype()))
            .body(&*file.data)
    }
}
