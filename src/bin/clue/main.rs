//! The `clue` command.

mod arena;
mod cli;
mod commands;
mod failure;
mod files;
mod guests;
mod interrupt;
mod lock;
mod progress;
mod store;
mod terminal;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::Cli::read().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
