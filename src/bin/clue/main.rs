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

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
