//! The `tikis` command.

fn main() {}
