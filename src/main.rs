//! The `clue` command.

fn main() -> std::process::ExitCode {
    clue::cli::run()
}
