//! The files of the web table.

use std::sync::LazyLock;

use crate::log::Digest;

/// One file, ready to serve.
pub(super) struct File {
    pub(super) path: String,
    pub(super) media_type: &'static str,
    pub(super) etag: String,
    pub(super) text: &'static str,
}

impl File {
    fn new(name: &str, text: &'static str) -> Self {
        let media_type = match name.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("svg") => "image/svg+xml",
            _ => "text/javascript; charset=utf-8",
        };
        let path = if name == "index.html" { "/".into() } else { format!("/web/{name}") };
        Self { path, media_type, etag: format!("\"{}\"", Digest::of(text.as_bytes())), text }
    }
}

macro_rules! files {
    ($($name:literal,)*) => {
        vec![$(File::new($name, include_str!(concat!("client/", $name)))),*]
    };
}

/// Everything in `client/` but `api/types.js`, which only the type checker reads.
pub(super) static FILES: LazyLock<Vec<File>> = LazyLock::new(|| {
    files![
        "account/address.js",
        "account/newcomer.js",
        "account/tokens.js",
        "api/feed.js",
        "api/games.js",
        "api/http.js",
        "api/players.js",
        "api/server.js",
        "art/emblems.js",
        "art/faces.js",
        "art/icon.svg",
        "audit/lock-chart.js",
        "audit/record-panel.js",
        "audit/spans.js",
        "game/cards.js",
        "game/options.js",
        "game/seats.js",
        "game/time.js",
        "index.html",
        "lobby/game-list.js",
        "lobby/invitations.js",
        "lobby/lobby.js",
        "mail-link.js",
        "main.js",
        "pages/audit.js",
        "pages/game.js",
        "pages/home.js",
        "pages/my-games.js",
        "pages/new-game.js",
        "pages/profile.js",
        "pages/replay.js",
        "pages/sign-in.js",
        "pages/trouble.js",
        "proof/checks.js",
        "proof/hashes.js",
        "storage/notebook.js",
        "storage/seat.js",
        "storage/session.js",
        "storage/shelf.js",
        "styles/audit.css",
        "styles/base.css",
        "styles/cards.css",
        "styles/pages.css",
        "styles/table.css",
        "table/about.js",
        "table/arrivals.js",
        "table/board.js",
        "table/ending.js",
        "table/history.js",
        "table/live.js",
        "table/orders.js",
        "table/tray.js",
        "ui/address.js",
        "ui/controls.js",
        "ui/dialog.js",
        "ui/dom.js",
        "ui/errors.js",
        "ui/masthead.js",
        "ui/rules.js",
        "ui/story.js",
    ]
});
