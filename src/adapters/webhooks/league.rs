//! A league's chat webhook.

use serde::Deserialize;

use super::{Webhooks, chat::Style, sentence};
use crate::{
    app::{
        data::{Webhook, WebhookFormat},
        error::{Error, Result},
        games::{
            Visitor,
            cards::{Announcement, NoticeType},
        },
    },
    domain::{league::LeagueId, log::PlayerId},
    util::text::counted,
};

impl Webhooks {
    pub(crate) async fn set_for_league(
        &self,
        league: LeagueId,
        player: PlayerId,
        url: &str,
        format: WebhookFormat,
    ) -> Result<Webhook> {
        if format == WebhookFormat::Standard {
            return Err(Error::Invalid(
                "`format`: a league's webhook is for `discord`, `slack` or `ntfy`.".into(),
            ));
        }
        self.node.leagues.require_organiser(league, player, "set its webhook").await?;
        let new = self.checked(url, format, None).await?;
        let webhook = Webhook { league_id: Some(league), ..new.webhook };
        self.node.webhooks.add(player, &webhook, &new.secret).await?;
        Ok(webhook)
    }

    pub(super) async fn announcement(
        &self,
        message: &serde_json::Value,
        organiser: PlayerId,
        style: &Style,
    ) -> Result<String> {
        Ok(match Announcement::deserialize(message)? {
            Announcement::RoundStarted { league, round, tables } => format!(
                "Round {round} of {} has started, with {}. Take your seats.",
                style.text(&league),
                counted(tables, "table")
            ),
            Announcement::GameOver { game_id } => {
                let visitor = Visitor { player: Some(organiser), ..Visitor::default() };
                let game = self.node.cards.view(game_id, &visitor, None, false).await?;
                sentence::about(NoticeType::GameOver, &game, "", style)
            }
        })
    }
}
