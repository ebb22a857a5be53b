//! Writing the games of a tournament as logs.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clue::internal::arena::Outcome as GameOutcome;
use clue::internal::input::json;
use clue::internal::play::Sitting;
use clue::internal::report::say;
use serde_json::Value;

use crate::failure::{Failure, Outcome};
use crate::files::{self, label};
use crate::store;

#[derive(clap::Args, Default)]
pub struct Logs {
    /// Write each game there, as the first strategy saw it
    #[arg(long, value_name = "DIR")]
    logs: Option<PathBuf>,
    /// Write a folder for each game there, with the true deal and every seat's view
    #[arg(long, value_name = "DIR")]
    full_logs: Option<PathBuf>,
}

fn make(folder: &Path) -> Outcome {
    fs::create_dir_all(folder)
        .map_err(|error| Failure::system(format_args!("make {}", label(folder)), error))
}

/// What the folder has under the names of these games.
fn of_games(
    folder: &Option<PathBuf>,
    ending: &str,
    games: &Range<u64>,
) -> impl Iterator<Item = PathBuf> {
    let number = move |entry: &fs::DirEntry| {
        entry.file_name().to_str()?.strip_prefix("game-")?.strip_suffix(ending)?.parse().ok()
    };
    let entries = folder.iter().flat_map(fs::read_dir).flatten().flatten();
    entries
        .filter(move |entry| number(entry).is_some_and(|it| games.contains(&it)))
        .map(|entry| entry.path())
}

/// Whether it is a log whose players all go by a number, as a tournament's do in every release.
fn is_simulated(path: &Path) -> bool {
    let file = files::read(path).ok().and_then(|bytes| json::parse(&bytes).ok());
    let is_numbered = |player: &Value| {
        let name = player.get("name").unwrap_or(player).as_str();
        name.and_then(|name| name.rsplit_once(' '))
            .is_some_and(|(_, end)| end.parse::<u8>().is_ok())
    };
    file.is_some_and(|file| {
        file.value["players"].as_array().is_some_and(|all| all.iter().all(is_numbered))
    })
}

impl Logs {
    /// Refuses folders in which the logs of these games would replace something else.
    pub fn prepare(&self, games: &Range<u64>, is_resumed: bool) -> Outcome {
        let others = of_games(&self.logs, ".json", games).filter(|path| !is_simulated(path));
        // Full logs may be another run's, whose rows would then no longer match them.
        let earlier = of_games(&self.full_logs, "", games).filter(|_| !is_resumed);
        if let Some(path) = others.chain(earlier).next() {
            return Err(Failure::Input(format!(
                "{} is there already; name another folder",
                label(&path)
            )));
        }
        [&self.logs, &self.full_logs].into_iter().flatten().try_for_each(|folder| make(folder))
    }

    /// `names` are the entrants'.
    pub fn write(&self, names: &[String], outcome: &GameOutcome, sitting: &Sitting) -> Outcome {
        let game = format!("game-{:06}", outcome.game);
        let seats = || sitting.engine().setup().players().iter();
        if let Some(folder) = &self.logs {
            for (seat, _) in seats().zip(&outcome.parts).filter(|(_, part)| part.entrant == 0) {
                let log = sitting.seat(seat).log();
                store::write(&folder.join(format!("{game}.json")), &log.to_json())?;
            }
        }
        let Some(folder) = self.full_logs.as_ref().map(|folder| folder.join(game)) else {
            return Ok(());
        };
        make(&folder)?;
        let mut truth = sitting.engine().true_log();
        // The log opens with each seat's hand.
        for (part, event) in outcome.parts.iter().zip(1..) {
            truth.annotate(
                event,
                &say::tournament::hand_note(&names[part.entrant], part.forfeit.as_ref()),
            );
        }
        store::write(&folder.join("truth.json"), &truth.to_json())?;
        seats().try_for_each(|seat| {
            let path = folder.join(format!("seat-{}.json", seat.index() + 1));
            store::write(&path, &sitting.seat(seat).log().to_json())
        })
    }
}
