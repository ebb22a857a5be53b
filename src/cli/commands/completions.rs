//! `clue completions`.

use clap_complete::Shell;

use crate::cli::failure::Outcome;
use crate::cli::output::print;

/// Print a tab-completion script for your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(clue completions bash)
  clue completions fish > ~/.config/fish/completions/clue.fish")]
pub struct Args {
    shell: Shell,
}

pub fn run(args: &Args, mut command: clap::Command) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "clue", &mut script);
    print(String::from_utf8_lossy(&script))
}
