//! The `tikis` command.

fn main() -> std::process::ExitCode {
    tikis::cli::main()
}
