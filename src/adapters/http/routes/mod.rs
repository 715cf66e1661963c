//! The routes. Each handler parses, calls one use case, and shapes the answer.

mod absence;
mod action;
mod blocks;
pub(super) mod health;
mod invitations;
mod leagues;
mod lists;
mod lobby;
mod mail;
mod mail_links;
mod muting;
mod new_game;
mod operator;
mod play;
mod players;
mod records;
mod stacking;
pub(super) mod stream;
mod talk;
mod uploads;
pub(super) mod webhooks;

use actix_web::web::ServiceConfig;
use utoipa::{OpenApi, openapi};

use super::policy::Policy;

/// Lists a module's handlers once, for both the server and the OpenAPI document. A handler may
/// be followed by a colon and its [`Policy`].
macro_rules! routes {
    ($($handler:ident $(: $policy:expr)?),+ $(,)?) => {
        pub(super) const POLICIES: &[(&str, super::Policy)] = &[$($((stringify!($handler), $policy),)?)+];

        #[derive(utoipa::OpenApi)]
        #[openapi(paths($($handler),+))]
        pub(super) struct Document;

        pub(super) fn configure(config: &mut actix_web::web::ServiceConfig) {
            $(config.service($handler);)+
        }
    };
}
use routes;

macro_rules! modules {
    ($($module:ident),+) => {
        pub(super) fn configure(config: &mut ServiceConfig) {
            $($module::configure(config);)+
        }

        pub(super) fn policies() -> impl Iterator<Item = (&'static str, Policy)> {
            [$($module::POLICIES),+].into_iter().flatten().copied()
        }

        pub(super) fn documents() -> Vec<openapi::OpenApi> {
            vec![$($module::Document::openapi()),+]
        }
    };
}

modules!(
    play,
    stream,
    lobby,
    lists,
    absence,
    talk,
    leagues,
    players,
    blocks,
    records,
    uploads,
    webhooks,
    muting,
    mail,
    invitations,
    mail_links,
    stacking,
    operator,
    health
);
