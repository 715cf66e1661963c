//! Putting a mail's headers round its content.

use anyhow::{Context, Result};
use askama::Template;
use lettre::{
    Message,
    address::Envelope,
    message::{
        Mailbox, MessageBuilder, MultiPart,
        header::{HeaderName, HeaderValue},
    },
};

use super::draft::Draft;
use crate::{
    adapters::mail::{
        Mail, Settings,
        compose::{Content, Html, Plain},
        mail_tokens::reference_with,
        smtp,
    },
    app::players::Topic,
};

fn header(name: &'static str, value: &str) -> HeaderValue {
    HeaderValue::new(HeaderName::new_from_ascii_str(name), value.into())
}

impl Settings {
    /// The headers that every mail of ours has.
    pub(in crate::adapters::mail) fn message_to(
        &self,
        to: &str,
        id: &str,
    ) -> Result<MessageBuilder> {
        let to = smtp::address(to).context("the address is not valid")?;
        // An encoded word cannot stand for an address, so this is sent as it is (RFC 6532).
        let name = HeaderName::new_from_ascii_str("To");
        Ok(Message::builder()
            .from(self.from.clone())
            .raw_header(HeaderValue::dangerous_new_pre_encoded(
                name,
                to.to_string(),
                to.to_string(),
            ))
            .envelope(Envelope::new(Some(self.sender().clone()), vec![to])?)
            .message_id(Some(format!("<{id}>")))
            .raw_header(header("Auto-Submitted", "auto-generated"))
            .raw_header(header("X-Auto-Response-Suppress", "All")))
    }
}

impl Mail {
    pub(super) fn assemble(
        &self,
        draft: Draft<'_>,
        content: &Content,
        reply_key: &str,
        unsubscribe: &str,
    ) -> Result<Message> {
        let (settings, domain) = (&self.settings, self.settings.sender().domain());
        let reply_to = settings.reply_to(reply_key);
        let plain = Plain { content, unsubscribe }.render()?;
        let html = Html { content, unsubscribe, reply_to: &reply_to }.render()?;
        let mut message = (settings.message_to(draft.to, &draft.message_id)?)
            .reply_to(Mailbox::new(settings.from.name.clone(), reply_to.address.parse()?))
            .subject(content.subject())
            .raw_header(header("List-Unsubscribe", &format!("<{unsubscribe}>")))
            .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
        if draft.in_reply_to.is_some() {
            message = message.raw_header(header("Auto-Submitted", "auto-replied"));
        }
        let game = match draft.conversation.topic {
            Topic::Joining(game) | Topic::Playing(game) => Some(format!("game.{game}@{domain}")),
            _ => None,
        };
        if let Some(parent) = draft.in_reply_to.as_ref().or(game.as_ref()) {
            message = message.in_reply_to(format!("<{parent}>"));
        }
        // Some providers replace the Message-ID, and a reply then has only this to give the key back in.
        let key = reply_to.written_key.map(|key| reference_with(&key, domain));
        let thread: Vec<String> =
            [game, key, draft.in_reply_to].iter().flatten().map(|id| format!("<{id}>")).collect();
        if !thread.is_empty() {
            message = message.references(thread.join(" "));
        }
        Ok(message.multipart(MultiPart::alternative_plain_html(plain, html))?)
    }
}
