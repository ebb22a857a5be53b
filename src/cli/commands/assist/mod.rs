//! `clue assist`: a companion for a real table.

mod saved_session;

use std::path::PathBuf;

use self::saved_session::SavedSession;
use super::source::{HistoryOptions, TablesOption};
use crate::cli::failure::{Failure, Outcome};
use crate::cli::output::{say, show};
use crate::cli::prompt::Prompt;
use crate::cli::remarks::ERROR;
use crate::cli::store::{Store, check_writable};
use crate::{Interview, LineKind, Log, RuleTables, Text};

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
    #[command(flatten)]
    tables: TablesOption,
    #[command(flatten)]
    earlier: HistoryOptions,
}

pub fn run(args: &Args) -> Outcome {
    let tables = args.tables.load()?;
    let history = args.earlier.load(&args.log, &tables)?;
    let mut store = Store::open(&args.log)?;
    check_writable(&args.log)?;
    let mut terminal = Prompt::open();
    if store.contents().is_none_or(|bytes| bytes.trim_ascii().is_empty()) {
        let Some(log) = interview(&mut terminal, &tables)? else {
            return say(msg!("terminal-setup-unfinished") + "\n");
        };
        store.save(&log.to_json())?;
    }
    terminal.forgive_one_interrupt();
    let mut session = SavedSession::open(store, tables, history)?;
    show(&session.view().greeting(&session.name()))?;
    let outcome = converse(&mut terminal, &mut session)?;
    show(&session.view().farewell())?;
    outcome?;
    match session.view().position() {
        Ok(_) => Ok(()),
        Err(found) => Err(Failure::Impossible(msg!(
            "terminal-needs-repair",
            file = session.name(),
            cause = found.to_string()
        ))),
    }
}

/// `None` if the user leaves before the log is whole.
fn interview(terminal: &mut Prompt, tables: &RuleTables) -> Outcome<Option<Log>> {
    let (mut interview, opening) = Interview::begin(tables);
    show(&opening)?;
    while !interview.prompt().is_empty() {
        terminal.complete_with(interview.vocabulary());
        let Some(line) = terminal.read(&interview.prompt())? else { break };
        if !interview.takes(&line) {
            terminal.put_back(line);
            break;
        }
        let Some(reply) = interview.enter(&line) else { break };
        show(&reply)?;
    }
    Ok(interview.log())
}

/// It goes on after a failed save, as the disk may recover, but a script must hear of it: the inner
/// outcome is that of the saves.
fn converse(terminal: &mut Prompt, session: &mut SavedSession) -> Outcome<Outcome> {
    let mut saves = Ok(());
    loop {
        let view = session.view();
        terminal.complete_with(view.vocabulary());
        let line = terminal.read(&view.prompt())?;
        let Some(line) = line.filter(|line| session.kind_of(line) != LineKind::Quit) else {
            return Ok(saves);
        };
        match session.enter(&line) {
            Ok(replies) => replies.iter().try_for_each(show)?,
            Err(Failure::System(message) | Failure::Input(message)) => {
                let complaint = Text::paragraph(&msg!("terminal-not-recorded", message));
                say(format!("{ERROR}{complaint}{ERROR:#}"))?;
                saves = Err(Failure::System(msg!("terminal-line-lost", message)));
            }
            Err(failure) => return Err(failure),
        }
    }
}
