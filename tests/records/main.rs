//! Records, offline: `tikis verify`, `tikis replay` and `tikis audit`.
#![cfg(test)]

mod audit;
mod commands;
mod disputes;
mod fixtures;
mod forgeries;
mod fuzz;
mod many_records;
mod old_games;
mod receipts;
mod saved_files;
mod tampering;
mod words;
