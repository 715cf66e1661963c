//! Mail: a whole game can be played by replying.
//!
//! `read`, `commands` and `compose` are pure. `inbound`, `outbound` and `pages` join them to the use
//! cases.

mod commands;
mod compose;
mod inbound;
mod joining;
mod mail_tokens;
mod outbound;
mod pages;
mod read;

use std::sync::Arc;

use anyhow::{Context, ensure};
use lettre::{
    Address, AsyncSmtpTransport, Tokio1Executor, message::Mailbox,
    transport::smtp::extension::ClientId,
};
use url::Url;

pub(crate) use self::{
    inbound::Received,
    mail_tokens::is_key,
    pages::{Form, Page},
};
use crate::{adapters::links::Links, app::node::Node, util::keys::opens};

/// The largest message that is taken in.
pub(crate) const MAX_BYTES: usize = 10 << 20;

/// How mail is sent and received.
pub(crate) struct Settings {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    inbound_secret: String,
}

impl Settings {
    /// No error repeats the URL, which may hold a password.
    pub(crate) fn new(smtp_url: &str, from: &str, inbound_secret: String) -> anyhow::Result<Self> {
        let mut from: Mailbox =
            from.parse().ok().context("--mail-from must be an e-mail address")?;
        from.name.get_or_insert_with(|| "Tikis".into());
        // A mail token and its `+` take 33 of the 64 characters that may come before the @.
        ensure!(
            from.email.user().len() <= 31,
            "--mail-from may have at most 31 characters before the @"
        );
        ensure!(
            inbound_secret.trim().len() >= 16,
            "--inbound-mail-secret must have at least 16 characters, or it could be guessed"
        );

        let mut transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(smtp_url).ok().context(
            "--smtp-url must look like smtp://HOST:PORT, smtp://USER:PASSWORD@HOST:587?tls=required \
             or smtps://USER:PASSWORD@HOST",
        )?;
        if smtp_url.parse().is_ok_and(|url: Url| url.path().len() <= 1) {
            transport = transport.hello_name(ClientId::Domain(from.email.domain().into()));
        }
        Ok(Self {
            transport: transport.build(),
            from,
            inbound_secret: inbound_secret.trim().into(),
        })
    }
}

pub(crate) struct Mail {
    node: Arc<Node>,
    links: Links,
    settings: Settings,
}

impl Mail {
    pub(crate) fn new(node: Arc<Node>, links: Links, settings: Settings) -> Self {
        Self { node, links, settings }
    }

    /// Whether `secret` is the one that the mail server hands messages in with.
    pub(crate) fn trusts(&self, secret: Option<&str>) -> bool {
        opens(&self.settings.inbound_secret, secret)
    }

    fn sender(&self) -> &Address {
        &self.settings.from.email
    }
}
