//! Use cases about games. [`host`] is the one path that every move of every game takes; [`cards`]
//! says who may ask what of Ill-Tempered Tikis.

pub(crate) mod archive;
pub(crate) mod cards;
pub(crate) mod host;
mod uptime;
mod wakeups;

pub(crate) use uptime::Uptime;
pub(crate) use wakeups::Wakeups;
