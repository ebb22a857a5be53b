//! `clue assist`: a companion for a real table.

mod commands;
mod edits;
mod ledger;
mod queries;
mod setup;

use std::path::PathBuf;

use self::commands::{COMMANDS, Companion};
use self::ledger::Ledger;
use crate::failure::{Failure, Outcome};
use crate::files::say;
use crate::store::Store;
use crate::terminal::Terminal;
use clue::internal::report::terminal::style::{ERROR, paint};
use clue::internal::report::terminal::wrap::paragraph;

/// Keep track of a game at a real table, one short line for each event
#[derive(clap::Args)]
#[command(after_help = "\
A new file starts with a few questions. Then type lines like these, or help:
  ann: plum knife hall > bob          Bob showed Ann a card that you did not see
  ann: plum knife hall > bob knife    ...or that you saw
  ann: plum knife hall > none         nobody could
  undo

Example:
  clue assist tonight.json")]
pub struct Args {
    /// The game log to open or create; every accepted line is saved to it
    log: PathBuf,
}

pub fn run(args: &Args) -> Outcome {
    let mut store = Store::open(&args.log)?;
    let mut terminal = Terminal::open();
    if store.contents().is_none_or(|bytes| bytes.trim_ascii().is_empty()) {
        let Some(log) = setup::ask(&mut terminal)? else {
            return say("The set-up was not finished, so nothing was saved.\n");
        };
        store.save(&log.to_json())?;
    }
    terminal.forgive_one_interrupt();
    let mut companion = Companion::new(Ledger::open(store)?);
    let setup = companion.log().setup();
    let names = setup.names().all().iter().chain(setup.edition().names().all()).map(String::as_str);
    terminal
        .complete_with(names.chain(COMMANDS).chain(["has lacks accuses none skip wrong right"]));
    say(companion.greeting())?;

    // The session goes on after a failed save, as the disk may recover, but a script must hear of it.
    let mut outcome = Ok(());
    while let Some(line) = terminal.read(&companion.prompt())? {
        match companion.enter(&line) {
            Ok(Some(reply)) => say(reply)?,
            Ok(None) => break,
            Err(Failure::System(message)) => {
                say(paint(ERROR, paragraph(&format!("Not recorded: {message}."))))?;
                outcome = Err(Failure::System(format!("a line was not recorded: {message}")));
            }
            Err(Failure::Input(message)) => {
                say(paragraph(&format!("Nothing recorded: {message}")))?
            }
            Err(failure) => return Err(failure),
        }
    }
    say(companion.drop_draft())?;
    outcome.and(companion.parting())
}
