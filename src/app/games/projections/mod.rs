//! The read models. Each is one file, and is named in the `PROJECTIONS` of the games that it covers.

pub(super) mod offers;
pub(crate) mod outcomes;
pub(crate) mod seats;
pub(crate) mod summaries;
