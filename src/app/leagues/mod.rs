//! Use cases about leagues. What an organiser does at one table is with the card game's own.

mod members;
mod rounds;
mod standings;
mod tables;

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

pub(crate) use self::{rounds::NewRound, tables::Round};
use crate::{
    app::{
        error::{Error, Result},
        games::{Visitor, cards::CardGames},
        players::{Caller, ERASED, Name, Players},
    },
    domain::{
        league::{LeagueId, Standing},
        log::{Digest, GameId, PlayerId},
    },
    store::{
        Keys, Store, Transaction,
        leagues::{Membership, StoredLeague},
    },
    util::keys::opens,
};

/// Those that a player organises and those that they are a member of, together.
const MAX_LEAGUES: i64 = 200;

pub(crate) struct Leagues {
    cards: Arc<CardGames>,
    store: Store,
    players: Arc<Players>,
}

/// What a league is called, and its keys.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct LeagueSummary {
    pub(crate) id: Uuid,
    #[schema(example = "Friday club")]
    name: String,
    /// Null once they are erased.
    organiser_id: Option<PlayerId>,
    /// Lets its holder read the league and join it. Shown to the organiser.
    invite: Option<String>,
    /// As `?watch=`, lets its holder read the league and watch each of its tables.
    watch_key: String,
}

/// A league as it stands.
#[derive(Serialize, ToSchema)]
pub(crate) struct League {
    #[serde(flatten)]
    summary: LeagueSummary,
    /// By name.
    members: Vec<Member>,
    /// Every member, and everyone who has played and left. Best first.
    standings: Vec<Standing>,
    /// The latest round. Null before the first.
    round: Option<Round>,
}

/// A member of a league.
#[derive(Serialize, ToSchema)]
struct Member {
    player_id: PlayerId,
    name: String,
}

impl LeagueSummary {
    fn of(league: StoredLeague, viewer: Option<PlayerId>) -> Self {
        let StoredLeague { id, name, organiser_id, invite, watch_key } = league;
        let invite = (viewer.is_some() && viewer == organiser_id).then_some(invite);
        Self { id, name, organiser_id, invite, watch_key }
    }
}

/// The same for a league that does not exist and one that the caller may not see.
fn no_such_league() -> Error {
    Error::NotFound("There is no such league, or it needs its invite or watch key.".into())
}

fn invitation_hash(key: &str) -> Digest {
    Digest::of(key.trim().as_bytes())
}

impl Leagues {
    pub(crate) fn new(cards: Arc<CardGames>) -> Self {
        let services = cards.repository.services();
        Self { store: services.store.clone(), players: Arc::clone(&services.players), cards }
    }

    pub(crate) async fn create(&self, caller: &Caller, name: &Name) -> Result<LeagueSummary> {
        let work = async |write: &mut Transaction| {
            let (id, Keys { invite, watch_key, .. }) = (Uuid::new_v4(), Keys::random());
            make_room_for(write, caller.player, id).await?;
            let organiser_id = Some(caller.player);
            let league =
                StoredLeague { id, name: name.to_string(), organiser_id, invite, watch_key };
            write.add_league(&league, self.players.now()).await?;
            Ok(LeagueSummary::of(league, organiser_id))
        };
        self.store.idempotently(caller.idempotency_key.as_ref(), work).await
    }

    pub(crate) async fn leagues_of(&self, player: PlayerId) -> Result<Vec<LeagueSummary>> {
        let leagues = self.store.leagues_of(player).await?;
        Ok(leagues.into_iter().map(|league| LeagueSummary::of(league, Some(player))).collect())
    }

    pub(crate) async fn view(&self, id: LeagueId, visitor: &Visitor) -> Result<League> {
        let summary = LeagueSummary::of(self.admit(id, visitor).await?, visitor.player);
        let mut ids = self.store.members(id).await?;
        ids.sort_unstable();
        let standings = self.standings_with(id, &ids).await?;
        let members = standings.iter().filter(|line| ids.binary_search(&line.player_id).is_ok());
        let mut members: Vec<_> = members
            .filter_map(|it| Some(Member { player_id: it.player_id, name: it.name.clone()? }))
            .collect();
        members.sort_by_cached_key(|member| (member.name.to_lowercase(), member.player_id));
        let round = self.read_round(id, self.store.last_round(id).await?).await?;
        Ok(League { summary, members, standings, round })
    }

    pub(crate) async fn finished_games(
        &self,
        id: LeagueId,
        visitor: &Visitor,
    ) -> Result<Vec<GameId>> {
        self.admit(id, visitor).await?;
        Ok(self.store.finished_tables(id).await?)
    }

    pub(crate) async fn name(&self, id: LeagueId) -> Result<String> {
        Ok(self.store.league(id).await?.ok_or_else(no_such_league)?.name)
    }

    async fn admit(&self, id: LeagueId, visitor: &Visitor) -> Result<StoredLeague> {
        let league = self.store.league(id).await?.ok_or_else(no_such_league)?;
        let admitted = opens(&league.watch_key, visitor.watch_key.as_deref())
            || opens(&league.invite, visitor.invite.as_deref())
            || match visitor.player {
                Some(player) if league.organiser_id == Some(player) => true,
                Some(player) => self.store.membership(id, player).await? == Membership::Member,
                None => false,
            }
            || match visitor.invite.as_deref().map(invitation_hash) {
                Some(hash) => {
                    self.store.has_league_invitation(id, hash, self.players.now()).await?
                }
                None => false,
            };
        admitted.then_some(league).ok_or_else(no_such_league)
    }

    pub(crate) async fn require_organiser(
        &self,
        id: LeagueId,
        player: PlayerId,
        to_do: &str,
    ) -> Result<StoredLeague> {
        let league =
            self.admit(id, &Visitor { player: Some(player), ..Visitor::default() }).await?;
        if league.organiser_id != Some(player) {
            return Err(Error::Forbidden(format!("Only the league's organiser can {to_do}.")));
        }
        Ok(league)
    }
}

async fn make_room_for(write: &mut Transaction, player: PlayerId, league: LeagueId) -> Result<()> {
    write.lock_player(player).await?.then_some(()).ok_or(ERASED)?;
    if write.count_leagues(player, league).await? < MAX_LEAGUES {
        return Ok(());
    }
    Err(Error::limit_reached(format!("You are in {MAX_LEAGUES} leagues, which is the most.")))
}
