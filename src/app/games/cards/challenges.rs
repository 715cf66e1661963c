//! Challenges: seats that are held for players who were named when the game was made.

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    CardGames, GameView, Notice, NoticeType,
    invitations::Invitations,
    rematch_answers::{Answers, Awaited},
};
use crate::{
    app::{
        error::{Error, Result},
        games::{Visitor, repository::LoadedGame},
        players::{Caller, ERASED},
    },
    domain::{
        log::{GameId, PlayerId, Timestamp},
        rules::{Game, Refusal, Status},
    },
    store::{Closed, Names, OutboxMessage, Transaction, players::Challengers},
};

const MAX_LISTED: i64 = 250;

/// The games that hold a seat for a player.
#[derive(Serialize, ToSchema)]
pub(crate) struct Challenges {
    /// Their lobbies, newest first.
    games: Vec<GameView>,
}

pub(crate) fn challenge_notice(
    game_id: GameId,
    player: PlayerId,
    at: Timestamp,
) -> Result<OutboxMessage> {
    Notice { r#type: NoticeType::Challenged, game_id, seq: 1, at, turn: 0 }.to(player, at)
}

impl CardGames {
    /// Succeeds if each of `players` takes a challenge from `host`.
    pub(super) async fn may_challenge(&self, host: PlayerId, players: &[PlayerId]) -> Result<()> {
        if players.contains(&host) {
            return Err(Error::Invalid("`players` names you. List only the others.".into()));
        }
        for &player in players {
            let unknown = || Error::NotFound(format!("`players`: no player has the id {player}."));
            let profile = self.store().profile(player).await?.ok_or_else(unknown)?;
            if !self.store().who_blocks(player, &[host]).await?.is_empty() {
                return Err(Error::Forbidden(format!(
                    "You have blocked {}. Unblock them first.",
                    profile.name
                )));
            }
            // In the words for one who takes no challenges, so that a block does not show.
            let is_shut =
                profile.is_banned || !self.store().who_blocks(host, &[player]).await?.is_empty();
            let refusal = match if is_shut { Challengers::Nobody } else { profile.challenges } {
                Challengers::Anyone => continue,
                Challengers::Known if self.store().have_played(host, player).await? => continue,
                Challengers::Known => "takes challenges only from earlier opponents",
                Challengers::Nobody => "takes no challenges",
            };
            return Err(Error::Forbidden(format!(
                "{} {refusal}. Create the game without them, and send them its invite.",
                profile.name
            )));
        }
        Ok(())
    }

    /// Holds the seats before game `id` exists, so that nobody can slip into one. If it never comes
    /// to exist they mean nothing. Gives the notices to commit with it.
    pub(super) async fn hold_seats(
        &self,
        id: GameId,
        host: PlayerId,
        players: &[PlayerId],
    ) -> Result<Vec<OutboxMessage>> {
        if players.is_empty() {
            return Ok(Vec::new());
        }
        let now = self.repository.services().uptime.moment().await?.now;
        let mut write = self.store().begin().await?;
        write.lock_player(host).await?.then_some(()).ok_or(ERASED)?;
        let challenges: Vec<_> = players.iter().map(|&player| (id, player)).collect();
        write.add_challenges(&challenges, Some(host), now).await?;
        let pestered = write.challenged_too_often(host, players, now).await?;
        write.commit().await?;
        let told = players.iter().filter(|player| !pestered.contains(player));
        told.map(|&player| challenge_notice(id, player, now)).collect()
    }

    pub(super) async fn is_challenged(&self, game: &Game, player: PlayerId) -> Result<bool> {
        Ok(game.status() == Status::Open
            && self.invitations(game.id).await?.challenges(player, game))
    }

    /// `visitor` with the invite, if a challenge stands in for it. Otherwise the game is not theirs to see.
    pub(super) async fn as_challenged(
        &self,
        loaded: &LoadedGame<Game>,
        visitor: &Visitor,
    ) -> Result<Visitor> {
        match visitor.player {
            Some(player) if self.is_challenged(loaded.game(), player).await? => Ok(Visitor {
                player: Some(player),
                invite: Some(loaded.keys.invite.clone()),
                watch_key: None,
            }),
            _ => Err(Error::no_such_game()),
        }
    }

    pub(super) async fn names_of_challenged(&self, invitations: &Invitations) -> Result<Names> {
        let challenges = invitations.0.iter().filter(|it| it.email.is_none());
        match challenges.filter_map(|it| it.player_id).collect::<Vec<_>>() {
            nobody if nobody.is_empty() => Ok(Names::new()),
            players => self.repository.services().players.names(&players).await,
        }
    }

    /// `None` unless `game` is a lobby to which somebody was challenged.
    pub(super) async fn challenge_answers(&self, game: &Game) -> Result<Option<Answers>> {
        if game.status() != Status::Open {
            return Ok(None);
        }
        let invitations = self.invitations(game.id).await?;
        let names = self.names_of_challenged(&invitations).await?;
        let has_declined = |player| {
            game.seat_of(player).is_none()
                && !game.removed.contains(&player)
                && invitations.challenge_to(player).and_then(|it| it.closed)
                    == Some(Closed::Declined)
        };
        Ok((!names.is_empty()).then(|| Answers {
            awaiting: Awaited::among(&names, |player| invitations.challenges(player, game)),
            declined: Awaited::among(&names, has_declined),
        }))
    }

    pub(crate) async fn challenges(&self, player: PlayerId) -> Result<Challenges> {
        let mut games = Vec::new();
        for id in self.store().challenges(player, Some(MAX_LISTED)).await? {
            let Some(loaded) = self.repository.load_if_sound(id).await? else { continue };
            let lobby = self.repository.show(loaded).await?;
            let view = self.with_unlogged(lobby.loaded.game(), GameView::of(&lobby, None)).await?;
            if view.challenged.as_ref().is_some_and(|it| it.awaits(player)) {
                games.push(view);
            }
        }
        Ok(Challenges { games })
    }

    /// Declines a challenge to game `id`, or else its rematch.
    pub(crate) async fn decline(&self, id: GameId, caller: &Caller) -> Result<()> {
        let (loaded, invitations) = (self.repository.load(id).await?, self.invitations(id).await?);
        let game = loaded.game();
        let Some(challenge) =
            invitations.challenge_to(caller.player).filter(|_| game.status() != Status::Finished)
        else {
            return self.decline_rematch(id, caller).await;
        };
        let work = async |write: &mut Transaction| -> Result<()> {
            match (game.seat_of(caller.player), game.status()) {
                (None, _) => Ok(write.decline_challenge(challenge.invitation_id).await?),
                (Some(_), Status::Open) => Err(Error::Invalid(
                    "You have a seat in this game. To give it up, leave.".into(),
                )),
                (Some(_), _) => Err(Refusal::GameNotOpen.into()),
            }
        };
        self.store().idempotently(caller.idempotency_key.as_ref(), work).await
    }
}
