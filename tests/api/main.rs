//! The server as its users meet it: the real binary, over HTTP, on a real Postgres.
#![expect(clippy::unwrap_used, reason = "a test's helpers fail by panicking too")]

mod absence;
mod abuse;
mod archive;
mod bad_input;
mod bots;
mod clocks;
mod contract;
mod damage;
mod deals;
mod durability;
mod faults;
mod idempotency;
mod leaks;
mod lists;
mod lobby;
mod mail;
mod operations;
mod outages;
mod play;
mod players;
mod races;
mod readme;
mod records;
mod releases;
mod rematch;
mod stacking;
mod startup;
mod subscribers;
mod support;
mod talk;
mod waiting;
mod webhooks;
