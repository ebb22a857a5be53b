//! The `clue` command.

mod cli;
mod commands;
mod failure;
mod files;
mod store;
mod terminal;
mod text;
mod typed;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    match cli::Cli::parse().command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
