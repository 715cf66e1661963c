//! Whether and when a notice is mailed, by its player's choice.

use crate::{
    app::{
        data::{Profile, TurnMail},
        games::cards::{Notice, NoticeType},
    },
    domain::log::Timestamp,
};

const IDLE_MS: u64 = 10 * 60 * 1000;
/// An address that was refused gets one try a day, in case it was only full.
pub(super) const PAUSE_AFTER_REFUSAL_MS: u64 = 24 * 60 * 60 * 1000;

pub(super) enum Timing {
    Now,
    /// It is dropped then if the player has moved meanwhile.
    Later(Timestamp),
    /// The daily mail tells of it instead.
    Daily,
    Never,
}

pub(super) fn timing(notice: &Notice, reader: &Profile, now: Timestamp) -> Timing {
    use NoticeType::{
        Challenged, DeadlineNear, GameStarted, OfferDeclined, RematchOffered, SeatTaken,
        YouMaySlap, YourTurn,
    };
    let paused_until =
        reader.refused_at.map(|at| at.plus(PAUSE_AFTER_REFUSAL_MS)).filter(|&until| until > now);
    let idle_at = notice.at.plus(IDLE_MS);
    match (notice.r#type, reader.turn_mail, paused_until) {
        (_, TurnMail::Off, _) => Timing::Never,
        // It is an invitation, and no part of a game.
        (Challenged | RematchOffered, _, None) => Timing::Now,
        (DeadlineNear, ..) => Timing::Now,
        (_, TurnMail::Daily, _) => Timing::Daily,
        (YourTurn | YouMaySlap, _, Some(until)) => Timing::Later(until),
        (_, _, Some(_)) | (GameStarted | SeatTaken | OfferDeclined, TurnMail::WhenIdle, _) => {
            Timing::Never
        }
        (YourTurn | YouMaySlap, TurnMail::WhenIdle, _) if idle_at > now => Timing::Later(idle_at),
        _ => Timing::Now,
    }
}
