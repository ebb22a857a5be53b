//! Writing the games of a tournament as logs.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use clue::internal::arena::Outcome as GameOutcome;
use clue::internal::play::Sitting;
use clue::internal::report::say;

use crate::failure::{Failure, Outcome};
use crate::files::label;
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

impl Logs {
    /// Refuses a folder that has full logs of any of the `new` games, which may be another run's.
    pub fn prepare(&self, new: Range<u64>) -> Outcome {
        let entries = self.full_logs.iter().flat_map(fs::read_dir).flatten().flatten();
        let number =
            |entry: &fs::DirEntry| entry.file_name().to_str()?.strip_prefix("game-")?.parse().ok();
        if let Some(entry) =
            { entries }.find(|entry| number(entry).is_some_and(|it| new.contains(&it)))
        {
            return Err(Failure::Input(format!(
                "{} is there already; name another folder",
                label(&entry.path())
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
