//! The `clue` command: its arguments, the terminal, files and processes.

mod arena;
mod args;
mod commands;
mod failure;
mod files;
mod interrupt;
mod output;
pub(crate) mod programs;
mod progress;
mod prompt;
mod remarks;
mod store;

use std::process::ExitCode;

/// Carries out the command that the process was started with.
pub fn run() -> ExitCode {
    let cli = args::Cli::read();
    cli.language().speak(|| match cli.command.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    })
}
