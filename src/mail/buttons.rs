//! The pages that mailed links lead to. Opening one changes nothing, because mail scanners open
//! links; its button does.

use super::{
    Mail,
    tickets::{Purpose, hash},
};
use crate::{
    error::{Error, Result},
    players::Topic,
    text::escape_html,
};

/// A page of one or two sentences.
#[derive(Default)]
pub(crate) struct Page {
    text: String,
    /// Whether it asks what to call a new player.
    asks_name: bool,
    button: Option<&'static str>,
    token: Option<String>,
    /// Where to go next.
    link: Option<(&'static str, String)>,
}

impl Page {
    pub(crate) fn saying(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub(crate) fn html(&self) -> String {
        let mut content = format!("<p>{}</p>", escape_html(&self.text));
        content.extend(
            self.token.iter().map(|token| format!("<p><code>{}</code></p>", escape_html(token))),
        );
        if let Some(button) = self.button {
            let name =
                r#"<p><label>Your name <input name="name" maxlength="64" required></label></p>"#;
            let name = if self.asks_name { name } else { "" };
            content += &format!(r#"<form method="post">{name}<button>{button}</button></form>"#);
        }
        if let Some((label, url)) = &self.link {
            content += &format!(r#"<p><a href="{}">{label}</a></p>"#, escape_html(url));
        }
        include_str!("page.html").replace("<!-- content -->", &content)
    }
}

fn dead_link() -> Error {
    Error::NotFound("This link has expired or has been used. Ask for a new mail.".into())
}

impl Mail {
    pub(crate) async fn open_link(&self, key: &str) -> Result<Page> {
        let ticket = self.ticket(key).await?.ok_or_else(dead_link)?;
        let email = &ticket.email;
        let name = match ticket.player {
            Some(player) => self.node.players.profile(player).await?.name,
            None => String::new(),
        };
        let mut asks_name = false;
        let (text, button) = match ticket.purpose {
            Purpose::SignIn => (format!("Sign in as {name}?"), "Sign in"),
            Purpose::Unsubscribe => {
                (format!("Send no more notices or invitations to {email}?"), "Unsubscribe")
            }
            Purpose::Reply { topic: Topic::Confirming, .. } => {
                (format!("Send {name}'s game mail to {email}?"), "Confirm")
            }
            Purpose::Reply { topic: Topic::Joining(_), .. } => {
                asks_name = self.node.store.confirmed_players(email).await?.is_empty();
                (format!("Sit down at this game, and get your turns at {email}?"), "Join")
            }
            Purpose::Reply { .. } => return Err(dead_link()),
        };
        Ok(Page { button: Some(button), asks_name, ..Page::saying(text) })
    }

    pub(crate) async fn press_button(&self, key: &str, name: Option<&str>) -> Result<Page> {
        let ticket = self.ticket(key).await?.ok_or_else(dead_link)?;
        match (ticket.purpose, ticket.player) {
            (Purpose::SignIn, Some(player)) => {
                let token = self
                    .node
                    .players
                    .sign_in(player, hash(key))
                    .await?
                    .ok_or_else(dead_link)?
                    .token;
                let link =
                    Some(("Go to my games", self.links.to(&format!("#/welcome?token={token}"))));
                let page = Page::saying(
                    "Here is your new token. Copy it for a program, or go on in this browser.",
                );
                Ok(Page { token: Some(token), link, ..page })
            }
            (Purpose::Unsubscribe, _) => {
                self.node.store.opt_out(&ticket.email).await?;
                Ok(Page::saying(
                    "Done. Your games go on, and their clocks still run. To get mail again, set the address again in your profile.",
                ))
            }
            (Purpose::Reply { topic: Topic::Confirming, .. }, Some(player)) => {
                self.node.players.confirm(player, &ticket.email).await?;
                Ok(Page {
                    link: Some(("Go to Tikis", self.links.to(""))),
                    ..Page::saying("Your address is confirmed.")
                })
            }
            (Purpose::Reply { topic: Topic::Joining(game), .. }, _) => {
                let (_, view) = self.accept(&ticket, game, name).await?;
                let link =
                    self.links.game(game, view.watch_key.as_deref().map(|key| ("watch", key)));
                Ok(Page {
                    link: Some(("See the table", link)),
                    ..Page::saying("You have a seat. A mail will tell you of each turn.")
                })
            }
            _ => Err(dead_link()),
        }
    }
}
