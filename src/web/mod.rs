//! Serves the web table, whose files are built into the binary. It uses only the public API.

mod files;

use actix_web::{HttpRequest, HttpResponse, guard, http::header, web};

use self::files::{FILES, File};

/// Scripts, styles and requests go to this server alone, and no string can become markup.
pub(crate) const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
    require-trusted-types-for 'script'; trusted-types 'none'";

/// Each file is a route of its own, so any other path or method gets the API's problem document.
pub(crate) fn configure(config: &mut web::ServiceConfig) {
    for file in FILES.iter() {
        let handler = move |request: HttpRequest| async move { serve(file, &request) };
        config.service(web::resource(file.path.as_str()).guard(guard::Get()).to(handler));
    }
}

pub(crate) fn is_file(path: &str) -> bool {
    FILES.iter().any(|file| file.path == path)
}

fn serve(file: &File, request: &HttpRequest) -> HttpResponse {
    let tags = request.headers().get_all(header::IF_NONE_MATCH);
    // A proxy that compresses the answer marks its tag as weak.
    let unchanged = (tags.flat_map(|tags| tags.to_str().unwrap_or_default().split(',')))
        .any(|tag| tag.trim().trim_start_matches("W/") == file.etag);
    let mut response = if unchanged { HttpResponse::NotModified() } else { HttpResponse::Ok() };
    response
        .insert_header((header::ETAG, file.etag.as_str()))
        // Asking every time keeps a browser from mixing the modules of two releases.
        .insert_header((header::CACHE_CONTROL, "no-cache"))
        .insert_header((header::CONTENT_SECURITY_POLICY, POLICY))
        .insert_header((header::REFERRER_POLICY, "no-referrer"));
    if unchanged {
        response.finish()
    } else {
        response.content_type(file.media_type).body(file.text)
    }
}
