//! The standings: a fold over outcomes, which the server and `tikis standings` share.

use std::collections::BTreeMap;

use serde::Serialize;
use skillratings::{
    MultiTeamOutcome,
    weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team},
};
use utoipa::ToSchema;

use super::{Finish, Outcome};
use crate::log::PlayerId;
use crate::spreadsheet;

const POINTS_FOR_A_WIN: u32 = 3;
const POINTS_FOR_A_DRAW: u32 = 1;

/// One player's games so far.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    pub skill: WengLinRating,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Standings(pub BTreeMap<PlayerId, Tally>);

/// A player's line in the standings.
#[derive(Debug, PartialEq, Serialize, ToSchema)]
pub struct Standing {
    /// By points, then wins, then rating. Those who are level on all three share it. Null until
    /// they have played.
    pub rank: Option<u32>,
    pub player_id: PlayerId,
    /// Null for an erased player.
    pub name: Option<String>,
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// 3 for a win, and 1 for a draw.
    pub points: u32,
    /// The Weng-Lin (OpenSkill) mean, to two decimals. It starts at 25.
    pub rating: f64,
}

impl Standings {
    /// Ratings depend on the order of the games, so these are first put in the order of their creation.
    pub fn extend(&mut self, mut outcomes: Vec<Outcome>) {
        outcomes.sort_by_key(|outcome| (outcome.created_at, outcome.game_id));
        outcomes.iter().for_each(|outcome| self.count(&outcome.finishes));
    }

    fn count(&mut self, finishes: &[(PlayerId, Finish)]) {
        let place = |finish| match finish {
            Finish::Won | Finish::Drew => 1,
            Finish::Lost => 2,
            Finish::Out => 3,
        };
        let skills: Vec<_> =
            finishes.iter().map(|&(player, _)| [self.0.entry(player).or_default().skill]).collect();
        let teams: Vec<_> = (skills.iter().zip(finishes))
            .map(|(skill, &(_, finish))| (&skill[..], MultiTeamOutcome::new(place(finish))))
            .collect();
        let skills = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
        for (&(player, finish), skill) in finishes.iter().zip(skills) {
            let tally = self.0.entry(player).or_default();
            tally.played += 1;
            tally.won += u32::from(finish == Finish::Won);
            tally.drawn += u32::from(finish == Finish::Drew);
            tally.skill = skill;
        }
    }

    /// Gives `player` a line even if they have not played.
    pub fn include(&mut self, player: PlayerId) {
        self.0.entry(player).or_default();
    }

    /// Best first, and those who have not played last.
    pub fn ranked(&self, names: &BTreeMap<PlayerId, String>) -> Vec<Standing> {
        let line = |(&player_id, &Tally { played, won, drawn, skill })| Standing {
            rank: None,
            player_id,
            name: names.get(&player_id).cloned(),
            played,
            won,
            drawn,
            points: won * POINTS_FOR_A_WIN + drawn * POINTS_FOR_A_DRAW,
            // Machines may differ in an exponential's last bits.
            rating: (skill.rating * 100.0).round() / 100.0,
        };
        let merit =
            |it: &Standing| (it.played > 0, it.points, it.won, (it.rating * 100.0).round() as i64);
        let mut lines: Vec<_> = self.0.iter().map(line).collect();
        lines.sort_by(|a, b| merit(b).cmp(&merit(a)).then_with(|| a.name.cmp(&b.name)));
        let mut rank = 1;
        for level in lines.chunk_by_mut(|a, b| merit(a) == merit(b)) {
            level.iter_mut().for_each(|line| line.rank = (line.played > 0).then_some(rank));
            rank += level.len() as u32;
        }
        lines
    }
}

/// For a spreadsheet.
pub fn to_csv(lines: Vec<Standing>) -> csv::Result<Vec<u8>> {
    let mut bytes = spreadsheet::BYTE_ORDER_MARK.as_bytes().to_vec();
    let mut out = spreadsheet::writer(&mut bytes, csv::Terminator::Any(b'\n'));
    out.write_record(["rank", "player_id", "name", "played", "won", "drawn", "points", "rating"])?;
    for mut line in lines {
        line.name = line.name.as_deref().map(spreadsheet::name_cell);
        out.serialize(line)?;
    }
    out.flush()?;
    drop(out);
    Ok(bytes)
}
