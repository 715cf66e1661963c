//! Today's server on the databases that releases wrote. Each numbered folder comes from
//! `scripts/freeze-release`, and `tests/tools/release/story` tells what is in it.
//!
//! Wording is not promised, so these tests look only at what a mail or a link does.

mod games;
mod mail;
mod offers;
mod outbox;
mod players;
mod season;
mod upgraded;
