//! Setting up the channels that reach players: mail and webhooks.

use std::sync::Arc;

use anyhow::{Context, Result};
use clap::builder::FalseyValueParser;

use crate::{
    adapters::{
        links::Links,
        mail::{self, Mail},
        webhooks::Webhooks,
    },
    app::{jobs::Jobs, node::Node},
};

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct Args {
    /// Let webhooks post to loopback, private and link-local addresses
    #[arg(long, env = "TIKIS_ALLOW_PRIVATE_WEBHOOKS", value_parser = FalseyValueParser::new())]
    allow_private_webhooks: bool,

    /// The server that sends mail, such as smtps://USER:PASSWORD@HOST. Without one, mail is off
    #[arg(long, env = "TIKIS_SMTP_URL", value_name = "URL", hide_env_values = true)]
    #[arg(requires_all = ["mail_from", "inbound_mail_secret"])]
    smtp_url: Option<String>,

    /// The address that mail comes from. Replies go to it with +KEY before the @
    #[arg(long, env = "TIKIS_MAIL_FROM", value_name = "ADDRESS", requires = "smtp_url")]
    mail_from: Option<String>,

    /// The bearer token with which a mail server hands replies in
    #[arg(long, env = "TIKIS_INBOUND_MAIL_SECRET", value_name = "TEXT", hide_env_values = true)]
    inbound_mail_secret: Option<String>,
}

/// The flags, once they are known to make sense.
pub(super) struct Settings {
    allow_private_webhooks: bool,
    mail: Option<mail::Settings>,
}

impl Args {
    pub(super) fn check(self) -> Result<Settings> {
        let mail = match (self.smtp_url, self.mail_from, self.inbound_mail_secret) {
            (Some(url), Some(from), Some(secret)) => {
                Some(mail::Settings::new(&url, &from, secret)?)
            }
            _ => None,
        };
        Ok(Settings { allow_private_webhooks: self.allow_private_webhooks, mail })
    }
}

impl Settings {
    pub(super) fn mail_is_on(&self) -> bool {
        self.mail.is_some()
    }

    /// Makes each channel's adapter, and has `jobs` deliver through it.
    pub(super) fn start(
        self,
        node: &Arc<Node>,
        links: Links,
        jobs: &mut Jobs,
    ) -> Result<(Arc<Webhooks>, Option<Arc<Mail>>)> {
        let webhooks = Webhooks::new(Arc::clone(node), links.clone(), self.allow_private_webhooks);
        let webhooks = Arc::new(webhooks.context("cannot set up webhooks")?);
        let mail = self.mail.map(|settings| Arc::new(Mail::new(Arc::clone(node), links, settings)));
        jobs.register(Arc::clone(&webhooks));
        if let Some(mail) = &mail {
            jobs.register(Arc::clone(mail));
        }
        Ok((webhooks, mail))
    }
}
