//! The `clue-lab` command, for contributors.

fn main() -> std::process::ExitCode {
    clue::lab::run()
}
