//! The `tikis` command.

/// A request makes hundreds of small allocations, and some are freed on another thread.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tikis::cli::main()
}
