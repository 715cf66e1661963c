//! The bots, for benchmarks.
