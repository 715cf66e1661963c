//! Records, offline: `tikis verify`, `tikis replay` and `tikis audit`.
#![cfg(test)]

mod audit;
mod commands;
mod fixtures;
mod forgeries;
mod fuzz;
mod many_records;
mod old_games;
mod saved_files;
mod tampering;
mod words;
