//! Turning what the outbox holds into mail, and sending it.

use lettre::{
    Address, AsyncTransport, Message,
    message::{
        Mailbox, MultiPart,
        header::{HeaderName, HeaderValue},
    },
};
use serde::Deserialize;

use super::{
    Mail,
    compose::{self, Body},
    tickets::Purpose,
};
use crate::{
    error::{Error, Result},
    games::{
        Visitor,
        cards::{GameView, Notice, NoticeType, Relevance},
    },
    jobs::{Attempt, Courier},
    log::{GameId, PlayerId, Seq},
    players::{Answer, Letter, Topic},
    store::{Channel, Delivery, StoreError},
};

#[derive(Deserialize)]
#[serde(untagged)]
enum Owed {
    Notice(Notice),
    Letter(Letter),
}

/// One mail in the making.
struct Draft<'a> {
    player: Option<PlayerId>,
    to: &'a str,
    subject: String,
    body: Body,
    thread: Option<GameId>,
    in_reply_to: Option<String>,
    idle: u8,
    /// The key in its reply address.
    reply_key: Option<String>,
}

/// Why a draft is not finished.
enum Unsent {
    Instead(Attempt),
    Failed(Error),
}

const OUT_OF_DATE: Unsent = Unsent::Instead(Attempt::OutOfDate);

impl<E: Into<Error>> From<E> for Unsent {
    fn from(error: E) -> Self {
        match error.into() {
            // The player has left the lobby, or has been erased.
            Error::NotFound(_) | Error::Unauthorized(_) => OUT_OF_DATE,
            error => Self::Failed(error),
        }
    }
}

impl Courier for Mail {
    const CHANNEL: Channel = Channel::Mail;
    const AT_ONCE: usize = 16;

    async fn deliver(&self, delivery: &Delivery) -> Result<Attempt> {
        let message = match self.write(delivery).await {
            Ok(message) => message,
            Err(Unsent::Instead(attempt)) => return Ok(attempt),
            Err(Unsent::Failed(error)) => return Err(error),
        };
        Ok(match self.settings.transport.send(message).await {
            Ok(_) => Attempt::Delivered("accepted".into()),
            // Even a permanent error is tried again: it may be the relay's password, soon mended.
            Err(error) => {
                tracing::warn!(delivery = %delivery.delivery_id, "cannot send mail: {error}");
                Attempt::Failed("the mail server did not accept it".into())
            }
        })
    }
}

impl Mail {
    async fn write(&self, delivery: &Delivery) -> Result<Message, Unsent> {
        let owed = Owed::deserialize(&delivery.message)?;
        let to = &*delivery.receiver;
        let unasked = matches!(owed, Owed::Notice(_) | Owed::Letter(Letter::Invitation { .. }));
        if unasked && self.node.store.has_opted_out(to).await? {
            return Err(OUT_OF_DATE);
        }
        let mut draft = Draft {
            player: delivery.player_id,
            to,
            subject: "Your address on Tikis".into(),
            body: Body::default(),
            thread: None,
            in_reply_to: None,
            idle: 0,
            reply_key: None,
        };
        match owed {
            Owed::Notice(notice) => self.notice(&mut draft, &notice).await?,
            Owed::Letter(Letter::Confirmation) => self.confirmation(&mut draft).await?,
            Owed::Letter(Letter::SignIn) => self.sign_in(&mut draft).await?,
            Owed::Letter(Letter::Invitation { game_id, from }) => {
                let from = self.node.players.profile(from).await?.name;
                draft.body.say(format!("{from} invites you to a game of Ill-Tempered Tikis."));
                draft.player = None;
                self.invitation(&mut draft, game_id).await?;
            }
            Owed::Letter(Letter::Answer(answer)) => self.answer(&mut draft, answer).await?,
        }
        let unsubscribe = self.issue(None, to, Purpose::Unsubscribe).await?.ok_or(OUT_OF_DATE)?;
        self.finish(draft, delivery, self.link(&unsubscribe))
            .map_err(|error| StoreError::Broken(format!("cannot build a mail: {error}")).into())
    }

    async fn notice(&self, draft: &mut Draft<'_>, notice: &Notice) -> Result<(), Unsent> {
        let player = draft.player.ok_or(OUT_OF_DATE)?;
        // They may have given up the address and then claimed it again, unconfirmed.
        self.node
            .players
            .profile(player)
            .await?
            .email_confirmed
            .then_some(())
            .ok_or(OUT_OF_DATE)?;
        let game = match self.node.cards.relevance(notice, player).await? {
            Relevance::Current(game) => game,
            Relevance::OutOfDate => return Err(OUT_OF_DATE),
            Relevance::NotYet(until) => return Err(Unsent::Instead(Attempt::NotYet(until))),
        };
        draft.body.say(compose::headline(notice.r#type));
        match notice.r#type {
            NoticeType::RematchOffered => self.invitation(draft, notice.game_id).await,
            _ => self.table(draft, &game, Topic::Playing(notice.game_id)).await,
        }
    }

    async fn answer(&self, draft: &mut Draft<'_>, answer: Answer) -> Result<(), Unsent> {
        (draft.in_reply_to, draft.idle) = (answer.in_reply_to, answer.idle);
        answer.said.iter().for_each(|said| draft.body.say(said));
        if answer.help {
            compose::help(&mut draft.body);
        }
        match answer.topic {
            Topic::Nothing => Ok(()),
            Topic::Confirming => self.confirmation(draft).await,
            Topic::Joining(id) => self.invitation(draft, id).await,
            Topic::Playing(id) | Topic::Resigning(id) => {
                let visitor = Visitor { player: draft.player, ..Visitor::default() };
                let game = self.node.cards.view(id, &visitor, None, false).await?;
                self.table(draft, &game, answer.topic).await
            }
        }
    }

    async fn table(
        &self,
        draft: &mut Draft<'_>,
        game: &GameView,
        topic: Topic,
    ) -> Result<(), Unsent> {
        let recent = self.node.cards.recent_events(&game.view).await?;
        compose::table(&mut draft.body, game, &recent, &self.links);
        (draft.subject, draft.thread) = (compose::subject(&game.view), Some(game.view.id));
        self.expect_reply(draft, topic, game.view.seq).await.map(drop)
    }

    async fn invitation(&self, draft: &mut Draft<'_>, id: GameId) -> Result<(), Unsent> {
        let lobby = self.node.cards.open_lobby(id).await?.ok_or(OUT_OF_DATE)?;
        let by_mail = self.expect_reply(draft, Topic::Joining(id), 0).await?;
        let in_browser = self.links.game(id, lobby.invite.as_deref().map(|key| ("invite", key)));
        compose::invitation(&mut draft.body, &lobby.view, by_mail, in_browser);
        (draft.subject, draft.thread) = (compose::subject(&lobby.view), Some(id));
        Ok(())
    }

    async fn confirmation(&self, draft: &mut Draft<'_>) -> Result<(), Unsent> {
        let name = self.node.players.profile(draft.player.ok_or(OUT_OF_DATE)?).await?.name;
        let link = self.expect_reply(draft, Topic::Confirming, 0).await?;
        compose::confirmation(&mut draft.body, &name, link);
        Ok(())
    }

    async fn sign_in(&self, draft: &mut Draft<'_>) -> Result<(), Unsent> {
        let players = self.node.store.confirmed_players(draft.to).await?;
        let mut links = Vec::new();
        for (player, name) in self.node.players.names(&players).await? {
            let key = self.issue(Some(player), draft.to, Purpose::SignIn).await?;
            links.extend(key.map(|key| (name, self.link(&key))));
        }
        if links.is_empty() {
            return Err(OUT_OF_DATE);
        }
        draft.subject = "Sign in to Tikis".into();
        compose::sign_in(&mut draft.body, links);
        Ok(())
    }

    /// Gives the draft a reply address, and gives the link that holds the same ticket.
    async fn expect_reply(
        &self,
        draft: &mut Draft<'_>,
        topic: Topic,
        seen: Seq,
    ) -> Result<String, Unsent> {
        let purpose = Purpose::Reply { topic, seen, idle: draft.idle };
        let key = self.issue(draft.player, draft.to, purpose).await?.ok_or(OUT_OF_DATE)?;
        Ok(self.link(draft.reply_key.insert(key)))
    }

    fn finish(
        &self,
        mut draft: Draft<'_>,
        delivery: &Delivery,
        unsubscribe: String,
    ) -> anyhow::Result<Message> {
        let (user, domain) = (self.sender().user(), self.sender().domain());
        let header = |name, value: &str| {
            HeaderValue::new(HeaderName::new_from_ascii_str(name), value.into())
        };
        let answers = draft.in_reply_to.map(|id| format!("<{id}>"));
        let mut message = Message::builder()
            .from(self.settings.from.clone())
            .to(Mailbox::new(None, draft.to.parse()?))
            .subject(draft.subject)
            // The same for every attempt, so that a mail sent twice is shown once.
            .message_id(Some(format!("<{}@{domain}>", delivery.delivery_id)))
            .raw_header(header(
                "Auto-Submitted",
                if answers.is_some() { "auto-replied" } else { "auto-generated" },
            ))
            .raw_header(header("X-Auto-Response-Suppress", "All"))
            .raw_header(header("List-Unsubscribe", &format!("<{unsubscribe}>")))
            .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click"));
        let thread: Vec<String> = draft
            .thread
            .map(|game| format!("<game.{game}@{domain}>"))
            .into_iter()
            .chain(answers)
            .collect();
        if let Some(parent) = thread.last() {
            message = message.in_reply_to(parent.clone()).references(thread.join(" "));
        }
        if let Some(key) = draft.reply_key {
            let address = Address::new(format!("{user}+{key}"), domain)?;
            message = message.reply_to(Mailbox::new(self.settings.from.name.clone(), address));
        }
        draft.body.link("Unsubscribe", unsubscribe);
        Ok(message
            .multipart(MultiPart::alternative_plain_html(draft.body.text(), draft.body.html()))?)
    }
}
