//! Reading the standings, and the operator's upkeep of their snapshots.

use super::Leagues;
use crate::{
    app::{error::Result, games::Visitor},
    domain::{
        league::{LeagueId, Standing},
        log::PlayerId,
    },
};

impl Leagues {
    pub(crate) async fn standings(&self, id: LeagueId, visitor: &Visitor) -> Result<Vec<Standing>> {
        self.admit(id, visitor).await?;
        self.standings_with(id, &self.store.members(id).await?).await
    }

    pub(super) async fn standings_with(
        &self,
        id: LeagueId,
        members: &[PlayerId],
    ) -> Result<Vec<Standing>> {
        let mut standings = self.store.standings(id).await?;
        members.iter().for_each(|&member| standings.include(member));
        let players = Vec::from_iter(standings.0.keys().copied());
        Ok(standings.ranked(&self.store.names(&players).await?))
    }

    /// Makes every league's snapshot again from its games' outcomes.
    pub(crate) async fn rebuild(&self) -> Result<()> {
        for id in self.store.league_ids().await? {
            let mut write = self.store.begin().await?;
            write.lock_league(id).await?;
            write.forget_standings(id).await?;
            write.advance_standings(id).await?;
            write.commit().await?;
        }
        Ok(())
    }

    /// The leagues whose snapshots are not what their games' outcomes give.
    pub(crate) async fn unsound(&self) -> Result<Vec<LeagueId>> {
        let mut unsound = Vec::new();
        for id in self.store.league_ids().await? {
            let mut read = self.store.begin().await?;
            unsound.extend((!read.standings_are_sound(id).await?).then_some(id));
            read.commit().await?;
        }
        Ok(unsound)
    }
}
