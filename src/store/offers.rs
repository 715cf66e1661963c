//! Reading the projection of offers.

use sqlx::query_scalar;

use super::{Result, Store};
use crate::domain::log::{GameId, PlayerId, Timestamp};

impl Store {
    /// The games in which an offer of one of these `kinds` awaits `player`, newest first.
    pub(crate) async fn games_awaiting(
        &self,
        player: PlayerId,
        kinds: &[&str],
        limit: Option<i64>,
    ) -> Result<Vec<GameId>> {
        let query = query_scalar!(
            r#"SELECT game_id AS "id: GameId" FROM offers
               WHERE player_id = $1 AND pending AND kind = ANY ($2) AND game_id NOT IN (TABLE set_aside)
               ORDER BY offered_at DESC, game_id LIMIT $3"#,
            player.0,
            kinds as _,
            limit
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// The games of this kind in which `player` has a seat, if they have one of these `statuses`, and
    /// those with an offer to or from them that could still be accepted.
    pub(crate) async fn games_concerning(
        &self,
        player: PlayerId,
        kind: &str,
        statuses: &[&str],
    ) -> Result<Vec<GameId>> {
        let query = query_scalar!(
            r#"SELECT game_id AS "id!: GameId" FROM seats JOIN games USING (game_id)
               WHERE player_id = $1 AND kind = $2 AND status = ANY ($3)
               UNION
               SELECT game_id FROM offers JOIN summaries USING (game_id)
               WHERE (player_id = $1 OR offered_by = $1) AND (pending OR status = 'open')
               ORDER BY 1"#,
            player.0,
            kind,
            statuses as _
        );
        Ok(query.fetch_all(&self.pool).await?)
    }

    /// Whether `from` had offered `to` over 5 seats in the hour up to `at`, or over 20 in the day.
    pub(crate) async fn has_offered_too_often(
        &self,
        from: PlayerId,
        to: PlayerId,
        at: Timestamp,
    ) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT count(*) > 20 OR count(*) FILTER (WHERE offered_at > $3::timestamptz - interval '1 hour') > 5 AS "has!"
               FROM offers WHERE offered_by = $1 AND player_id = $2 AND offered_at > $3 - interval '1 day' AND offered_at <= $3"#,
            from.0,
            to.0,
            at.to_utc()
        );
        Ok(query.fetch_one(&self.pool).await?)
    }

    /// Whether the two have been dealt into one game.
    pub(crate) async fn have_played(&self, one: PlayerId, other: PlayerId) -> Result<bool> {
        let query = query_scalar!(
            r#"SELECT EXISTS (
                   SELECT FROM seats AS one JOIN seats AS other USING (game_id)
                   WHERE one.player_id = $1 AND other.player_id = $2 AND one.status IN ('playing', 'finished')
               ) AS "have!""#,
            one.0,
            other.0
        );
        Ok(query.fetch_one(&self.pool).await?)
    }
}
